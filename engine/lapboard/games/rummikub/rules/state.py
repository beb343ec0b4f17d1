"""A game with all tiles known."""

from typing import NamedTuple

from lapboard.log import Log
from lapboard.seats import leaders

from .pieces import Table, Tiles
from .variant import Variant


class State(NamedTuple):
    """`turn` is None once a round is scored, and `sheet` has a line for each such round.

    For each seat, `drawn` is the tile its last turn drew, and `seen` the table that turn left.
    """

    variant: Variant
    seed: int
    racks: tuple[Tiles, ...]
    pool: Tiles
    table: Table
    opened: tuple[bool, ...]
    starter: int
    turn: int | None
    drawn: tuple[str | None, ...]
    seen: tuple[Table, ...]
    log: Log
    passes: int = 0
    sheet: tuple[tuple[int, ...], ...] = ()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(line[seat] for line in self.sheet) for seat in range(len(self.racks)))

    @property
    def winners(self) -> tuple[int, ...]:
        if len(self.sheet) < self.variant.rounds:
            return ()
        if self.variant.rounds == 1:
            # A round has one winner, even when equal racks leave every score at nought.
            last = next(reversed(self.log))
            return tuple(seat for seat in range(len(self.racks)) if seat == last.seat)
        return leaders(self.scores)
