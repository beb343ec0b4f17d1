"""What one seat, or the whole table, may know."""

from typing import NamedTuple

from lapboard.log import Log

from .pieces import Cards
from .state import Bluff, State, Turn


class View(NamedTuple):
    """`hidden` counts each seat's face-down cards. The last two fields fill in at the end."""

    seat: int | None
    hand: Cards
    drawn: Cards
    hidden: tuple[int, ...]
    lost: tuple[Cards, ...]
    coins: tuple[int, ...]
    court: int
    turn: Turn
    log: Log
    bluffs: tuple[Bluff, ...]
    winning_hand: Cards

    @property
    def me(self) -> int:
        """The seat of a view that is not the whole table's."""
        assert self.seat is not None
        return self.seat

    @property
    def rivals(self) -> tuple[int, ...]:
        """The other seats that are still in."""
        return tuple(seat for seat, count in enumerate(self.hidden) if count and seat != self.seat)


def view_of(state: State, seat: int | None) -> View:
    over = state.turn.phase == "over"
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        drawn=state.drawn if seat == state.turn.seat else (),
        hidden=tuple(map(len, state.hands)),
        lost=state.lost,
        coins=state.coins,
        court=len(state.court),
        turn=state.turn,
        log=state.log,
        bluffs=state.bluffs if over else (),
        winning_hand=state.hands[state.turn.seat] if over else (),
    )
