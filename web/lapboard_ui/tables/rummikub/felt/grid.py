"""Where rows lie on the felt. A changed row finds a gap; others give way only if there is none.

Python does not know the screen, so it keeps a grid for each of four shapes of felt, and the
style sheet picks one. Distances along a line are in half tiles.
"""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from lapboard.melds import SHORTEST
from lapboard.move import small_number

_MOST_LINES = 20
_ELBOW_ROOM = 3
_FULLEST_AT_TURN_START = 0.86


class Shape(NamedTuple):
    name: str
    fewest_lines: int
    tiles_across_per_line: float


SHAPES = (
    Shape("tall", 6, 1.27),
    Shape("square", 6, 1.7),
    Shape("wide", 5, 2.55),
    Shape("flat", 3, 4.1),
)


class Spot(NamedTuple):
    line: int
    x: int


class Wish(NamedTuple):
    """A row and where it would like to lie. With no gap left, a `firm` one keeps its line."""

    row: int
    tiles: int
    spot: Spot | None = None
    firm: bool = True


class _Placed(NamedTuple):
    x: int
    width: int
    row: int


def width_of(tiles: int) -> int:
    """A row's tiles, and a quarter of a tile at each end."""
    return 2 * tiles + 1


class Grid:
    """Immutable once made. The wishes are granted in order, as far as they can be."""

    def __init__(self, shape: Shape, lines: int, wishes: Sequence[Wish] = ()) -> None:
        self.shape = shape
        self.lines = lines
        self.width = _width(shape, lines)
        self._lines: list[list[_Placed]] = [[] for _ in range(lines)]
        for wish in wishes:
            self._place(wish.row, width_of(wish.tiles), wish.spot, wish.firm)
        # There is always somewhere to put a tile down.
        while not (vacancy := self._free_spot(width_of(SHORTEST)) or self._free_spot(width_of(1))):
            self._grow()
        self.vacancy: Spot = vacancy
        self.spots: Mapping[int, Spot] = {
            placed.row: Spot(number, placed.x)
            for number, line in enumerate(self._lines)
            for placed in line
        }

    @classmethod
    def for_turn(cls, shape: Shape, lines: int, wishes: Sequence[Wish]) -> "Grid":
        """With room to work, so that the tiles seldom have to shrink during the turn."""
        used = sum(width_of(wish.tiles) for wish in wishes)
        while used > _FULLEST_AT_TURN_START * lines * _width(shape, lines):
            lines += 1
        return cls(shape, lines, wishes)

    def spot_at(self, across: float, down: float, tiles: int) -> Spot:
        """Where a row lies whose first tile is at this point of the felt."""
        x = min(round(across * self.width - 1.5), self.width - width_of(tiles))
        return Spot(max(0, min(int(down * self.lines), self.lines - 1)), max(0, x))

    def rows_beside(self, across: float, down: float) -> Iterator[tuple[int, bool]]:
        """The rows that end within a tile of a point, and whether it is at their left end."""
        x = across * self.width
        for placed in self._lines[self.spot_at(across, down, 1).line]:
            if placed.x - 2 <= x <= placed.x + placed.width + 2:
                yield placed.row, x < placed.x + placed.width / 2

    def to_note(self, rows: Sequence[int]) -> str:
        return " ".join(map(str, (self.lines, *(n for row in rows for n in self.spots[row]))))

    @classmethod
    def from_note(cls, shape: Shape, note: str, rows: Sequence[Wish]) -> "Grid":
        """Rows that the note does not account for are laid out afresh."""
        lines, *numbers = [small_number(word) or 0 for word in note.split()] or [0]
        if len(numbers) != 2 * len(rows) or not shape.fewest_lines <= lines <= _MOST_LINES:
            return cls.for_turn(shape, shape.fewest_lines, sorted(rows, key=lambda w: -w.tiles))
        spots = [Spot(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=True)]
        return cls(shape, lines, [w._replace(spot=s) for w, s in zip(rows, spots, strict=True)])

    def _place(self, row: int, width: int, wanted: Spot | None, firm: bool) -> None:
        if wanted and wanted.line >= self.lines:
            wanted = None
        if wanted and self._put_if_free(wanted, width, row):
            return
        while width > self.width:
            self._grow()
        spot = self._nearest_gap(wanted, width) if wanted else self._free_spot(width)
        if spot is None and wanted and firm:
            evicted = self._make_room(wanted.line, width)
            self._push_in(wanted, width, row)
            for other in evicted:
                self._place(other.row, other.width, Spot(wanted.line, other.x), firm=False)
            return
        if spot is None:
            roomiest = max(range(self.lines), key=self._room)
            if self._room(roomiest) < width:
                self._grow()
                roomiest = self.lines - 1
            spot = Spot(roomiest, max(self._gaps(roomiest), key=lambda gap: gap[1] - gap[0])[0])
        self._push_in(spot, width, row)

    def _put_if_free(self, spot: Spot, width: int, row: int) -> bool:
        line = self._lines[spot.line]
        placed = _Placed(spot.x, width, row)
        index = bisect(line, placed)
        start = line[index - 1].x + line[index - 1].width if index else 0
        end = line[index].x if index < len(line) else self.width
        is_free = start <= spot.x <= end - width
        if is_free:
            line.insert(index, placed)
        return is_free

    def _grow(self) -> None:
        self.lines += 1
        self.width = _width(self.shape, self.lines)
        self._lines.append([])

    def _room(self, line: int) -> int:
        return self.width - sum([placed.width for placed in self._lines[line]])

    def _make_room(self, line: int, width: int) -> list[_Placed]:
        evicted = []
        while self._room(line) < width:
            evicted.append(min(self._lines[line], key=lambda placed: placed.width))
            self._lines[line].remove(evicted[-1])
        return evicted

    def _push_in(self, spot: Spot, width: int, row: int) -> None:
        line = self._lines[spot.line]
        left = [other for other in line if 2 * other.x + other.width <= 2 * spot.x + width]
        right = line[len(left) :]
        last = self.width - width - sum([other.width for other in right])
        x = max(sum([other.width for other in left]), min(spot.x, last))
        line[:] = [_Placed(x, width, row)]
        for other in reversed(left):
            line.insert(0, _Placed(min(other.x, line[0].x - other.width), *other[1:]))
        for other in right:
            line.append(_Placed(max(other.x, line[-1].x + line[-1].width), *other[1:]))

    def _gaps(self, line: int) -> list[tuple[int, int]]:
        starts = [0, *(placed.x + placed.width for placed in self._lines[line])]
        ends = [*(placed.x for placed in self._lines[line]), self.width]
        return list(zip(starts, ends, strict=True))

    def _free_spot(self, width: int) -> Spot | None:
        """The first place for a new row, with room for it and its neighbours to grow."""
        gaps = [(line, *gap) for line in range(self.lines) for gap in self._gaps(line)]
        for margin in (_ELBOW_ROOM, 1, 0):
            for line, start, end in gaps:
                before = margin if start else min(margin, 1)
                if end - start >= before + width + (margin if end < self.width else 0):
                    return Spot(line, start + before)
        return None

    def _nearest_gap(self, wanted: Spot, width: int) -> Spot | None:
        spots = [
            Spot(line, max(start, min(wanted.x, end - width)))
            for line in range(self.lines)
            for start, end in self._gaps(line)
            if end - start >= width
        ]

        def distance(spot: Spot) -> int:
            return 3 * abs(spot.line - wanted.line) + abs(spot.x - wanted.x)

        return min(spots, key=distance, default=None)


def _width(shape: Shape, lines: int) -> int:
    return round(2 * lines * shape.tiles_across_per_line) + 1
