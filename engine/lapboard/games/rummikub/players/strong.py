"""The strong player: it knows the most that it could lay, and when not to lay it."""

from lapboard.slices import Thinking

from ..rules.pieces import Table
from ..rules.view import View
from .ending import ending_play
from .patience import going_out_loses, reason_to_hold
from .ranking import rank, tidied
from .solver import Problem, most_tiles
from .tidying import Budget, least_change

_TIDYING_SLICES = 100


def strong(view: View) -> Thinking[Table | None]:
    if not view.pool_size:
        return (yield from ending_play(view))
    if view.has_opened and going_out_loses(view):
        return None
    if reason_to_hold(view):
        return (yield from way_out(view))
    *plays, _nothing = yield from rank(view)
    if not plays:
        return None
    pool_runs_out = view.pool_size < len(view.rack_sizes)
    if plays[0].value == len(view.rack) or pool_runs_out:
        return (yield from tidied(view, plays[0], _TIDYING_SLICES))
    if view.has_opened and plays[-1].facts["jokers"]:
        return None
    return (yield from tidied(view, plays[-1], _TIDYING_SLICES))


def way_out(view: View) -> Thinking[Table | None]:
    """A table that takes the whole rack, and is changed little by it."""
    problem = Problem.of(view)
    table = yield from most_tiles(problem, at_least=len(view.rack))
    return table and (yield from least_change(problem, table, Budget(_TIDYING_SLICES)))
