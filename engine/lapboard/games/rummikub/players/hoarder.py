"""Baselines that open, and then save up until they can lay their whole rack."""

from lapboard.melds import JOKER
from lapboard.slices import Thinking

from ..rules.pieces import Table, laid_tiles
from ..rules.view import View
from .ending import ending_play
from .plays import simple_opening, single_plays
from .solver import Problem, most_tiles


def hoarder(view: View) -> Thinking[Table | None]:
    if not view.pool_size:
        return ending_play(view)
    problem = Problem.of(view)
    return most_tiles(problem, len(view.rack)) if view.has_opened else simple_opening(problem)


def dribbler(view: View) -> Thinking[Table | None]:
    """It lays one tile in every other turn, so as not to be taken for a hoarder."""
    table = yield from hoarder(view)
    last_turn = next((event.kind for event in reversed(view.log) if event.seat == view.seat), "")
    if table or not (view.has_opened and view.pool_size) or last_turn == "lay":
        return table
    plays = ((play, laid_tiles(view.table, play)) for play in single_plays(view.table, view.rack))
    return next((play for play, laid in plays if len(laid) == 1 and laid != (JOKER,)), None)
