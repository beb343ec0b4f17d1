"""French-suited cards with large indices. The shelf shows them too, so no rules are imported."""

from collections.abc import Iterable
from functools import cache

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, span, tag
from lapboard_ui.kit.i18n import N_, _, pgettext
from lapboard_ui.kit.memo import remembered

_PIPS = {
    "C": "art:brandeln-club",
    "S": "art:brandeln-spade",
    "H": "art:brandeln-heart",
    "D": "art:brandeln-diamond",
}
_COURTS = {"K": "art:brandeln-king", "Q": "art:brandeln-queen", "J": "art:brandeln-jack"}
# Translators: a suit, in the form that stands alone or as the subject of a sentence.
_SUIT_NAMES = {"C": N_("Clubs"), "S": N_("Spades"), "H": N_("Hearts"), "D": N_("Diamonds")}
_CARD_NAMES = {
    "C": N_("{rank} of clubs"),
    "S": N_("{rank} of spades"),
    "H": N_("{rank} of hearts"),
    "D": N_("{rank} of diamonds"),
}
_FOUR_ROWS = tuple((x, y) for x in (40, 60) for y in (25, 55, 85, 115))
_PIP_PLACES = {
    "7": (*((x, y) for x in (40, 60) for y in (25, 70, 115)), (50, 47)),
    "9": (*_FOUR_ROWS, (50, 70)),
    "T": (*_FOUR_ROWS, (50, 40), (50, 100)),
}
_NARROW_TEN = "M5.5 13.5l4.5-3.5v19M17.5 16a5.5 6 0 0 1 11 0v7a5.5 6 0 0 1-11 0z"
_UPSIDE_DOWN = "rotate(180 50 70)"


def suit_name(suit: str) -> str:
    return _(_SUIT_NAMES[suit])


def card_name(card: str) -> str:
    ranks = {
        "A": pgettext("card rank", "ace"),
        "K": pgettext("card rank", "king"),
        "Q": pgettext("card rank", "queen"),
        "J": pgettext("card rank", "jack"),
        "T": pgettext("card rank", "ten"),
        "9": pgettext("card rank", "nine"),
        "7": pgettext("card rank", "seven"),
    }
    return _(_CARD_NAMES[card[0]], rank=ranks[card[1]])


def pip(suit: str) -> Html:
    """A suit's sign on a pale disc, 1em across."""
    return span(f"suit-disc suit-{suit}", picture(_PIPS[suit]))


@cache
def back() -> Html:
    return picture("art:brandeln-back", "french-card")


def face(card: str, trump: str | None = None) -> Html:
    return _face(card, card[0] == trump)


def fan(cards: Iterable[Child], style: str = "", label: str | None = None) -> Html:
    """A picture of cards in a row, which overlap as much as they must."""
    slots = [span("fan-slot", card) for card in cards]
    return span(f"card-fan {style}", slots, role="img" if label else None, aria_label=label)


@remembered(64)
def _face(card: str, is_trump: bool) -> Html:
    suit, rank = card[0], card[1]
    corner = (_index(rank), _sign(suit, 16, 45, 20))
    return tag(
        "svg",
        tag("g", _middle(suit, rank), corner, tag("g", corner, transform=_UPSIDE_DOWN)),
        viewBox="0 0 100 140",
        cls=classes("french-card", f"suit-{suit}", is_trump=is_trump),
        aria_hidden=True,
    )


def _index(rank: str) -> Html:
    if rank == "T":
        return tag("path", d=_NARROW_TEN, cls="ten")
    letters = {
        "A": pgettext("one letter in the corner of an ace", "A"),
        "K": pgettext("one letter in the corner of a king", "K"),
        "Q": pgettext("one letter in the corner of a queen", "Q"),
        "J": pgettext("one letter in the corner of a jack", "J"),
    }
    return tag("text", letters.get(rank, rank), x=17, y=31)


def _middle(suit: str, rank: str) -> Child:
    if rank in _COURTS:
        half = tag("use", href=_link(_COURTS[rank]), width=100, height=140)
        belt = tag("rect", x=16, y=68, width=68, height=4, rx=2, cls="belt")
        return tag("g", half, tag("g", half, transform=_UPSIDE_DOWN), belt, cls="court")
    if rank == "A":
        return tag("circle", cx=50, cy=70, r=27, cls="wreath"), _sign(suit, 50, 70, 38)
    upright = [_sign(suit, x, y, 16) for x, y in _PIP_PLACES[rank] if y <= 70]
    turned = [_sign(suit, x, 140 - y, 16) for x, y in _PIP_PLACES[rank] if y > 70]
    return upright, tag("g", turned, transform=_UPSIDE_DOWN)


def _sign(suit: str, x: int, y: int, size: int) -> Html:
    left, top = x - size // 2, y - size // 2
    return tag("use", href=_link(_PIPS[suit]), x=left, y=top, width=size, height=size)


def _link(art: str) -> str:
    return "#" + art.replace(":", "-")
