"""What the search knows about each kind of contract: legal cards, good ones first, and bounds."""

from collections.abc import Sequence
from functools import cache, lru_cache

from ..rules.pieces import HAND_SIZE
from .bitsets import (
    HAND,
    HAND_WIDTH,
    IN_EVERY_HAND,
    SUIT,
    SUIT_STARTS,
    SUIT_WIDTH,
    TRUMPS_START,
    Hands,
    distinct,
)
from .search import Bounds, Search

_PLAIN_STARTS = SUIT_STARTS[:-1]
_ONE_SUIT = IN_EVERY_HAND * SUIT
_REMEMBERED = 1024
_ANYTHING = (0, HAND, HAND_SIZE, HAND)


class TrumpSearch(Search):
    """Brandel and Mord: the declarer scores each trick won."""

    first_trump = TRUMPS_START
    is_bettel = False

    def bounds(self, position: int, leader: int, left: int) -> Bounds:
        sure, why_sure, lost, why_lost, drawing = _trump_tricks(
            position >> TRUMPS_START & _ONE_SUIT
        )
        if drawing is not None and leader == 0:
            sure, why_sure = (position >> TRUMPS_START & SUIT).bit_count(), drawing
            for start in _PLAIN_STARTS:
                tricks, tops = _cashable(position >> start & _ONE_SUIT)
                sure += tricks
                why_sure |= tops << start
        return sure, why_sure, left - lost, why_lost

    def leads(self, hands: Hands, leader: int) -> Sequence[int]:
        hand = hands[leader]
        defenders = hands[1] | hands[2] | hands[3]
        ours, theirs = (defenders, hands[0]) if leader else (hands[0], defenders)
        trumps = distinct(hand >> TRUMPS_START, TRUMPS_START)[::-1]
        winning: list[int] = []
        forcing: list[int] = []
        losing: list[int] = []
        for start in _PLAIN_STARTS:
            holding = hand >> start & SUIT
            if not holding:
                continue
            cards = distinct(holding, start)
            against = theirs >> start & SUIT
            if not against and theirs >> TRUMPS_START:
                forcing += cards
            elif holding > against:
                winning += cards[::-1]
            elif ours >> start & SUIT > against:
                winning += cards
            else:
                losing += cards
        if leader == 0 and theirs >> TRUMPS_START:
            return (*trumps, *winning, *forcing, *losing)
        return (*winning, *forcing, *trumps, *losing)

    def replies(
        self, hands: Hands, seat: int, leader: int, led: int, best: int, winner: int
    ) -> Sequence[int]:
        hand = hands[seat]
        start = led
        holding = hand >> start & SUIT
        if not holding:
            start = TRUMPS_START
            holding = hand >> start
            if not holding:
                return _discards(hand)
        cards = distinct(holding, start)
        if len(cards) == 1:
            return cards
        if seat and 0 < leader <= seat:
            # The declarer is still to play, so the card to beat may be in that hand.
            threat = start + (hands[0] >> start & SUIT).bit_length() - 1
            if threat < best:
                return cards
            best = threat
        elif seat and winner:
            return cards
        return _cheapest_winner_first(cards, best)


class BettelSearch(Search):
    """Bettel: the declarer scores each trick lost, and needs them all."""

    first_trump = HAND_WIDTH
    is_bettel = True

    def bounds(self, position: int, leader: int, left: int) -> Bounds:
        if leader == 0:
            return _ANYTHING
        for start in SUIT_STARTS:
            holding = position >> start & SUIT
            if holding & holding + 1:
                return _ANYTHING
        # The declarer holds only the lowest cards of each suit, and is not on lead.
        return left, HAND, left, HAND

    def leads(self, hands: Hands, leader: int) -> Sequence[int]:
        if leader == 0:
            return _discards(hands[0])[::-1]
        dangerous: list[int] = []
        harmless: list[int] = []
        for start in SUIT_STARTS:
            declarer = hands[0] >> start & SUIT
            group = dangerous if declarer & declarer + 1 else harmless
            group += distinct(hands[leader] >> start & SUIT, start)
        return dangerous + harmless

    def replies(
        self, hands: Hands, seat: int, leader: int, led: int, best: int, winner: int
    ) -> Sequence[int]:
        holding = hands[seat] >> led & SUIT
        if not holding:
            return _discards(hands[seat])[::-1]
        higher = holding & -(2 << best - led)
        if higher:
            return distinct(higher, led)
        return distinct(holding, led)[::-1]


@lru_cache(_REMEMBERED)
def _discards(hand: int) -> tuple[int, ...]:
    cards = [card for start in SUIT_STARTS for card in distinct(hand >> start & SUIT, start)]
    return tuple(sorted(cards, key=lambda card: card % SUIT_WIDTH))


@cache
def _cheapest_winner_first(cards: tuple[int, ...], best: int) -> tuple[int, ...]:
    for place, card in enumerate(cards):
        if card > best:
            return (card, *cards[:place], *cards[place + 1 :])
    return cards


def _holdings(suit: int) -> list[int]:
    return [suit >> start & HAND for start in range(0, 4 * HAND_WIDTH, HAND_WIDTH)]


@lru_cache(_REMEMBERED)
def _trump_tricks(suit: int) -> tuple[int, int, int, int, int | None]:
    """Each side's sure trump tricks with their deciding cards, the declarer's first.

    Last come the top trumps with which the declarer can draw all others, if there are enough.
    """
    declarer, *defenders = _holdings(suit)
    sure, why_sure = _unbeatable(declarer, sum(defenders))
    lost, why_lost = max(_unbeatable(defender, declarer) for defender in defenders)
    longest = max(defender.bit_count() for defender in defenders)
    can_draw = _top_cards(declarer, sum(defenders)) >= longest
    drawing = _highest(declarer, longest) << TRUMPS_START if can_draw else None
    return sure, why_sure << TRUMPS_START, lost, why_lost << TRUMPS_START, drawing


@lru_cache(_REMEMBERED)
def _cashable(suit: int) -> tuple[int, int]:
    """The declarer's tricks in a plain suit once trumps are drawn, and the deciding cards."""
    declarer, *defenders = _holdings(suit)
    tops = _top_cards(declarer, sum(defenders))
    longest = max(defender.bit_count() for defender in defenders)
    if tops >= longest:
        return declarer.bit_count(), _highest(declarer, longest)
    return tops, _highest(declarer, tops)


def _top_cards(ours: int, theirs: int) -> int:
    return (ours >> theirs.bit_length()).bit_count()


def _highest(holding: int, count: int) -> int:
    """The ranks from the top of a suit down to the last of a holding's `count` top cards."""
    return SUIT & -(1 << holding.bit_length() - count) if count else 0


def _unbeatable(ours: int, theirs: int) -> tuple[int, int]:
    """Our trumps that are left if each of theirs beats a lower one, and the deciding cards."""
    sure = max(ours.bit_count() - theirs.bit_count(), 0)
    why = 0
    for rank in reversed(range(SUIT_WIDTH)):
        surplus = (ours >> rank).bit_count() - (theirs >> rank).bit_count()
        if surplus > sure:
            sure, why = surplus, SUIT >> rank << rank
    return sure, why
