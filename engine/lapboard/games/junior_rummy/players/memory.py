"""What a player can work out about the cards that it does not hold."""

from collections import Counter
from itertools import chain, islice, takewhile

from lapboard.log import Event
from lapboard.melds import JOKER, card_of

from ..rules.pieces import Cards
from ..rules.view import View
from .planning import BLANK

# Few rounds are longer, and in those every card has been round more than once.
_EVENTS_REMEMBERED = 200


def off_the_table(view: View) -> Counter[str]:
    """The cards in the piles and in other hands."""
    return Counter(view.variant.deck) - Counter(chain(view.hand, map(card_of, chain(*view.table))))


def smallest_rival_hand(view: View) -> int:
    team = view.team(view.seat or 0)
    return min(size for seat, size in enumerate(view.hand_sizes) if seat not in team)


def turns_played(view: View) -> int:
    """How many turns of this round are over."""
    return sum(event.kind == "discard" for event in _this_round(view))


def seen_taken(view: View) -> list[Counter[str]]:
    """For each other seat, the cards it was seen to take and has not played since."""
    held: list[list[str]] = [[] for _ in view.hand_sizes]
    for event in _this_round(view):
        if event.seat is None or event.seat == view.seat or event.kind == "knock":
            continue
        cards = held[event.seat]
        if event.kind in ("draw-discard", "knock-won"):
            cards += event.cards
            continue
        for card in map(card_of, event.cards):
            if card in cards:
                cards.remove(card)
        if event.kind == "swap":
            cards.append(JOKER)
    return [Counter(cards) for cards in held]


def known_hands(view: View) -> list[Cards]:
    """Each other seat's hand, with a `BLANK` for each card that is not known."""
    hands = []
    for seat, taken in enumerate(seen_taken(view)):
        known = view.partner_hands[seat] or tuple(taken.elements())
        unknown = 0 if seat == view.seat else view.hand_sizes[seat] - len(known)
        hands.append(known + (BLANK,) * unknown)
    unclear = [seat for seat, hand in enumerate(hands) if BLANK in hand]
    if len(unclear) == 1 and not view.stock_size:
        # Every card that is nowhere else is in that one hand.
        [seat] = unclear
        elsewhere = Counter(chain(view.discard, *hands[:seat], *hands[seat + 1 :]))
        hands[seat] = tuple((off_the_table(view) - elsewhere).elements())
    return hands


def _this_round(view: View) -> list[Event]:
    latest_first = takewhile(lambda event: event.kind != "deal", reversed(view.log))
    return list(islice(latest_first, _EVENTS_REMEMBERED))[::-1]
