"""Each meld has a plot of the table, and keeps it when others join."""

from functools import lru_cache

from lapboard_ui.kit.pieces import Place, Size

# At a scale of 1.
_PLOT = Size(296, 162)
_FIRST_PLOTS = 6
_LARGEST_SCALE = 1.04


@lru_cache(maxsize=4)
def plots(count: int, room: Size) -> tuple[Place, ...]:
    """At least `count`. A full table gains a row or a column, whichever leaves the cards larger."""

    def scale_of(shape: tuple[int, int]) -> float:
        return min(room.width / shape[0] / _PLOT.width, room.height / shape[1] / _PLOT.height)

    columns = rows = 1
    cells: list[tuple[int, int]] = []
    while len(cells) < count:
        columns, rows = max((columns + 1, rows), (columns, rows + 1), key=scale_of)
        if columns * rows >= _FIRST_PLOTS:
            grid = [(column, row) for row in range(rows) for column in range(columns)]
            cells += [cell for cell in grid if cell not in cells]
    scale = min(_LARGEST_SCALE, scale_of((columns, rows)))
    width, height = room.width / columns, room.height / rows
    return tuple(Place((x + 0.5) * width, (y + 0.5) * height, scale) for x, y in cells)
