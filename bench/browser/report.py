"""What every browser benchmark reports."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple


class Row(NamedTuple):
    """`met` is None for a figure that has no target."""

    what: str
    measured: str
    target: str = ""
    met: bool | None = None


def p95(samples: Sequence[float]) -> float:
    return sorted(samples)[ceil(0.95 * len(samples)) - 1]


def progress(text: str) -> None:
    print(f"  {text}", flush=True)


def table(rows: Iterable[Row]) -> str:
    verdicts = {True: "yes", False: "**no**", None: ""}
    lines = ["| what | measured | target | met |", "| --- | --- | --- | --- |"]
    lines += [
        f"| {row.what} | {row.measured} | {row.target} | {verdicts[row.met]} |" for row in rows
    ]
    return "\n".join(lines)
