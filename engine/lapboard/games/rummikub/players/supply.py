"""A position as the search sees it: how many of each face there are, and how many must be shown.

A joker rule comes down to this. Under the rack rule, every face that the table showed, a joker's
too, is still shown afterwards. Under the table rule one tile serves both for itself and for a
joker, so a face is shown as often as its tiles were, or its jokers, whichever is more.
"""

from collections.abc import Iterable

from lapboard.melds import JOKER, Meld, face_of, is_joker

from ..rules.jokers import namings
from ..rules.pieces import COLOURS, HIGHEST, MELDS, NUMBER, Table, Tiles, is_group, tiles_of
from .search import NO_SUCH_TILE, Counts, Supply

CELL = {face: (NUMBER[face], COLOURS.index(face[0])) for face in MELDS.faces}
"""Each face's number, and the index of its colour."""


def supply_for(table: Table, rack: Tiles, joker_rule: str, due: Tiles) -> Supply:
    """`due` are the rack tiles that must be laid."""
    tiles = tiles_of(table)
    need = _counted([*tiles, *due])
    have = _counted([*tiles, *rack])
    jokers = tiles.count(JOKER) + rack.count(JOKER)
    bound = table if joker_rule != "free" and JOKER in tiles else ()
    # What the joker rule alone asks to be shown.
    kept = _counted(tiles if bound and joker_rule == "rack" else ())
    groups: dict[int, list[Meld]] = {}
    for meld in bound:
        for piece in filter(is_joker, meld):
            number, colour = CELL[face_of(piece)]
            if is_group(meld):
                groups.setdefault(number, []).append(meld)
                break
            kept[number][colour] += 1
            need[number][colour] = max(need[number][colour], kept[number][colour])
            if need[number][colour] > have[number][colour]:
                # No tile frees this joker, so it is as good as the tile it stands for.
                have[number][colour] += 1
                jokers -= 1
    needs: list[list[Counts]] = [[tuple(counts)] for counts in need]
    reserved = [0] * (HIGHEST + 4)
    for number, melds in groups.items():
        needs[number] = _group_needs(melds, need[number], kept[number])
        fewest = min(_shortfall(way, have[number]) for way in needs[number])
        for earlier in range(number + 1):
            reserved[earlier] += fewest
    past_the_end = [(NO_SUCH_TILE,) * 4] * 2
    return Supply([*map(tuple, have), *past_the_end], needs, jokers, reserved)


def _group_needs(groups: list[Meld], need: list[int], kept: list[int]) -> list[Counts]:
    """One number's needs, for each way to name the jokers in its groups."""
    ways: dict[Counts, None] = {}
    for faces in namings(groups):
        shown = kept.copy()
        for face in faces:
            shown[CELL[face][1]] += 1
        ways[tuple(map(max, need, shown))] = None
    # A naming that asks for nothing more makes the others pointless.
    return [tuple(need)] if tuple(need) in ways else list(ways)


def _counted(tiles: Iterable[str]) -> list[list[int]]:
    counts = [[0, 0, 0, 0] for _ in range(HIGHEST + 1)]
    for tile in tiles:
        if tile != JOKER:
            number, colour = CELL[tile]
            counts[number][colour] += 1
    return counts


def _shortfall(need: Counts, have: list[int]) -> int:
    return sum(max(0, needed - held) for needed, held in zip(need, have, strict=True))
