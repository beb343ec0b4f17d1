"""A game's state, and what a seat may know of it."""

from typing import NamedTuple

from lapboard.games.rummikub.tiles import Table, Tiles
from lapboard.log import Log
from lapboard.options import Option, Options
from lapboard.seats import leaders

OPTIONS = (
    Option("jokers", 2, (1, 2, 4)),
    Option("joker_rule", "rack", ("rack", "free")),
    Option("opening", 30, (30, 0)),
    Option("timer", 0, (0, 30, 60, 120), range(3601)),
    Option("rounds", 1, (1, 2, 3, 4), range(1, 101)),
)


class Rules(NamedTuple):
    jokers: int = 2
    strict_jokers: bool = True
    opening: int = 30
    timer: int = 0
    rounds: int = 1

    @classmethod
    def from_options(cls, options: Options) -> "Rules":
        return cls(
            jokers=int(options["jokers"]),
            strict_jokers=options["joker_rule"] == "rack",
            opening=int(options["opening"]),
            timer=int(options["timer"]),
            rounds=int(options["rounds"]),
        )


class State(NamedTuple):
    """`turn` is None once a round is scored, and `sheet` has a line for each such round.

    For each seat, `drawn` is the tile its last turn drew, and `seen` the table that turn left.
    """

    rules: Rules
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
        if len(self.sheet) < self.rules.rounds:
            return ()
        if self.rules.rounds == 1:
            # A round has one winner, even when equal racks leave every score at nought.
            last = next(reversed(self.log))
            return tuple(seat for seat in range(len(self.racks)) if seat == last.seat)
        return leaders(self.scores)


class View(NamedTuple):
    """`shown_racks` is empty until the round is scored and the racks are turned over."""

    seat: int | None
    rules: Rules
    rack: Tiles
    drawn: str | None
    table: Table
    seen: Table
    rack_sizes: tuple[int, ...]
    pool_size: int
    opened: tuple[bool, ...]
    turn: int | None
    sheet: tuple[tuple[int, ...], ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    shown_racks: tuple[Tiles, ...]
    log: Log

    @property
    def has_opened(self) -> bool:
        return self.seat is not None and self.opened[self.seat]


def view_of(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        rules=state.rules,
        rack=() if seat is None else state.racks[seat],
        drawn=None if seat is None else state.drawn[seat],
        table=state.table,
        seen=state.table if seat is None else state.seen[seat],
        rack_sizes=tuple(map(len, state.racks)),
        pool_size=len(state.pool),
        opened=state.opened,
        turn=state.turn,
        sheet=state.sheet,
        scores=state.scores,
        winners=state.winners,
        shown_racks=state.racks if state.turn is None else (),
        log=state.log,
    )
