"""Somebody else's cards, face up and by suit."""

from collections.abc import Sequence
from itertools import groupby

from lapboard.games.brandeln.rules.pieces import SUITS, Cards, by_rank
from lapboard_ui.kit.html import Html
from lapboard_ui.kit.i18n import listed
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.pieces import CARD, Piece, Place, Size, spread, zone

from .pieces import card_name, face

# At a scale of 1. Each leaves a card's index in sight.
_STEP = 36
_SUIT_STEP = 60
_LINE = 60
_LONGEST_LINE = 4


@remembered(8)
def open_cards(name: str, hand: Cards, trump: str | None, room: Size) -> Html:
    cards = by_rank(hand, trump)
    suits = [len(list(suit)) for _sign, suit in groupby(cards, lambda card: card[0])]
    places = _in_lines(suits, room) if room.height > room.width / 2 else _in_one_line(suits, room)
    pieces = [
        Piece(f"open-{card}", face(card, trump), CARD, place)
        for card, place in zip(cards, places, strict=True)
    ]
    return zone("held", pieces, id=name, role="img", aria_label=listed(map(card_name, cards)))


def _in_one_line(suits: Sequence[int], room: Size) -> list[Place]:
    steps = [step for count in suits for step in (_SUIT_STEP, *[_STEP] * (count - 1))][1:]
    scale = min(room.height / CARD.height, room.width / (CARD.width + sum(steps)))
    centres = spread([step * scale for step in steps], CARD.width * scale, room.width)
    return [Place(x, room.height / 2, scale) for x in centres]


def _in_lines(suits: Sequence[int], room: Size) -> list[Place]:
    """A line for each suit, over the foot of the one before. A long suit takes two."""
    lines = [
        min(_LONGEST_LINE, count - start)
        for count in suits
        for start in range(0, count, _LONGEST_LINE)
    ]
    width = CARD.width + _STEP * (_LONGEST_LINE - 1)
    height = CARD.height + _LINE * (max(len(lines), len(SUITS)) - 1)
    scale = min(room.width / width, room.height / height)
    step = min(2 * _STEP, (room.width / scale - CARD.width) / max(max(lines) - 1, 1))
    left = (room.width - scale * step * (max(lines) - 1)) / 2
    corner = Place(left, scale * CARD.height / 2, scale)
    return [
        corner.shifted(index * step, number * _LINE)
        for number, count in enumerate(lines)
        for index in range(count)
    ]
