"""What a player can work out about the cards that it does not hold."""

from collections import Counter
from itertools import chain

from lapboard.melds import card_of

from ..rules.view import View

# Few rounds are longer, and in those every card has been round more than once.
_EVENTS_REMEMBERED = 200


def off_the_table(view: View) -> Counter[str]:
    """The cards in the piles and in other hands."""
    return Counter(view.variant.deck) - Counter(chain(view.hand, map(card_of, chain(*view.table))))


def seen_taken(view: View) -> list[Counter[str]]:
    """For each other seat, the cards it was seen to take and has not played since."""
    held: list[Counter[str]] = [Counter() for _ in view.hand_sizes]
    for event in view.log.since(max(len(view.log) - _EVENTS_REMEMBERED, 0)):
        if event.kind == "deal":
            held = [Counter() for _ in held]
        elif event.seat is None or event.seat == view.seat or not event.cards:
            continue
        elif event.kind in ("draw-discard", "knock-won"):
            held[event.seat].update(event.cards)
        elif event.kind != "knock" and held[event.seat]:
            held[event.seat] -= Counter(map(card_of, event.cards))
    return held
