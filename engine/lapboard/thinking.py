"""What computer players and hints come up with."""

from collections.abc import Callable, Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from lapboard.errors import Param
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import Thinking

T = TypeVar("T")
V = TypeVar("V")

Player = Callable[[V, Rng], Thinking[Move | None]]
"""Chooses a move from one seat's view. None declines a move that is optional."""


class Hint(NamedTuple):
    """A good move, and a code with parameters for why."""

    move: Move
    reason: str
    params: Mapping[str, Param] = MappingProxyType({})


class Rated(NamedTuple):
    """A move's `value` compares only within its ranking. `facts` are what it rests on."""

    move: Move
    value: float
    facts: Mapping[str, Param] = MappingProxyType({})


def best_first(rated: Iterable[Rated]) -> list[Rated]:
    """Equals keep their order. A move that is rated twice keeps its better rating."""
    best: dict[Move, Rated] = {}
    for each in sorted(rated, key=lambda each: -each.value):
        best.setdefault(each.move, each)
    return list(best.values())


def best_of(rank: Callable[[V, Rng], Thinking[list[Rated]]]) -> Player[V]:
    """The player that always makes a ranking's first move."""

    def think(view: V, rng: Rng) -> Thinking[Move | None]:
        ranked = yield from rank(view, rng)
        return ranked[0].move if ranked else None

    return think


def in_one_slice(choose: Callable[[V, Rng], T]) -> Callable[[V, Rng], Thinking[T]]:
    """Turn a quick function into a player."""

    def think(view: V, rng: Rng) -> Thinking[T]:
        yield
        return choose(view, rng)

    return think
