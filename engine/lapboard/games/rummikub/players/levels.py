"""The computer players, and the baselines that they are measured against."""

from collections.abc import Callable, Mapping
from functools import partial

from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import Thinking
from lapboard.thinking import Player

from ..rules.choices import move_for
from ..rules.pieces import Table
from ..rules.view import View
from .casual import beginner, casual
from .hoarder import dribbler, hoarder
from .medium import medium
from .solver import Problem, most_tiles
from .strong import strong


def as_player(choose_table: Callable[[View, Rng], Thinking[Table | None]]) -> Player[View]:
    def play(view: View, rng: Rng) -> Thinking[Move | None]:
        table = None if view.turn is None else (yield from choose_table(view, rng))
        return move_for(view, table)

    return play


PLAYERS: Mapping[str, Player[View]] = {
    "easy": as_player(partial(casual, attention=0.03)),
    "fair": as_player(partial(casual, attention=0.9)),
    "medium": as_player(lambda view, rng: medium(view)),
    "strong": as_player(lambda view, rng: strong(view)),
    "beginner": as_player(lambda view, rng: beginner(view)),
    "hoarder": as_player(lambda view, rng: hoarder(view)),
    "dribbler": as_player(lambda view, rng: dribbler(view)),
    "most-tiles": as_player(lambda view, rng: most_tiles(Problem.of(view))),
}
