"""What one seat, or the whole table, may know."""

from typing import NamedTuple

from lapboard.log import Log
from lapboard.seats import clockwise

from .pieces import Cards
from .state import Bluff, Sighting, State, Turn
from .variant import Variant


class View(NamedTuple):
    """`hidden` counts each seat's face-down cards. The last two fields fill in at the end.

    `shown` and `sightings` hold only the examinations that the seat was one of the two in.
    """

    variant: Variant
    seat: int | None
    hand: Cards
    drawn: Cards
    shown: str | None
    sightings: tuple[Sighting, ...]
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
        """The other seats that are still in, from the next one on, so that none is always first."""
        seats = clockwise(self.seat or 0, len(self.hidden))
        return tuple(seat for seat in seats if self.hidden[seat] and seat != self.seat)

    @property
    def finishing_order(self) -> tuple[int, ...]:
        """Those who are still in, then the others from the last to go out."""
        gone = [event.seat for event in self.log if event.kind == "out"]

        def lasted(seat: int) -> int:
            return len(gone) if self.hidden[seat] else gone.index(seat) if seat in gone else -1

        return tuple(sorted(range(len(self.hidden)), key=lambda seat: -lasted(seat)))


def view_of(state: State, seat: int | None) -> View:
    over = state.turn.phase == "over"
    is_involved = seat is not None and seat in (state.turn.seat, state.turn.target)
    return View(
        variant=state.variant,
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        drawn=state.drawn if seat == state.turn.seat else (),
        shown=state.shown if is_involved else None,
        sightings=tuple(each for each in state.sightings if seat in (each.examiner, each.holder)),
        hidden=tuple(map(len, state.hands)),
        lost=state.lost,
        coins=state.coins,
        court=len(state.court),
        turn=state.turn,
        log=state.log,
        bluffs=state.bluffs if over else (),
        winning_hand=state.hands[state.turn.seat] if over else (),
    )
