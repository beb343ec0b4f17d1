"""Long work is done in slices, so that a page can stay responsive."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Thinking = Generator[None, None, T]
"""Yields after at most about 2 ms of CPython work, and returns its answer."""


def finish(thinking: Thinking[T]) -> T:
    """Think to the end without a pause."""
    try:
        while True:
            next(thinking)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
