"""The melds that some tiles could make by themselves, which an opening with the table counts."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from lapboard.melds import JOKER, SHORTEST

from .pieces import COLOURS, HIGHEST, NUMBER, Tiles, without

# A run of six or more is two shorter ones.
_RUN_LENGTHS = range(SHORTEST, 2 * SHORTEST)


def opening_points(tiles: Tiles, needed: int) -> int:
    """What melds of these tiles are worth at best. The count stops once `needed` is reached."""
    best = 0
    for _taken, points in _meld_sets(tiles, needed):
        best = max(best, points)
        if best >= needed:
            break
    return best


def openings(tiles: Tiles, needed: int) -> Iterator[Tiles]:
    """Choices of tiles that make an opening. Every other choice that does contains one of them."""
    return (taken for taken, points in _meld_sets(tiles, needed) if points >= needed)


def _meld_sets(tiles: Tiles, needed: int) -> Iterator[tuple[Tiles, int]]:
    """The tiles and points of one or more melds. No meld is added to those that are enough."""
    melds = sorted(_melds(tiles).items(), key=lambda entry: -entry[1])
    seen: set[tuple[Tiles, int]] = set()

    def extended(taken: Tiles, points: int) -> Iterator[tuple[Tiles, int]]:
        left = without(tiles, taken)
        for meld, worth in melds:
            if without(meld, left):
                continue
            longer = (tuple(sorted(taken + meld)), points + worth)
            if longer not in seen:
                seen.add(longer)
                yield longer
                if points + worth < needed:
                    yield from extended(*longer)

    return extended((), 0)


def _melds(tiles: Tiles) -> dict[Tiles, int]:
    """The tiles of each meld that can be made, and the most that they can count."""
    held, jokers = set(tiles), tiles.count(JOKER)
    melds: dict[Tiles, int] = {}
    for faces in _shapes():
        present = sorted(held.intersection(faces))
        for count in range(max(0, len(faces) - jokers), len(present) + 1):
            worth = sum(NUMBER[face] for face in faces)
            for real in combinations(present, count):
                meld = (*real, *[JOKER] * (len(faces) - count))
                melds[meld] = max(worth, melds.get(meld, 0))
    return melds


@cache
def _shapes() -> list[list[str]]:
    """The faces of every group and every short run."""
    shapes = []
    for number in range(1, HIGHEST + 1):
        for size in (SHORTEST, len(COLOURS)):
            for colours in combinations(COLOURS, size):
                shapes.append([f"{colour}{number}" for colour in colours])
    for colour in COLOURS:
        faces = [f"{colour}{number}" for number in range(1, HIGHEST + 1)]
        for length in _RUN_LENGTHS:
            for start in range(HIGHEST - length + 1):
                shapes.append(faces[start : start + length])
    return shapes
