"""The viewer's hand, in true rank until its owner orders it otherwise."""

from collections.abc import Sequence
from itertools import pairwise

from lapboard.games.brandeln.rules.pieces import Cards, by_rank, is_promoted
from lapboard.games.brandeln.rules.tricks import duty
from lapboard.games.brandeln.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, classes, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.pieces import CARD, Piece, Place, Size, spread, zone
from lapboard_ui.kit.widgets import control, control_id
from lapboard_ui.play.tabletop.hand_order import HandOrder
from lapboard_ui.play.tabletop.scene import Scene

from .pieces import card_name, face
from .ui_state import UiState

# At a scale of 1.
_HEIGHT = 180
_STEP = 86
_SUIT_GAP = 8
_LEANING_ROOM = 16
_SAG = 0.8
_LEAN = 1.8


def playable(view: View) -> Cards | None:
    """None while the viewer has no card to play."""
    if view.deal.phase != "play" or view.deal.turn != view.seat:
        return None
    return duty(view.deal, view.hand).cards


def rank_mark(card: str) -> Html:
    """The trump jack is number one, and the seven number two."""
    number = 1 if card[1] == "J" else 2
    return span("rank-mark", picture("icon:crown-simple-fill"), number, aria_hidden=True)


def held_cards(view: View, ui: UiState, order: HandOrder) -> Sequence[str]:
    dealt = ui.cards_dealt(view.deal, view.me)
    if dealt is not None:
        return view.hand[:dealt]
    return order.arranged(view.hand) or by_rank(view.hand, view.deal.trump)


def places(cards: Sequence[str], room: Size) -> list[Place]:
    """A gentle fan, with a little room between two suits."""
    scale = room.height / _HEIGHT
    steps = [scale * (_STEP + _SUIT_GAP * (a[0] != b[0])) for a, b in pairwise(cards)]
    centres = spread(steps, scale * (CARD.width + _LEANING_ROOM), room.width)[: len(cards)]
    leans = [index - (len(cards) - 1) / 2 for index in range(len(cards))]
    return [
        Place(x, room.height / 2, scale, lean * _LEAN).shifted(0, lean * lean * _SAG)
        for x, lean in zip(centres, leans, strict=True)
    ]


def hand(scene: Scene[View], ui: UiState, cards: Sequence[str], room: Size) -> Html:
    trump, is_dealing = scene.view.deal.trump, ui.packets is not None
    allowed = playable(scene.view)
    first_choice = next((card for card in cards if card in (allowed or ())), None)
    glowing = () if is_dealing else ui.promising
    pieces = []
    for card, place in zip(cards, places(cards, room), strict=True):
        barred = allowed is not None and card not in allowed
        has_focus = card == first_choice and ui.picked is None
        held = _card(card, trump, barred, card in glowing, card == ui.picked, has_focus)
        lift = 24 if card == ui.picked else -3 if barred else 8 if card in glowing else 0
        origin = "pack" if is_dealing else ""
        pieces.append(Piece(control_id("card", card), held, CARD, place.shifted(0, -lift), origin))
    label = _("Your cards")
    return zone("own-cards", pieces, id="hand", drop="hand", role="group", aria_label=label)


@remembered(32)
def _card(
    card: str, trump: str | None, barred: bool, glows: bool, is_picked: bool, has_focus: bool
) -> Html:
    return control(
        classes("held-card", barred=barred, promising=glows),
        face(card, trump),
        rank_mark(card) if is_promoted(card, trump) else None,
        picture("emoji:glowing-star", "sparkle") if glows else None,
        act="card",
        arg=card,
        drag=card,
        data_flick="middle",
        aria_label=_label(card, trump, barred),
        aria_pressed=is_picked,
        data_focus=has_focus,
    )


def _label(card: str, trump: str | None, barred: bool) -> str:
    name = card_name(card)
    if is_promoted(card, trump) and card[1] == "J":
        name = _("{card}, highest trump", card=name)
    elif is_promoted(card, trump):
        name = _("{card}, second highest trump", card=name)
    elif card[0] == trump:
        name = _("{card}, trump", card=name)
    return _("{card}, can't be played now", card=name) if barred else name
