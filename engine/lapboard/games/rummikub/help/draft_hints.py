"""A hint that goes on from the player's own draft, and leaves its melds whole."""

from collections import Counter
from dataclasses import replace

from lapboard.errors import Refusal
from lapboard.slices import Thinking
from lapboard.thinking import Hint

from ..players.plays import with_additions, with_rack_melds
from ..players.solver import Problem, plain_opening
from ..players.strong import way_out
from ..players.tidying import broken_melds
from ..rules.pieces import Table, laid_tiles, other_melds, table_words, tiles_of, without
from ..rules.referee import judge
from ..rules.view import View
from .draft import RACK, Draft, Step
from .hints import advice, hinted_table, simple_hint
from .verdict import Verdict, verdict_on


def hint_from(draft: Draft) -> Thinking[Hint | None]:
    view, tidy = draft.view, _without_strays(draft)
    verdict = verdict_on(tidy)
    if verdict.faults or not other_melds(verdict.table, view.table):
        return (yield from simple_hint(view))
    for table in (yield from _continuations(tidy, verdict)):
        lays_more = len(laid_tiles(view.table, table)) > len(tidy.laid)
        if lays_more and _is_legal(view, table) and _keeps(tidy, verdict, table):
            return advice(view, table)
    if verdict.move:
        return Hint(verdict.move, "as-it-is" if tidy == draft else "take-back")
    return (yield from simple_hint(view))


def way_out_from(draft: Draft) -> Thinking[Hint | None]:
    """For a puzzle. The parameter `table` has the draft's melds, which it changes least."""
    view, melds = draft.view, verdict_on(draft).table
    loose = without((*tiles_of(view.table), *view.rack), tiles_of(melds))
    continued = view._replace(table=melds, rack=loose, opened=(True,) * len(view.opened))
    table = (yield from way_out(continued)) if loose else melds
    if not (table and _is_legal(view, table)):
        table = yield from way_out(view)
    if table is None:
        return None
    return advice(view, table)._replace(params={"table": " ".join(table_words(melds))})


def still_holds(given: Hint, draft: Draft, verdict: Verdict) -> bool:
    """Any hint leads out of a muddle. One that would undo a playable draft is outdated."""
    if verdict.move is None:
        return given.reason != "as-it-is"
    target = hinted_table(given)
    if given.reason == "as-it-is":
        return not other_melds(target, verdict.table) and _keeps(draft, verdict, target)
    return _keeps(draft, verdict, target)


def _without_strays(draft: Draft) -> Draft:
    """Unfinished rows of the rack's own tiles go back to it."""
    faults = verdict_on(draft).faults
    for row in draft.rows:
        if row.id in faults and set(row.tiles) <= set(draft.own):
            draft = draft.moved(Step(row.tiles, RACK))
    return draft


def _continuations(draft: Draft, verdict: Verdict) -> Thinking[list[Table]]:
    """Tables that might follow the draft, the most helpful first. The referee has the last word."""
    view = draft.view
    rack = draft.cards_of(draft.rack)
    if not rack:
        return []
    out_of_reach = () if view.may_use_table else view.table
    in_reach = other_melds(verdict.table, out_of_reach)
    continued = view._replace(table=in_reach, rack=rack, opened=(True,) * len(view.opened))
    usual = yield from simple_hint(continued)
    tables = [hinted_table(usual)] if usual and usual.move.args else []
    tables.append(with_additions(with_rack_melds(Problem.of(continued))).table)
    if not view.has_opened:
        lacking = replace(view.variant, opening=max(0, view.variant.opening - verdict.points))
        opening = yield from plain_opening(Problem(in_reach, rack, False, lacking))
        tables.append(opening or in_reach)
    return [out_of_reach + table for table in tables]


def _keeps(draft: Draft, verdict: Verdict, table: Table) -> bool:
    """Whether `table` has every tile that the draft laid, and no meld of its making is broken."""
    before = draft.view.table
    made = other_melds(verdict.table, before)
    all_laid = Counter(draft.cards_of(draft.laid)) <= Counter(laid_tiles(before, table))
    return all_laid and set(made).isdisjoint(broken_melds(verdict.table, table))


def _is_legal(view: View, table: Table) -> bool:
    try:
        judge(view.table, table, view.rack, view.has_opened, view.variant)
    except Refusal:
        return False
    return True
