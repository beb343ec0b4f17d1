"""The most rack tiles that one turn can lay, exactly.

The search only counts faces, and jokers fill in for missing tiles. This module turns its plan
into melds.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from lapboard.melds import JOKER, SHORTEST, Meld, face_of, joker_for
from lapboard.slices import Thinking

from ..rules.jokers import lacking_faces
from ..rules.openings import openings
from ..rules.pieces import (
    COLOURS,
    HIGHEST,
    Table,
    Tiles,
    is_group,
    laid_tiles,
    points_of,
    tiles_of,
    without,
)
from ..rules.variant import Variant
from ..rules.view import View
from .search import Layer, search
from .supply import CELL, supply_for

_FACES = [tuple(f"{colour}{number}" for colour in COLOURS) for number in range(HIGHEST + 1)]


class Problem(NamedTuple):
    table: Table
    rack: Tiles
    opened: bool
    variant: Variant

    @classmethod
    def of(cls, view: View) -> "Problem":
        return cls(view.table, view.rack, view.has_opened, view.variant)


def most_tiles(problem: Problem, at_least: int = 1) -> Thinking[Table | None]:
    """The table after a turn that lays the most tiles; None if that is fewer than `at_least`."""
    yield
    if problem.opened:
        return (yield from _rebuilt(problem, at_least))
    if problem.variant.opening_table:
        return (yield from _opening_with_table(problem, at_least))
    return (yield from plain_opening(problem, at_least))


def plain_opening(problem: Problem, at_least: int = 1) -> Thinking[Table | None]:
    """The opening that lays the most tiles and leaves the table's melds alone."""
    alone = problem._replace(table=())
    melds = yield from _rebuilt(alone, at_least, points=problem.variant.opening)
    return melds and problem.table + melds


def _opening_with_table(problem: Problem, at_least: int) -> Thinking[Table | None]:
    """Mostly the best turn of all happens to open. If not, each opening is made part of one."""
    table, rack, _opened, variant = problem
    plain = yield from plain_opening(problem)
    if plain is None:
        return None
    laid = len(laid_tiles(table, plain))
    best = plain if laid >= at_least else None
    at_least = max(at_least, laid + 1)
    unbound = yield from _rebuilt(problem, at_least)
    if unbound is None:
        return best
    most = laid_tiles(table, unbound)
    if any(openings(most, variant.opening)):
        return unbound
    tried: list[Tiles] = []
    for due in openings(rack, variant.opening):
        yield
        if any(not without(earlier, due) for earlier in tried):
            continue
        tried.append(due)
        if found := (yield from _rebuilt(problem, at_least, due=due)):
            best, at_least = found, len(laid_tiles(table, found)) + 1
        if at_least > len(most):
            break
    return best


def _rebuilt(
    problem: Problem, at_least: int, points: int = 0, due: Tiles = ()
) -> Thinking[Table | None]:
    """The best table that is worth `points`, and has the rack tiles that are `due`."""
    table, rack, _opened, variant = problem
    most_left = len(rack) - at_least
    if most_left < 0:
        return None
    tiles = Counter((*tiles_of(table), *rack))
    supply = supply_for(table, rack, variant.joker_rule, due)
    plan = yield from search(supply, most_left)
    if plan is None:
        return None
    melds = _with_jokers(_melds(plan), tiles, table)
    spare = tiles[JOKER] - tiles_of(melds).count(JOKER)
    if _pad(melds, spare, table) and points_of(melds) >= points:
        return tuple(melds)
    # A spare joker found no place, or the opening is too low: search again, minding both.
    plan = yield from search(supply, most_left, count_jokers=True, points=points)
    if plan is None:
        return None
    faces = _melds(plan)
    _leave_room_for_jokers(tiles, faces, Counter((*tiles_of(table), *due)))
    return tuple(_with_jokers(faces, tiles, table))


def _melds(plan: list[Layer]) -> list[list[str]]:
    """A plan's melds, as faces."""
    melds: list[list[str]] = []
    open_runs: list[list[list[str]]] = [[] for _ in COLOURS]
    for faces, layer in zip(_FACES[1:], plan, strict=True):
        for runs, face, count in zip(open_runs, faces, layer.in_runs, strict=True):
            # The oldest runs end first, as they are sure to be long enough.
            del runs[: max(0, len(runs) - count)]
            while len(runs) < count:
                runs.append([])
                melds.append(runs[-1])
            for run in runs:
                run.append(face)
        if groups := max(layer.in_groups):
            pieces = list(Counter(dict(zip(faces, layer.in_groups, strict=True))).elements())
            melds.extend(pieces[start::groups] for start in range(groups))
    return melds


def _with_jokers(melds: list[list[str]], tiles: Counter[str], table: Table) -> list[Meld]:
    """Jokers take the place of missing tiles, if possible beside the neighbours they had."""
    if tiles[JOKER]:
        shown = Counter(face for meld in melds for face in meld)
        for face in (shown - tiles).elements():
            joker = joker_for(face)
            neighbours = {piece for meld in table if joker in meld for piece in meld}
            homes = [meld for meld in melds if face in meld]
            home = max(homes, key=lambda meld: len(neighbours.intersection(meld)))
            home[home.index(face)] = joker
    return [tuple(meld) for meld in melds]


def _leave_room_for_jokers(tiles: Counter[str], melds: list[list[str]], due: Counter[str]) -> None:
    """Take tiles that are not `due` out of `tiles`, until the melds need every joker that is."""
    shown = Counter(face for meld in melds for face in meld)
    homeless = max(0, due[JOKER] - (shown - tiles).total())
    for face in list(((shown & tiles) - due).elements())[:homeless]:
        tiles[face] = min(tiles[face], shown[face]) - 1


def _pad(melds: list[Meld], jokers: int, table: Table) -> bool:
    """Add spare jokers to `melds`, new ones first, and say whether all found a place."""
    for _ in range(jokers):
        places = [
            (meld not in table, points_of([longer]) - points_of([meld]), index, longer)
            for index, meld in enumerate(melds)
            for longer in with_a_joker(meld)
        ]
        if not places:
            return False
        *_, index, longer = max(places)
        melds[index] = longer
    return True


def with_a_joker(meld: Meld) -> Iterator[Meld]:
    """The ways to make a meld one joker longer."""
    if is_group(meld):
        if len(meld) == SHORTEST:
            yield (*meld, joker_for(lacking_faces(tuple(map(face_of, meld)))[0]))
        return
    (low, colour), (high, _) = CELL[face_of(meld[0])], CELL[face_of(meld[-1])]
    if high < HIGHEST:
        yield (*meld, joker_for(_FACES[high + 1][colour]))
    if low > 1:
        yield (joker_for(_FACES[low - 1][colour]), *meld)
