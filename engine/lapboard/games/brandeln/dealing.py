"""Hands from a shuffle, or from a set position."""

from itertools import chain

from lapboard.errors import Refusal
from lapboard.games.brandeln.cards import DECK, PACKETS, SEATS, Cards
from lapboard.position import Position, unnamed_cards
from lapboard.rng import Rng
from lapboard.seats import clockwise


def deal_hands(dealer: int, rng: Rng) -> tuple[Cards, ...]:
    """Each hand keeps the order in which its cards came."""
    pack = rng.shuffled(DECK)
    hands: list[Cards] = [()] * SEATS
    for size in PACKETS:
        for seat in clockwise(dealer + 1, SEATS):
            hands[seat] += tuple(pack[:size])
            del pack[:size]
    return tuple(hands)


def read_hands(position: Position) -> tuple[tuple[Cards, ...], Cards]:
    """Four hands of one size, and the cards that they leave out."""
    hands = position.piles("hands")
    if len(hands) != SEATS:
        raise Refusal("hand-count", "Brandeln needs 4 hands, not {hands}", hands=len(hands))
    _check_cards(tuple(chain(*hands)))
    aside = unnamed_cards(DECK, chain(*hands))
    if len(set(map(len, hands))) > 1:
        raise Refusal(
            "unequal-hands",
            "the hands are unequal: they hold {sizes} cards",
            sizes=", ".join(str(len(hand)) for hand in hands),
        )
    if not hands[0]:
        raise Refusal("empty-hands", "the hands are empty")
    return hands, aside


def _check_cards(cards: Cards) -> None:
    for place, card in enumerate(cards):
        if len(card) == 2 and card[1] == "8":
            raise Refusal("no-eights", "'{card}' is an eight, and Brandeln has none", card=card)
        if card in DECK and card in cards[:place]:
            raise Refusal("repeated-card", "'{card}' is repeated: the pack has one", card=card)
