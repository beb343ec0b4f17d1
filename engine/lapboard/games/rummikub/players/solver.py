"""The most rack tiles that one turn can lay, exactly.

The strict joker rule comes down to this: every face that the table showed, a joker's too, is
still shown afterwards. So the search only counts faces, and jokers fill in for missing tiles.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from lapboard.melds import JOKER, SHORTEST, Meld, face_of, is_joker, joker_for
from lapboard.thinking import Thinking

from ..rules.jokers import lacking_faces, namings
from ..rules.pieces import (
    COLOURS,
    HIGHEST,
    MELDS,
    NUMBER,
    Table,
    Tiles,
    is_group,
    points_of,
    tiles_of,
)
from ..rules.variant import Variant
from ..rules.view import View
from .search import NO_SUCH_TILE, Counts, Layer, Supply, search

_FACES = [tuple(f"{colour}{number}" for colour in COLOURS) for number in range(HIGHEST + 1)]
_CELL = {face: (NUMBER[face], COLOURS.index(face[0])) for face in MELDS.faces}


class Puzzle(NamedTuple):
    table: Table
    rack: Tiles
    opened: bool
    variant: Variant

    @classmethod
    def of(cls, view: View) -> "Puzzle":
        return cls(view.table, view.rack, view.has_opened, view.variant)


def most_tiles(puzzle: Puzzle, at_least: int = 1) -> Thinking[Table | None]:
    """The table after a turn that lays the most tiles; None if that is fewer than `at_least`."""
    yield
    table, rack, opened, variant = puzzle
    if opened:
        return (yield from _rebuilt(table, rack, variant.strict_jokers, 0, at_least))
    opening = yield from _rebuilt((), rack, False, variant.opening, at_least)
    return opening and table + opening


def _rebuilt(
    table: Table, rack: Tiles, strict: bool, points: int, at_least: int
) -> Thinking[Table | None]:
    most_left = len(rack) - at_least
    if most_left < 0:
        return None
    tiles = Counter((*tiles_of(table), *rack))
    supply = _supply(table, rack, strict)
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
    _leave_room_for_table_jokers(tiles, faces, table)
    return tuple(_with_jokers(faces, tiles, table))


def _supply(table: Table, rack: Tiles, strict: bool) -> Supply:
    tiles = tiles_of(table)
    need = _counted(tiles)
    have = _counted([*tiles, *rack])
    jokers = tiles.count(JOKER) + rack.count(JOKER)
    groups: dict[int, list[Meld]] = {}
    for meld in table if strict and JOKER in tiles else ():
        for piece in filter(is_joker, meld):
            number, colour = _CELL[face_of(piece)]
            if is_group(meld):
                groups.setdefault(number, []).append(meld)
                break
            need[number][colour] += 1
            if need[number][colour] > have[number][colour]:
                # No rack tile frees this joker, so it is as good as the tile it stands for.
                have[number][colour] += 1
                jokers -= 1
    needs: list[list[Counts]] = [[tuple(counts)] for counts in need]
    reserved = [0] * (HIGHEST + 4)
    for number, melds in groups.items():
        extras = dict.fromkeys(tuple(_counted(faces)[number]) for faces in namings(melds))
        needs[number] = [tuple(map(sum, zip(need[number], way, strict=True))) for way in extras]
        fewest = min(_shortfall(way, have[number]) for way in needs[number])
        for earlier in range(number + 1):
            reserved[earlier] += fewest
    past_the_end = [(NO_SUCH_TILE,) * 4] * 2
    return Supply([*map(tuple, have), *past_the_end], needs, jokers, reserved)


def _counted(tiles: list[str] | Tiles) -> list[list[int]]:
    counts = [[0, 0, 0, 0] for _ in range(HIGHEST + 1)]
    for tile in tiles:
        if tile != JOKER:
            number, colour = _CELL[tile]
            counts[number][colour] += 1
    return counts


def _shortfall(need: Counts, have: list[int]) -> int:
    return sum(max(0, needed - held) for needed, held in zip(need, have, strict=True))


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


def _leave_room_for_table_jokers(tiles: Counter[str], melds: list[list[str]], table: Table) -> None:
    """Take rack tiles out of `tiles` until the melds need every joker of the table."""
    shown = Counter(face for meld in melds for face in meld)
    old = Counter(tiles_of(table))
    homeless = max(0, old[JOKER] - (shown - tiles).total())
    for face in list(((shown & tiles) - old).elements())[:homeless]:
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
    (low, colour), (high, _) = _CELL[face_of(meld[0])], _CELL[face_of(meld[-1])]
    if high < HIGHEST:
        yield (*meld, joker_for(_FACES[high + 1][colour]))
    if low > 1:
        yield (joker_for(_FACES[low - 1][colour]), *meld)
