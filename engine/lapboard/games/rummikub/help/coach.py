"""Clever turns, and the plays that were overlooked."""

from collections.abc import Iterator, Sequence

from lapboard.errors import Param
from lapboard.help.coach import Coach, Decision, Finding
from lapboard.rng import Rng
from lapboard.slices import Thinking

from ..players.patience import going_out_loses
from ..players.plays import no_jokers, simple_opening, simple_play
from ..players.solver import Problem
from ..players.strong import strong, way_out
from ..players.tidying import broken_melds
from ..rules.choices import move_for
from ..rules.jokers import unmatched_jokers
from ..rules.pieces import Table, laid_tiles, points_of
from ..rules.view import View

# Keeping one tile back is a matter of taste.
_WORTH_LAYING = 2
# A way out that takes more melds apart is a puzzle, not a slip.
_EASY_TO_SEE = 2
_MANY_TILES = 10
_MANY_MELDS = 3


class RummikubCoach(Coach[View]):
    def praise(self, decision: Decision[View]) -> Finding | None:
        if decision.move.verb != "play":
            return None
        view, table = decision.view, decision.after.table
        tiles = len(laid_tiles(view.table, table))
        broken = len(broken_melds(view.table, table))
        params = {"tiles": tiles}
        if unmatched_jokers(view.table, table, ()):
            return Finding("freed-joker", 12 + tiles + 3 * broken, params)
        if broken:
            return Finding("rearranged", 6 + tiles + 3 * broken, params)
        if not decision.after.rack:
            return Finding("went-out", 10 + tiles, params)
        if not view.has_opened:
            points = points_of(table) - points_of(view.table)
            return Finding("opened", 2 + tiles, {"points": points})
        return Finding("laid", tiles, params)

    def slip(self, decision: Decision[View], rng: Rng) -> Thinking[Finding | None]:
        view = decision.view
        table = yield from missed_way_out(decision)
        if table and len(broken_melds(view.table, table)) <= _EASY_TO_SEE:
            return _overlooked("could-go-out", 100, view, table)
        if decision.move.verb not in ("draw", "timeout") or not view.pool_size:
            return None
        table = yield from _simplest_play(view)
        laid = laid_tiles(view.table, table) if table else ()
        # Holding back can be right, so it is a slip only where the strong player would lay.
        if not table or len(laid) < _WORTH_LAYING or not (yield from strong(view)):
            return None
        return _overlooked("could-lay" if view.has_opened else "could-open", len(laid), view, table)

    def feats(self, decisions: Sequence[Decision[View]]) -> Iterator[str]:
        for decision in decisions:
            if decision.move.verb != "play":
                continue
            before, after = decision.view.table, decision.after.table
            if len(laid_tiles(before, after)) >= _MANY_TILES:
                yield "ten-tiles"
            if unmatched_jokers(before, after, ()):
                yield "free-joker"
            if len(broken_melds(before, after)) >= _MANY_MELDS:
                yield "builder"


def missed_way_out(decision: Decision[View]) -> Thinking[Table | None]:
    if decision.view.turn is None or not decision.after.rack or going_out_loses(decision.view):
        return None
    return (yield from way_out(decision.view))


def _simplest_play(view: View) -> Thinking[Table | None]:
    """A joker is spent only where there is no opening without it."""
    whole = Problem.of(view)
    plain = whole._replace(rack=no_jokers(view.rack))
    if view.has_opened:
        return simple_play(plain).table
    return (yield from simple_opening(plain)) or (yield from simple_opening(whole))


def _overlooked(reason: str, weight: int, view: View, table: Table) -> Finding:
    laid = laid_tiles(view.table, table)
    params: dict[str, Param] = {"tiles": len(laid), "laid": " ".join(laid)}
    return Finding(reason, weight, params, (move_for(view, table),))
