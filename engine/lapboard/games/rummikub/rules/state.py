"""A game with all tiles known."""

from typing import NamedTuple

from lapboard.log import Log
from lapboard.seats import leaders

from .pieces import Table, Tiles
from .variant import Variant


class State(NamedTuple):
    """`turn` is None once a round is scored, and `sheet` has a line for each such round.

    For each seat, `drawn` has the tiles its last turn drew, and `seen` the table that turn left.
    """

    variant: Variant
    seed: int
    racks: tuple[Tiles, ...]
    pool: Tiles
    table: Table
    opened: tuple[bool, ...]
    starter: int
    turn: int | None
    drawn: tuple[Tiles, ...]
    seen: tuple[Table, ...]
    log: Log
    passes: int = 0
    sheet: tuple[tuple[int, ...], ...] = ()
    round_winners: tuple[int, ...] = ()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(line[seat] for line in self.sheet) for seat in range(len(self.racks)))

    @property
    def rounds_won(self) -> tuple[int, ...]:
        return tuple(self.round_winners.count(seat) for seat in range(len(self.racks)))

    @property
    def winners(self) -> tuple[int, ...]:
        if len(self.sheet) < self.variant.rounds:
            return ()
        if self.variant.rounds == 1:
            # A round has one winner, even when equal racks leave every score at nought.
            return self.round_winners
        if self.variant.winner == "points":
            return leaders(self.scores)
        most_rounds = leaders(self.rounds_won)
        best = max(self.scores[seat] for seat in most_rounds)
        return tuple(seat for seat in most_rounds if self.scores[seat] == best)
