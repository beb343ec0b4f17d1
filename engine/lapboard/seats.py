"""Small helpers for tuples that hold one entry per seat."""

from typing import TypeVar

T = TypeVar("T")


def with_entry(entries: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*entries[:index], value, *entries[index + 1 :])


def without(cards: tuple[str, ...], *gone: str) -> tuple[str, ...]:
    """`cards` less one copy of each in `gone`, which must all be there."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def clockwise(first: int, seats: int) -> tuple[int, ...]:
    """Every seat once, beginning with `first`."""
    return tuple((first + step) % seats for step in range(seats))


def leaders(scores: tuple[int, ...]) -> tuple[int, ...]:
    """The seats with the highest score."""
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


LEVELS = ("easy", "fair", "medium", "strong")
