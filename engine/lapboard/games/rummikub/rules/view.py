"""What one seat, or the whole table, may know."""

from typing import NamedTuple

from lapboard.log import Log

from .pieces import Table, Tiles
from .state import State
from .variant import Variant


class View(NamedTuple):
    """`seen` has the table that each seat's last turn left.

    `shown_racks` is empty until the round is scored and the racks are turned over.
    """

    seat: int | None
    variant: Variant
    rack: Tiles
    drawn: Tiles
    table: Table
    seen: tuple[Table, ...]
    rack_sizes: tuple[int, ...]
    pool_size: int
    opened: tuple[bool, ...]
    turn: int | None
    sheet: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    rounds_won: tuple[int, ...]
    winners: tuple[int, ...]
    shown_racks: tuple[Tiles, ...]
    log: Log

    @property
    def has_opened(self) -> bool:
        return self.seat is not None and self.opened[self.seat]

    @property
    def may_use_table(self) -> bool:
        return self.has_opened or self.variant.opening_table


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        variant=state.variant,
        rack=() if seat is None else state.racks[seat],
        drawn=() if seat is None else state.drawn[seat],
        table=state.table,
        seen=state.seen,
        rack_sizes=tuple(map(len, state.racks)),
        pool_size=len(state.pool),
        opened=state.opened,
        turn=state.turn,
        sheet=state.sheet,
        scores=state.scores,
        rounds_won=state.rounds_won,
        winners=state.winners,
        shown_racks=state.racks if state.turn is None else (),
        log=state.log,
    )
