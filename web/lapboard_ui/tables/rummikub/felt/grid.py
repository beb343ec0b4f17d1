"""Where rows lie on the felt. A changed row finds a gap, unless a finger is building on it.

Where there is no gap, the grid grows. Distances along a line are in half tiles.
"""

from bisect import bisect
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from lapboard.melds import SHORTEST
from lapboard.move import small_number
from lapboard_ui.kit.pieces import Size

CELL = Size(62, 80)
"""What a tile takes of the felt, at a scale of 1."""

_LINES = range(3, 41)
_PROPORTIONS = range(30, 1501)
_ELBOW_ROOM = 3
_TILES_ALONG_A_SQUARE = 9.3
# A turn starts with some room to spare, so that the tiles seldom shrink under a finger.
_FULLEST = 0.62
_LARGE_UP_TO_LINES = 7
_LINE_DISTANCE = 8
_SMALLEST_FIRST_TILE = 44
_ALIKE = 1.12


class Shape(NamedTuple):
    proportion: int
    """Tiles across, for a hundred lines."""
    fewest_lines: int = _LINES[0]

    @classmethod
    def of(cls, felt: Size) -> "Shape":
        tile = max(_SMALLEST_FIRST_TILE, sqrt(felt.width * felt.height) / _TILES_ALONG_A_SQUARE)
        lines = round(felt.height / (tile * CELL.height / CELL.width))
        proportion = round(100 * (felt.width / CELL.width) / (felt.height / CELL.height))
        return cls(_within(_PROPORTIONS, proportion), _within(_LINES, lines))

    def width(self, lines: int) -> int:
        return round(2 * lines * self.proportion / 100)


class Spot(NamedTuple):
    line: int
    x: int


class Wish(NamedTuple):
    """A row and where it would like to lie."""

    row: int
    tiles: int
    spot: Spot | None = None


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
        self.width = shape.width(lines)
        self._lines: list[list[_Placed]] = [[] for _ in range(lines)]
        self._fitted: dict[Shape, Grid] = {}
        for wish in wishes:
            self._place(wish.row, width_of(wish.tiles), wish.spot)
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
    def flowed(cls, shape: Shape, rows: Sequence[Wish]) -> "Grid":
        """The rows in reading order, as large and then as far apart as they can be."""
        lines = shape.fewest_lines
        while True:
            width = shape.width(lines)
            packed = (_flow(rows, lines, width, gap) for gap in (1, 0))
            for wishes in (_spread(rows, lines, width), *packed):
                if wishes is not None:
                    return cls(shape, lines, wishes)
            lines += 1

    def fitted(self, shape: Shape) -> "Grid":
        """For a felt of another shape, as when the tablet is turned. The rows keep their order."""
        if self.spots and 1 / _ALIKE < shape.proportion / self.shape.proportion < _ALIKE:
            return self
        if shape not in self._fitted:
            rows = [Wish(placed.row, placed.width // 2) for line in self._lines for placed in line]
            self._fitted[shape] = Grid.flowed(shape, rows)
        return self._fitted[shape]

    def with_room(self) -> "Grid":
        """A line more once large tiles fill the felt. Every row keeps its spot."""
        rows = [
            Wish(it.row, it.width // 2, self.spots[it.row]) for line in self._lines for it in line
        ]
        taken = sum(width_of(row.tiles) for row in rows) / (self.lines * self.width)
        is_tight = taken > _FULLEST and self.lines < _LARGE_UP_TO_LINES
        return Grid(self.shape, self.lines + 1, rows) if is_tight else self

    def making_way(self, pinned: Sequence[Wish], others: Sequence[Wish]) -> "Grid":
        """The pinned rows lie side by side at the first one's spot. Only rows in their way move."""
        line, x = pinned[0].spot or Spot(0, 0)
        length = sum(width_of(wish.tiles) for wish in pinned)
        start = end = max(0, min(x, self.width - length))
        wishes = []
        for wish in pinned:
            wishes.append(wish._replace(spot=Spot(line, end)))
            end += width_of(wish.tiles)

        def is_in_the_way(wish: Wish) -> bool:
            spot = wish.spot
            if spot is None:
                return True
            return spot.line == line and start - width_of(wish.tiles) < spot.x < end

        return Grid(self.shape, self.lines, wishes + sorted(others, key=is_in_the_way))

    def spot_at(self, across: float, down: float, tiles: int, under_finger: int = 0) -> Spot:
        """Where a row lies that has one of its tiles at this point of the felt."""
        x = min(round(across * self.width - 1.5) - 2 * under_finger, self.width - width_of(tiles))
        return Spot(max(0, min(int(down * self.lines), self.lines - 1)), max(0, x))

    def rows_beside(self, across: float, down: float) -> Iterator[tuple[int, bool]]:
        """The rows that end within a tile of a point, and whether it is at their left end."""
        x = across * self.width
        for placed in self._lines[self.spot_at(across, down, 1).line]:
            if placed.x - 2 <= x <= placed.x + placed.width + 2:
                yield placed.row, x < placed.x + placed.width / 2

    def to_note(self, rows: Sequence[int]) -> str:
        spots = (number for row in rows for number in self.spots[row])
        return f"{self.shape.proportion}:" + " ".join(map(str, (self.lines, *spots)))

    @classmethod
    def from_note(cls, note: str, rows: Sequence[Wish]) -> "Grid | None":
        """None unless the note accounts for these rows."""
        head, _colon, tail = note.partition(":")
        proportion = small_number(head) or 0
        numbers = [small_number(word) or 0 for word in tail.split()]
        if len(numbers) != 1 + 2 * len(rows):
            return None
        if proportion not in _PROPORTIONS or numbers[0] not in _LINES:
            return None
        spots = map(Spot, numbers[1::2], numbers[2::2])
        wishes = [row._replace(spot=spot) for row, spot in zip(rows, spots, strict=True)]
        return cls(Shape(proportion), numbers[0], wishes)

    def _place(self, row: int, width: int, wanted: Spot | None) -> None:
        if wanted and wanted.line < self.lines and self._put_if_free(wanted, width, row):
            return
        while not (spot := self._nearest_gap(wanted, width) if wanted else self._free_spot(width)):
            self._grow()
        self._put_if_free(spot, width, row)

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
        self.width = self.shape.width(self.lines)
        self._lines.append([])

    def _gaps(self, line: int) -> list[tuple[int, int]]:
        starts = [0, *(placed.x + placed.width for placed in self._lines[line])]
        ends = [*(placed.x for placed in self._lines[line]), self.width]
        return list(zip(starts, ends, strict=True))

    def _free_spot(self, width: int) -> Spot | None:
        """For a new row: on the emptiest line, with room for it and its neighbours to grow."""

        def fullness(line: int) -> tuple[int, float]:
            return len(self._lines[line]), abs(line - (self.lines - 1) / 2)

        lines = sorted(range(self.lines), key=fullness)
        gaps = [(line, *gap) for line in lines for gap in self._gaps(line)]
        for margin in (_ELBOW_ROOM, 1, 0):
            for line, start, end in gaps:
                before = margin if start else min(margin, 2)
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
            return _LINE_DISTANCE * abs(spot.line - wanted.line) + abs(spot.x - wanted.x)

        return min(spots, key=distance, default=None)


def _flow(rows: Sequence[Wish], lines: int, width: int, gap: int) -> list[Wish] | None:
    line, x, wishes = 0, min(gap, 1), []
    for row in rows:
        if x + width_of(row.tiles) > width:
            line, x = line + 1, min(gap, 1)
        if line >= lines or x + width_of(row.tiles) > width:
            return None
        wishes.append(row._replace(spot=Spot(line, x)))
        x += width_of(row.tiles) + gap
    return wishes


def _spread(rows: Sequence[Wish], lines: int, width: int) -> list[Wish] | None:
    """Evenly over the lines, in the middle of the felt."""
    narrowest_first = (
        _flow(rows, lines, room, _ELBOW_ROOM) for room in range(2 * width // 3, width + 1)
    )
    wishes = next((flow for flow in narrowest_first if flow is not None), None)
    if not wishes:
        return wishes
    placed = [(wish, wish.spot) for wish in wishes if wish.spot]
    down = (lines - 1 - placed[-1][1].line) // 2
    across = (width - max(spot.x + width_of(wish.tiles) for wish, spot in placed)) // 2
    return [wish._replace(spot=Spot(spot.line + down, spot.x + across)) for wish, spot in placed]


def _within(allowed: range, number: int) -> int:
    return max(allowed[0], min(number, allowed[-1]))
