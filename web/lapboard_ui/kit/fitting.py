"""Sizing rows of pieces without measuring the page."""

from collections.abc import Sequence


def line_lengths(widths: Sequence[float], most_rows: int) -> dict[str, float]:
    """`line-N`: how long a line must be for these items to wrap into N rows.

    A style sheet takes the largest piece size that any of the row counts allows.
    """
    return {f"line-{rows}": _shortest_line(widths, rows) for rows in range(1, most_rows + 1)}


def _shortest_line(widths: Sequence[float], rows: int) -> float:
    too_short, long_enough = max(widths, default=1), max(sum(widths), 1)
    while long_enough - too_short > 0.1:
        middle = (too_short + long_enough) / 2
        if _rows_needed(widths, middle) <= rows:
            long_enough = middle
        else:
            too_short = middle
    return round(long_enough + 0.05, 2)


def _rows_needed(widths: Sequence[float], line: float) -> int:
    rows, used = 1, 0.0
    for width in widths:
        if used + width > line:
            rows, used = rows + 1, 0
        used += width
    return rows
