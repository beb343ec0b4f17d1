"""Deals that agree with everything that one seat has seen."""

from collections.abc import Iterator
from math import exp, gcd, prod

from lapboard.rng import Rng
from lapboard.seats import clockwise
from lapboard.slices import Thinking

from ..rules.contracts import BETTEL, BRANDELS
from ..rules.pieces import DECK, SEATS, beats, of_suit
from ..rules.state import Deal, Trick
from ..rules.view import View
from .appraisal import best_estimate, bettel_risk
from .bitsets import BIT, HAND, Hands, bits_of

_SWAPS_PER_DEAL = 24
_WARM_UP_DEALS = 4
# People bid wildly now and then, so no hand is ever ruled out by a call.
_WILD_CALL = 0.001
_TRICKS_SPREAD = 0.7
_BETTEL_SPREAD = 1.0
_GOLDEN_SECTION = 0.618034

Room = tuple[int, ...]


def ruled_out(deal: Deal) -> list[int]:
    """For each seat, the cards that its plays prove it does not hold."""
    lacking = [0] * SEATS
    for trick in (*deal.finished, deal.trick):
        for seat, cards in _shown_to_lack(deal, trick):
            lacking[seat] |= bits_of(cards)
    return lacking


def _shown_to_lack(deal: Deal, trick: Trick) -> list[tuple[int, tuple[str, ...]]]:
    if not trick.cards:
        return []
    best = trick.cards[0]
    led = of_suit(DECK, best[0])
    found = []
    for seat, card in trick.plays[1:]:
        if card not in led:
            found.append((seat, led))
        if card not in led and card[0] != deal.trump:
            found.append((seat, of_suit(DECK, deal.trump)))
        if beats(card, best, deal.trump):
            best = card
        elif deal.is_bettel:
            found.append((seat, tuple(other for other in led if beats(other, best, None))))
    return found


class PossibleDeals:
    """Every way in which the unseen cards can lie, counted so that each is drawn equally often."""

    def __init__(self, view: View) -> None:
        self._seat = view.me
        self._hand = bits_of(view.hand)
        unseen = HAND & ~self._hand & ~bits_of(view.deal.played)
        self.lacking = lacking = ruled_out(view.deal)
        # The seat's own place takes the cards that a set position has left out of the deal.
        lacking[self._seat] = 0
        room = list(view.counts)
        room[self._seat] = len(DECK) - sum(view.counts) - len(view.deal.played)
        self._room = tuple(room)
        self._cards = [
            (bit, [seat for seat in clockwise(view.me, SEATS) if not lacking[seat] & bit])
            for bit in BIT.values()
            if unseen & bit
        ]
        self._branches: dict[Room, list[tuple[int, int, Room]]] = {}
        self.count = self._ways(self._room)

    def _ways(self, room: Room) -> int:
        """In how many ways the cards that are still to be placed fill this room."""
        left = sum(room)
        if not left:
            return 1
        if room not in self._branches:
            branches = self._branches[room] = []
            for seat in self._cards[-left][1]:
                if room[seat]:
                    less = (*room[:seat], room[seat] - 1, *room[seat + 1 :])
                    branches.append((self._ways(less), seat, less))
        return sum([branch[0] for branch in self._branches[room]])

    def draw(self, rng: Rng) -> Hands:
        return self._numbered(rng.below(self.count))

    def each(self, rng: Rng) -> Iterator[Hands]:
        """Every deal once, in strides that spread the first few over them all."""
        stride = round(self.count * _GOLDEN_SECTION)
        while gcd(stride, self.count) > 1:
            stride += 1
        start = rng.below(self.count)
        for step in range(self.count):
            yield self._numbered((start + step * stride) % self.count)

    def _numbered(self, number: int) -> Hands:
        hands = [0] * SEATS
        room = self._room
        for bit, _ in self._cards:
            for ways, seat, less in self._branches[room]:
                if number < ways:
                    hands[seat] |= bit
                    room = less
                    break
                number -= ways
        hands[self._seat] = self._hand
        return tuple(hands)


class LikelyDeals:
    """Possible deals, each drawn as often as it fits the auction.

    This is a Metropolis walk: it proposes a fresh deal, then swaps of two hidden cards, and takes
    each proposal with the chance that keeps the frequencies right.
    """

    def __init__(self, view: View, rng: Rng) -> None:
        self._rng = rng
        self.possible = PossibleDeals(view)
        self._bidders = [_Bidder(view.deal, seat) for seat in clockwise(view.me, SEATS)[1:]]
        self._hands: Hands = ()
        self._fit = 0.0

    def draw(self) -> Thinking[Hands]:
        yield
        if not any(bidder.has_spoken for bidder in self._bidders):
            return self.possible.draw(self._rng)
        for _ in range(1 if self._hands else _WARM_UP_DEALS):
            self._consider(self.possible.draw(self._rng))
            for _ in range(_SWAPS_PER_DEAL):
                self._try_swap()
            yield
        return self._hands

    def _try_swap(self) -> None:
        number = self._rng.next()
        number, place = divmod(number, len(self._bidders))
        one, other = self._bidders[place].seat, self._bidders[place - 1].seat
        hands = list(self._hands)
        given, taken = _some_card(hands[one], number), _some_card(hands[other], number >> 30)
        lacking = self.possible.lacking
        if given and taken and not (given & lacking[other] or taken & lacking[one]):
            hands[one] ^= given | taken
            hands[other] ^= given | taken
            self._consider(tuple(hands))

    def _consider(self, hands: Hands) -> None:
        fit = prod([bidder.likelihood(hands[bidder.seat]) for bidder in self._bidders])
        if fit >= self._fit or self._rng.chance(fit / self._fit):
            self._hands, self._fit = hands, fit


def _some_card(hand: int, number: int) -> int:
    for _ in range(number % hand.bit_count() if hand else 0):
        hand &= hand - 1
    return hand & -hand


class _Bidder:
    """What one seat's calls say about the hand that it was dealt."""

    def __init__(self, deal: Deal, seat: int) -> None:
        self.seat = seat
        self._played = bits_of(deal.played_by(seat))
        self._trump = deal.trump if seat == deal.bidder else None
        self._promised = None
        self._declined = None
        standing = 0
        for call in deal.calls:
            if call.seat == seat and call.contract:
                self._promised = call.contract
            elif call.seat == seat and not self._promised:
                self._declined = max(standing + 1, BRANDELS[0].tricks)
            standing = call.contract.points if call.contract else standing
        self.has_spoken = bool(self._promised or self._declined)
        self._known: dict[int, float] = {}

    def likelihood(self, remaining: int) -> float:
        if remaining not in self._known:
            surprise = self._surprise(remaining | self._played)
            self._known[remaining] = _WILD_CALL + exp(-surprise * surprise / 2)
        return self._known[remaining]

    def _surprise(self, hand: int) -> float:
        if self._promised == BETTEL:
            return bettel_risk(hand) / _BETTEL_SPREAD
        if self._promised:
            return (best_estimate(hand, self._trump) - self._promised.tricks) / _TRICKS_SPREAD
        if self._declined:
            return max(best_estimate(hand) - self._declined + 0.5, 0) / _TRICKS_SPREAD
        return 0
