"""The cards, what they count, and how a hand is sorted."""

from collections.abc import Iterable

from lapboard.melds import JOKER, MeldRules, number_of

COLOURS = "pbgy"
HIGHEST = 6
COPIES = 2
JOKERS = 4
JOKER_POINTS = 10

Cards = tuple[str, ...]

FACES = MeldRules(COLOURS, HIGHEST).faces


def points_of(cards: Iterable[str]) -> int:
    return sum(JOKER_POINTS if card == JOKER else number_of(card) for card in cards)


def by_colour(cards: Iterable[str]) -> Cards:
    """Runs lie together; jokers come last."""
    return tuple(sorted(cards, key=(*FACES, JOKER).index))


def by_number(cards: Iterable[str]) -> Cards:
    """Sets lie together; jokers come last."""
    return tuple(sorted(by_colour(cards), key=lambda card: points_of([card])))
