"""The deck, and the options that a game is played with."""

from collections.abc import Iterable
from typing import NamedTuple

from lapboard.melds import JOKER, MeldRules, number_of

COLOURS = "pbgy"
HIGHEST = 6
COPIES = 2
JOKERS = 4
JOKER_POINTS = 10

Cards = tuple[str, ...]

_STRAIGHT = MeldRules(COLOURS, HIGHEST)
_WRAPPING = MeldRules(COLOURS, HIGHEST, wrap=True)
FACES = _STRAIGHT.faces


class Variant(NamedTuple):
    jokers: bool = True
    knocking: bool = False
    minus_points: bool = False
    wrap: bool = False

    @property
    def melds(self) -> MeldRules:
        return _WRAPPING if self.wrap else _STRAIGHT

    @property
    def deck(self) -> Cards:
        return FACES * COPIES + (JOKER,) * (JOKERS if self.jokers else 0)


def points_of(cards: Iterable[str]) -> int:
    return sum(JOKER_POINTS if card == JOKER else number_of(card) for card in cards)


def by_colour(cards: Iterable[str]) -> Cards:
    """Runs lie together; jokers come last."""
    return tuple(sorted(cards, key=(*FACES, JOKER).index))


def by_number(cards: Iterable[str]) -> Cards:
    """Sets lie together; jokers come last."""
    return tuple(sorted(by_colour(cards), key=lambda card: points_of([card])))
