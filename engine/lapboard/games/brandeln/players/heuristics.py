"""Sound rules of thumb for bidding and play. They count cards, but look no further ahead."""

from collections.abc import Mapping

from ..rules.auction import legal_calls
from ..rules.contracts import BETTEL, Contract
from ..rules.pieces import DECK, SEATS, SUITS, Cards, beats, height, of_suit, ranks_of
from ..rules.state import Call
from ..rules.tricks import duty
from ..rules.view import View
from .appraisal import best_estimate, bettel_risk, suits_by_worth
from .bitsets import BIT, bits_of
from .sampling import ruled_out

_SAFE_BETTEL = 0.8


def offers(view: View) -> Mapping[Contract, Call]:
    """The call by which the seat can take each contract that is still open to it."""
    return {call.contract: call for call in legal_calls(view.deal, view.me) if call.contract}


def calls_within(view: View, tricks: float) -> list[Call]:
    """The contracts with trumps that promise at most `tricks`, lowest first."""
    return [call for bid, call in offers(view).items() if 0 < bid.tricks <= tricks]


def call_up_to(view: View, tricks: float) -> Call:
    """The highest of those, or else a pass."""
    within = calls_within(view, tricks)
    return within[-1] if within else Call(view.me, "pass")


def sound_calls(view: View) -> list[Call]:
    """The contracts that the hand seems good for, the most tempting last."""
    hand = bits_of(view.hand)
    calls = calls_within(view, best_estimate(hand))
    if bettel_risk(hand) <= _SAFE_BETTEL and BETTEL in offers(view):
        calls.append(offers(view)[BETTEL])
    return calls


def longest_suit(hand: Cards) -> str:
    def strength(suit: str) -> tuple[int, int]:
        cards = of_suit(hand, suit)
        return len(cards), sum(height(card, suit) for card in cards)

    return max(SUITS, key=strength)


def lowest(cards: Cards, trump: str | None) -> str:
    return min(cards, key=lambda card: (card[0] == trump, height(card, trump)))


def highest(cards: Cards, trump: str | None) -> str:
    return max(cards, key=lambda card: (card[0] == trump, height(card, trump)))


def winning(view: View, cards: Cards) -> Cards:
    return tuple(card for card in cards if beats(card, view.deal.trick.best, view.deal.trump))


def team_is_winning(view: View) -> bool:
    """Whether a fellow defender has the trick, and the declarer has already played to it."""
    deal = view.deal
    has_played = any(seat == deal.bidder for seat, _ in deal.trick.plays)
    return has_played and deal.trick.winner != deal.bidder


def plain_card(view: View) -> str:
    """Lead high, win cheaply, leave a fellow defender's trick alone, and otherwise play low."""
    deal = view.deal
    cards = duty(deal, view.hand).cards
    if deal.is_bettel:
        can_win = not deal.trick.cards or winning(view, cards)
        return lowest(cards, None) if can_win else highest(cards, None)
    if not deal.trick.cards:
        plain = tuple(card for card in cards if card[0] != deal.trump)
        return highest(cards if view.seat == deal.bidder else plain or cards, deal.trump)
    winners = () if team_is_winning(view) else winning(view, cards)
    return lowest(winners or cards, deal.trump)


class Count:
    """What a player who watches every card knows about the opponents' hands."""

    def __init__(self, view: View) -> None:
        deal = view.deal
        self._trump = deal.trump
        gone = {*view.hand, *deal.played}
        self.unseen = tuple(card for card in DECK if card not in gone)
        lacking = ruled_out(deal)
        to_play = range(len(deal.trick.cards) + 1, SEATS)
        later = [(deal.trick.leader + step) % SEATS for step in to_play]
        self.waiting = [
            tuple(card for card in self.unseen if not lacking[seat] & BIT[card])
            for seat in later
            if deal.bidder in (seat, view.seat)
        ]
        """The cards that each opponent who has yet to play to the trick might hold."""

    def is_top(self, card: str) -> bool:
        """Whether no opponent after this seat can have a higher card of the suit."""
        rivals = (rival for hand in self.waiting for rival in of_suit(hand, card[0]))
        return not any(beats(rival, card, self._trump) for rival in rivals)

    def will_be_trumped(self, suit: str) -> bool:
        return any(not of_suit(hand, suit) and of_suit(hand, self._trump) for hand in self.waiting)

    @property
    def trumps_are_out(self) -> bool:
        return any(of_suit(hand, self._trump) for hand in self.waiting)


def sound_card(view: View) -> str:
    deal = view.deal
    cards = duty(deal, view.hand).cards
    if len(cards) == 1:
        return cards[0]
    if deal.is_bettel:
        return _bettel_card(view, cards)
    if deal.trick.cards:
        return _reply(view, cards, Count(view))
    if view.seat == deal.bidder:
        return _declarer_lead(view, Count(view))
    return _defender_lead(view, Count(view))


def choices(view: View) -> tuple[str, ...]:
    """The suits that the seat may name, or the cards that it may play, the favourite first."""
    if view.deal.phase == "trump":
        return tuple(suits_by_worth(bits_of(view.hand)))
    return _distinct_cards(view)


def _distinct_cards(view: View) -> Cards:
    """The sound card, then the other legal ones that are not worth the same as an earlier one."""
    deal = view.deal
    harmless = {*view.hand, *(card for trick in deal.finished for card in trick.cards)}
    legal = sorted(duty(deal, view.hand).cards, key=lambda card: height(card, deal.trump))
    by_run: dict[tuple[str, int], str] = {}
    for card in (sound_card(view), *legal):
        suit = card[0]
        lower = ranks_of(suit, deal.trump)[: height(card, deal.trump)]
        by_run.setdefault((suit, sum(suit + rank not in harmless for rank in lower)), card)
    return tuple(by_run.values())


def _declarer_lead(view: View, count: Count) -> str:
    trump = view.deal.trump
    trumps = of_suit(view.hand, trump)
    plain = tuple(card for card in view.hand if card not in trumps)
    if trumps and (count.trumps_are_out or not plain):
        if count.is_top(highest(trumps, trump)):
            return highest(trumps, trump)
        if len(trumps) >= len(of_suit(count.unseen, trump)) or not plain:
            return lowest(trumps, trump)
    tops = tuple(card for card in plain if count.is_top(card))
    safe = tuple(card for card in tops if not count.will_be_trumped(card[0]))
    if safe:
        return max(safe, key=lambda card: len(of_suit(count.unseen, card[0])))
    return max(plain, key=lambda card: (len(of_suit(plain, card[0])), height(card, trump)))


def _defender_lead(view: View, count: Count) -> str:
    trump = view.deal.trump
    plain = tuple(card for card in view.hand if card[0] != trump) or view.hand
    tops = tuple(card for card in plain if count.is_top(card))
    safe = tuple(card for card in tops if not count.will_be_trumped(card[0]))
    return highest(safe, trump) if safe else _least_useful(view, plain, count)


def _reply(view: View, cards: Cards, count: Count) -> str:
    trump = view.deal.trump
    winners = winning(view, cards)
    if not winners or team_is_winning(view):
        return _least_useful(view, cards, count)
    led = view.deal.trick.cards[0][0]
    sure = tuple(card for card in winners if count.is_top(card))
    if sure and winners[0][0] == led and not count.will_be_trumped(led):
        return lowest(sure, trump)
    return lowest(winners, trump)


def _least_useful(view: View, cards: Cards, count: Count) -> str:
    """A low card, and if possible not one that is or guards the best of its suit."""
    trump = view.deal.trump

    def use(card: str) -> tuple[bool, int]:
        own = of_suit(view.hand, card[0])
        best = highest(own, trump)
        above = sum(beats(rival, best, trump) for rival in of_suit(count.unseen, card[0]))
        return len(own) == above + 1, height(card, trump)

    return min(cards, key=use)


def _bettel_card(view: View, cards: Cards) -> str:
    deal = view.deal
    count = Count(view)

    def cards_above(card: str) -> int:
        return sum(beats(rival, card, None) for rival in of_suit(count.unseen, card[0]))

    if not deal.trick.cards and view.seat == deal.bidder:
        # The lead is the one chance to be rid of a middling card that somebody must beat.
        beatable = tuple(card for card in cards if cards_above(card))
        return min(beatable, key=cards_above) if beatable else lowest(cards, None)
    if not deal.trick.cards:
        followed = tuple(card for card in cards if of_suit(count.waiting[0], card[0]))
        return max(followed or cards, key=cards_above)
    if winning(view, cards):
        return lowest(cards, None)
    return min(cards, key=lambda card: (cards_above(card), -height(card, None)))
