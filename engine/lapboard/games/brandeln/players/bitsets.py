"""Hands as bit sets, and whole positions packed into one integer for the search.

A hand has seven bits per suit, in the order of `DECK`. A packed position has four hands side by
side, the declarer's first. There, trumps are the last suit, and each suit's cards are moved down
to close the gaps that played cards leave. So positions that differ only in which small cards are
gone get the same number, and cards that are worth the same are neighbouring bits.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from ..rules.pieces import DECK, SEATS, SUITS, ranks_of

SUIT_WIDTH = 7
SUIT = (1 << SUIT_WIDTH) - 1
HAND_WIDTH = len(DECK)
HAND = (1 << HAND_WIDTH) - 1
SUIT_STARTS = tuple(range(0, HAND_WIDTH, SUIT_WIDTH))
TRUMPS_START = SUIT_STARTS[-1]
IN_EVERY_HAND = sum(1 << HAND_WIDTH * seat for seat in range(SEATS))
BIT = {card: 1 << place for place, card in enumerate(DECK)}

Hands = tuple[int, ...]


def bits_of(cards: Iterable[str]) -> int:
    return sum(BIT[card] for card in cards)


def cards_of(bits: int) -> tuple[str, ...]:
    return tuple([card for card, bit in BIT.items() if bits & bit])


def pack(hands: Sequence[int], declarer: int, trump: str | None) -> tuple[int, dict[str, int]]:
    """The packed position, and the place that each card has got within a packed hand."""
    first, second, third, fourth = (*hands[declarer:], *hands[:declarer])
    live = first | second | third | fourth
    side_by_side = first | (second | (third | fourth << HAND_WIDTH) << HAND_WIDTH) << HAND_WIDTH
    position, places = 0, {}
    for place, suit in zip(SUIT_STARTS, _suits_in_order(trump), strict=True):
        for card, origin in suit:
            if live >> origin & 1:
                position |= (side_by_side >> origin & IN_EVERY_HAND) << place
                places[card] = place
                place += 1
    return position, places


@cache
def _suits_in_order(trump: str | None) -> list[list[tuple[str, int]]]:
    suits = sorted(SUITS, key=lambda suit: suit == trump)
    ranked = [[suit + rank for rank in ranks_of(suit, trump)] for suit in suits]
    return [[(card, DECK.index(card)) for card in cards] for cards in ranked]


@cache
def distinct(holding: int, start: int) -> tuple[int, ...]:
    """One card for each run of equivalent cards in a suit of a packed hand, lowest first."""
    tops = holding & ~(holding >> 1)
    return tuple(start + rank for rank in range(SUIT_WIDTH) if tops >> rank & 1)
