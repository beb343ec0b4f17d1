"""Plays that are small enough for a person to follow."""

from lapboard.slices import Thinking

from ..players.plays import no_jokers, simple_opening, simple_play
from ..players.solver import Problem, most_tiles
from ..players.tidying import Budget, least_change
from ..rules.pieces import Table, laid_tiles, other_melds, without
from ..rules.view import View

_SLICES = 120
_MELDS_CHANGED = 3


def small_play(view: View) -> Thinking[Table | None]:
    """The simple plays, then one rearrangement that changes only a few more melds."""
    problem = Problem.of(view)
    if not problem.opened:
        return (yield from simple_opening(problem))
    simple = simple_play(problem)
    budget = Budget(_SLICES)
    # The search starts from the turn's own table: only there is it known which jokers are free.
    laid = laid_tiles(view.table, simple.table)
    best = yield from budget.spend(most_tiles(problem, len(laid) + 1))
    if best is None:
        return simple.table
    extra = without(laid_tiles(view.table, best), laid)
    allowed = len(other_melds(view.table, simple.table)) + _MELDS_CHANGED
    for tiles in dict.fromkeys([extra, *((tile,) for tile in no_jokers(extra))]):
        smaller = problem._replace(rack=laid + tiles)
        if found := (yield from budget.spend(most_tiles(smaller, len(laid) + 1))):
            table = yield from least_change(smaller, found, budget)
            if len(other_melds(view.table, table)) <= allowed:
                return table
    return simple.table
