"""Six spots round the tablet, clockwise, and who sits at which."""

from collections.abc import Collection, Sequence

from lapboard.move import small_number
from lapboard_ui.kit.pieces import Place, Size
from lapboard_ui.play.tabletop.notes import LASTING, Notes

SPOTS = range(6)
STATION = Size(440, 150)

_SMALLEST_TABLE = 500
_NOTE = f"{LASTING}spots"
_USUAL = {2: (0, 3), 3: (0, 1, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4), 6: (0, 1, 2, 3, 4, 5)}
# Each spot's edge, in quarter turns from the bottom, and whether it is left or right along it.
_LYING = ((0, -1), (1, 0), (2, 1), (2, -1), (3, 0), (0, 1))
_UPRIGHT = ((0, 0), (1, 1), (1, -1), (2, 0), (3, 1), (3, -1))
_GAP = 10
_CORNER = 54
_LARGEST_SCALE = 1.15


def has_room(table: Size) -> bool:
    return min(table) >= _SMALLEST_TABLE and scale_for(table) >= 0.8


def scale_for(table: Size) -> float:
    """A long edge holds two stations, between those of the short edges."""
    along = max(table) / (2 * (STATION.width + STATION.height) + 3 * _GAP)
    return min(along, (min(table) - 2 * _CORNER) / STATION.width, _LARGEST_SCALE)


def place_of(spot: int, taken: Collection[int], table: Size) -> Place:
    """Someone with an edge to themselves sits in the middle of it."""
    ring = _LYING if table.width > table.height else _UPRIGHT
    edge, half = ring[spot]
    is_shared = any(ring[other][0] == edge for other in taken if other != spot)
    scale = scale_for(table)
    along = half * is_shared * (STATION.width + _GAP) * scale / 2
    inward = STATION.height * scale / 2
    x, y = (
        (table.width / 2 + along, table.height - inward),
        (inward, table.height / 2 + along),
        (table.width / 2 - along, inward),
        (table.width - inward, table.height / 2 - along),
    )[edge]
    return Place(x, y, scale, 90 * edge)


def spots_of(notes: Notes, seats: int) -> Sequence[int]:
    kept = [small_number(word) for word in notes.get(_NOTE).split()]
    spots = [spot for spot in kept if spot is not None and spot in SPOTS]
    return spots if len(set(spots)) == len(kept) == seats else _USUAL[seats]


def swap(notes: Notes, seats: int, one: int, other: int) -> None:
    """Either spot may be empty."""
    moves = {one: other, other: one}
    notes.keep({_NOTE: " ".join(str(moves.get(spot, spot)) for spot in spots_of(notes, seats))})
