"""SplitMix64. Saves replay their shuffles, and `random`'s may change between Python versions."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1
_STEP = 0x9E3779B97F4A7C15


class Rng:
    """A small generator. An immutable state stores `seed` and makes an `Rng` to shuffle."""

    __slots__ = ("seed",)

    def __init__(self, seed: int) -> None:
        self.seed = seed & _MASK

    def next(self) -> int:
        self.seed = mixed = (self.seed + _STEP) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        return self.next() % bound

    def fraction(self) -> float:
        return (self.next() >> 11) / 2**53

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for last in range(len(pile) - 1, 0, -1):
            other = self.next() % (last + 1)
            pile[last], pile[other] = pile[other], pile[last]
        return pile


def derive_seed(*parts: int) -> int:
    """A seed for a separate stream, such as one deal of an arena or one decision."""
    seed = 0
    for part in parts:
        seed = Rng(seed ^ part).next()
    return seed >> 11
