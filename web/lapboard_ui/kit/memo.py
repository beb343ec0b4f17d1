"""One frame is much like the last, so what it drew is kept."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_ways_to_forget: list[Callable[[], None]] = []


def remembered(latest: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For a function of its arguments and the language alone. Keeps its `latest` results."""

    def remember(draw: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(maxsize=latest, typed=True)(draw)
        _ways_to_forget.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return remember


def forget_drawings() -> None:
    for forget in _ways_to_forget:
        forget()
