"""Progress on standard error, so that standard output holds only results."""

import sys
from typing import Self

_LINES_IN_A_LOG = 10


class Progress:
    """A counter that rewrites its line on a terminal, and prints a few lines anywhere else."""

    def __init__(self, total: int, what: str) -> None:
        self._total = total
        self._what = what
        self._live = sys.stderr.isatty()
        self._steps = 1000 if self._live else _LINES_IN_A_LOG
        self._shown = 0

    def show(self, done: int) -> None:
        step = done * self._steps // self._total
        if step > self._shown:
            self._shown = step
            end = "\r" if self._live else "\n"
            print(f"{done}/{self._total} {self._what}", end=end, file=sys.stderr, flush=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if self._live:
            print("\x1b[K", end="", file=sys.stderr, flush=True)
