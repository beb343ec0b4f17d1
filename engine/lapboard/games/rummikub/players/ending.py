"""The turn to make once the pool is empty, when the lowest rack may win.

Every tile that a seat cannot see is then on another rack, so a lone rival's rack is known.
"""

from collections.abc import Sequence
from itertools import takewhile

from lapboard.slices import Thinking

from ..rules.pieces import Table, Tiles, full_set, laid_tiles, penalty_of, tiles_of, without
from ..rules.view import View
from .plays import single_plays
from .solver import Problem, most_tiles
from .tidying import Budget, least_change

_LOST, _OPEN, _WON = -1, 0, 1

_SEARCHING_SLICES = 50
_JUDGING_SLICES = 60
_TIDYING_SLICES = 60


def ending_play(view: View) -> Thinking[Table | None]:
    """A sure win, or else the lowest rack that is no sure loss. None is to pass."""
    problem = Problem.of(view)
    best = yield from most_tiles(problem)
    if best is None:
        return None
    if _left(view, best):
        best = yield from _best_of(view, (yield from _plays(view, best)))
    if best is None:
        return None
    these_tiles = problem._replace(rack=laid_tiles(view.table, best))
    return (yield from least_change(these_tiles, best, Budget(_TIDYING_SLICES)))


def _plays(view: View, fullest: Table) -> Thinking[list[Table]]:
    """The fullest play, the fullest without each of its tiles, and the single simple plays.

    Those that leave the fewest points come first.
    """
    problem, budget = Problem.of(view), Budget(_SEARCHING_SLICES)
    tables = [fullest]
    laid = sorted(set(laid_tiles(view.table, fullest)))
    for tile in sorted(laid, key=lambda tile: _points(view, [tile])):
        keeping = problem._replace(rack=without(view.rack, [tile]))
        if table := (yield from budget.spend(most_tiles(keeping))):
            tables.append(table)
    if view.has_opened:
        tables += single_plays(view.table, view.rack)
    by_rack = {tuple(sorted(_left(view, table))): table for table in reversed(tables)}
    return [by_rack[rack] for rack in sorted(by_rack, key=lambda rack: _standing(view, rack))]


def _best_of(view: View, plays: Sequence[Table]) -> Thinking[Table | None]:
    unseen = without(
        full_set(view.variant.jokers, len(view.opened)), (*view.rack, *tiles_of(view.table))
    )
    passing = _pass_ends(view, unseen)
    if passing == _WON:
        return None
    if len(view.opened) > 2 or len(unseen) != view.rack_sizes[_rivals(view)[0]]:
        return plays[0]
    budget = Budget(_JUDGING_SLICES)
    outcomes: dict[Table | None, int] = {}
    if passing is None:
        passing = yield from budget.spend(_after(view, None, unseen))
    for table in plays:
        outcome = yield from budget.spend(_after(view, table, unseen))
        outcomes[table] = _OPEN if outcome is None else outcome
        if outcome == _WON:
            return table
    outcomes[None] = _OPEN if passing is None else passing
    return max(outcomes, key=outcomes.__getitem__)


def _pass_ends(view: View, unseen: Tiles) -> int | None:
    """How the round ends if this seat passes; None if it goes on."""
    turns = (event for event in reversed(view.log) if event.kind != "timeout")
    passes = sum(1 for _ in takewhile(lambda event: event.kind == "pass", turns))
    if passes < len(_rivals(view)):
        return None
    cheapest_first = sorted(unseen, key=lambda tile: _points(view, [tile]))
    fewest = min(view.rack_sizes[rival] for rival in _rivals(view))
    own = _standing(view, view.rack)
    if own < _standing(view, cheapest_first[:fewest]):
        return _WON
    return _LOST if own > _standing(view, cheapest_first[-fewest:]) else _OPEN


def _after(view: View, table: Table | None, rack: Tiles) -> Thinking[int]:
    """How a play or a pass turns out, against one rival with this rack."""
    own = _left(view, table or view.table)
    theirs = Problem(table or view.table, rack, view.opened[_rivals(view)[0]], view.variant)
    is_behind = _standing(view, own) > _standing(view, rack)
    if table is None and is_behind:
        return _LOST
    if (yield from most_tiles(theirs, len(rack))):
        return _LOST
    if is_behind:
        # The rival passes, and wins unless this seat can lay again.
        again = yield from most_tiles(Problem(theirs.table, own, True, view.variant))
        return _OPEN if again else _LOST
    is_ahead = _standing(view, own) < _standing(view, rack)
    return _WON if is_ahead and not (yield from most_tiles(theirs)) else _OPEN


def _rivals(view: View) -> list[int]:
    return [seat for seat in range(len(view.opened)) if seat != view.seat]


def _left(view: View, table: Table) -> Tiles:
    return without(view.rack, laid_tiles(view.table, table))


def _points(view: View, tiles: Sequence[str]) -> int:
    return penalty_of(tiles, view.variant.joker_points)


def _standing(view: View, rack: Sequence[str]) -> tuple[int, int]:
    """The lower wins a blocked round."""
    return _points(view, rack), len(rack)
