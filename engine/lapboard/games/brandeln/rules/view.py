"""What one seat, or the whole table, may know."""

from typing import NamedTuple

from lapboard.log import Log

from .pieces import Cards
from .state import Deal, Result, State
from .variant import Variant


class View(NamedTuple):
    """`shown` holds every seat's remaining cards once a deal is scored, and is empty before."""

    seat: int | None
    hand: Cards
    counts: tuple[int, ...]
    shown: tuple[Cards, ...]
    deal: Deal
    variant: Variant
    scores: tuple[int, ...]
    sheet: tuple[Result, ...]
    log: Log

    @property
    def is_over(self) -> bool:
        return len(self.sheet) >= self.variant.deals

    @property
    def deal_number(self) -> int:
        return len(self.sheet) + (self.deal.phase != "scored")

    @property
    def me(self) -> int:
        """The seat of a view that is not the whole table's."""
        assert self.seat is not None
        return self.seat


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        counts=tuple(map(len, state.hands)),
        shown=state.hands if state.deal.phase == "scored" else (),
        deal=state.deal,
        variant=state.variant,
        scores=state.scores,
        sheet=state.sheet,
        log=state.log,
    )
