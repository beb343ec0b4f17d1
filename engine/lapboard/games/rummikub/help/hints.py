"""A good move and why. A table shows it in steps: that there is one, its tiles, then the move."""

from lapboard.melds import JOKER
from lapboard.slices import Thinking
from lapboard.thinking import Hint

from ..players.ending import ending_play
from ..players.patience import going_out_loses, reason_to_hold
from ..players.plays import no_jokers
from ..players.ranking import rank, tidied
from ..players.solver import Problem, most_tiles
from ..players.tidying import broken_melds
from ..rules.choices import move_for
from ..rules.pieces import Table, Tiles, laid_tiles, written_melds
from ..rules.view import View
from .modest import small_play

_TIDYING_SLICES = 150


def hint(view: View) -> Thinking[Hint | None]:
    """It holds tiles back wherever the strong player would."""
    simple = yield from simple_hint(view)
    if simple is None or simple.move.verb != "play" or not (view.pool_size and view.has_opened):
        return simple
    reason = "wait-for-points" if going_out_loses(view) else None
    if simple.reason != "go-out":
        spends_a_joker = JOKER in hinted_tiles(view, simple) and view.pool_size >= len(view.opened)
        reason = reason or reason_to_hold(view) or ("keep-joker" if spends_a_joker else None)
    return Hint(move_for(view, None), reason) if reason else simple


def simple_hint(view: View) -> Thinking[Hint | None]:
    if view.seat is None or view.winners or view.turn not in (None, view.seat):
        return None
    if view.turn is None:
        return Hint(move_for(view, None), "next-round")
    if not view.pool_size:
        return (yield from _with_an_empty_pool(view))
    # Whether all tiles fit is far quicker to find than how many do.
    going_out = yield from most_tiles(Problem.of(view), at_least=len(view.rack))
    can_wait = going_out is None
    # A play that is easy to follow helps more than one that lays another tile or two.
    if can_wait and view.may_use_table:
        modest = yield from small_play(view._replace(rack=no_jokers(view.rack)))
        if modest and modest != view.table:
            return advice(view, modest)
    *plays, _nothing = yield from rank(view)
    if not plays:
        return _no_play(view)
    return advice(view, (yield from tidied(view, plays[-1 if can_wait else 0], _TIDYING_SLICES)))


def _with_an_empty_pool(view: View) -> Thinking[Hint]:
    if table := (yield from ending_play(view)):
        return advice(view, table)
    if (yield from most_tiles(Problem.of(view))):
        return Hint(move_for(view, None), "better-to-pass")
    return _no_play(view)


def _no_play(view: View) -> Hint:
    return Hint(move_for(view, None), "nothing-fits" if view.has_opened else "cannot-open")


def hinted_table(given: Hint) -> Table:
    """The table that a hint leads to; empty if it is to lay nothing."""
    return written_melds(given.move.args) if given.move.args else ()


def hinted_tiles(view: View, given: Hint) -> Tiles:
    return laid_tiles(view.table, hinted_table(given))


def melds_taken_apart(table: Table, given: Hint) -> Table:
    return broken_melds(table, hinted_table(given))


def advice(view: View, table: Table) -> Hint:
    return Hint(move_for(view, table), _reason(view, table))


def _reason(view: View, table: Table) -> str:
    if len(laid_tiles(view.table, table)) == len(view.rack):
        return "go-out"
    if not view.has_opened:
        return "open"
    return "rearrange" if broken_melds(view.table, table) else "lay"
