"""The strong player: it knows the most that it could lay, and when not to lay it.

A tile on the rack serves its owner as well as one on the table, which serves everyone. So once a
rival is close to going out, it gives the table nothing more until it can go out itself. Holding
back all game long would make a dull opponent.
"""

from lapboard.slices import Thinking

from ..rules.pieces import Table
from ..rules.view import View
from .ending import ending_play
from .ranking import rank, tidied

CLOSE_TO_OUT = 3
"""A rival with this many tiles or fewer. See bench/games/rummikub/tuning.py."""

_TIDYING_SLICES = 100


def strong(view: View, close_to_out: int = CLOSE_TO_OUT) -> Thinking[Table | None]:
    if not view.pool_size:
        return (yield from ending_play(view))
    *plays, _nothing = yield from rank(view)
    if not plays:
        return None
    pool_runs_out = view.pool_size < len(view.rack_sizes)
    if plays[0].value == len(view.rack) or pool_runs_out:
        return (yield from tidied(view, plays[0], _TIDYING_SLICES))
    fewest = min(size for seat, size in enumerate(view.rack_sizes) if seat != view.seat)
    if view.has_opened and (fewest <= close_to_out or plays[-1].facts["jokers"]):
        return None
    return (yield from tidied(view, plays[-1], _TIDYING_SLICES))
