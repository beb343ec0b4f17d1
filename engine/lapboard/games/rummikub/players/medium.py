"""The medium player: it works on one meld at a time, and looks harder when it might win.

A player that finds every way out, however much of the table it has to rebuild, is too strong for
a middle level. So this one's sight has a limit, as a person's has.
"""

from lapboard.slices import Thinking

from ..rules.pieces import Table
from ..rules.view import View
from .casual import beginner
from .ending import ending_play
from .solver import Problem, most_tiles
from .tidying import Budget, broken_melds, least_change

_TIDYING_SLICES = 60


def medium(view: View) -> Thinking[Table | None]:
    """Finds any way out for its last tile, and for more tiles one that takes one meld apart."""
    if not view.pool_size:
        return (yield from ending_play(view))
    problem = Problem.of(view)
    if going_out := (yield from most_tiles(problem, at_least=len(view.rack))):
        table = yield from least_change(problem, going_out, Budget(_TIDYING_SLICES))
        if len(view.rack) == 1 or len(broken_melds(view.table, table)) <= 1:
            return table
    return (yield from beginner(view))
