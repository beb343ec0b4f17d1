"""The viewer's hand, in true rank."""

from lapboard.games.brandeln.rules.pieces import Cards, by_rank, is_promoted
from lapboard.games.brandeln.rules.tricks import duty
from lapboard.games.brandeln.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, classes, div, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.scene import Scene

from .desk import Desk
from .pieces import card_name, face


def playable(view: View) -> Cards | None:
    """None while the viewer has no card to play."""
    if view.deal.phase != "play" or view.deal.turn != view.seat:
        return None
    return duty(view.deal, view.hand).cards


def rank_mark(card: str) -> Html:
    """The trump jack is number one, and the seven number two."""
    number = 1 if card[1] == "J" else 2
    return span("rank-mark", picture("icon:crown-simple-fill"), number, aria_hidden=True)


def hand(scene: Scene[View], desk: Desk) -> Html:
    view, trump = scene.view, scene.view.deal.trump
    dealt = desk.cards_dealt(view.deal, view.me)
    cards = by_rank(view.hand, trump) if dealt is None else view.hand[:dealt]
    allowed = playable(view)
    first_choice = next((card for card in cards if card in (allowed or ())), None)
    glowing = desk.promising if dealt is None else ()
    slots = []
    for place, card in enumerate(cards):
        barred = allowed is not None and card not in allowed
        held = control(
            classes("held-card", barred=barred, promising=card in glowing),
            face(card, trump),
            rank_mark(card) if is_promoted(card, trump) else None,
            picture("emoji:glowing-star", "sparkle") if card in glowing else None,
            act="card",
            arg=card,
            drag=card,
            fly="" if dealt is None else "pack",
            aria_label=_label(card, trump, barred),
            aria_pressed=card == desk.picked,
            data_focus=card == first_choice and desk.picked is None,
        )
        new_suit = dealt is None and place > 0 and cards[place - 1][0] != card[0]
        lean = {"lean": place - (len(cards) - 1) / 2}
        look = classes("hand-slot", new_suit=new_suit)
        slots.append(span(look, held, id=f"slot-{card}", vars=lean))
    return div("own-cards", slots, id="hand", role="group", aria_label=_("Your cards"))


def _label(card: str, trump: str | None, barred: bool) -> str:
    name = card_name(card)
    if is_promoted(card, trump) and card[1] == "J":
        name = _("{card}, highest trump", card=name)
    elif is_promoted(card, trump):
        name = _("{card}, second highest trump", card=name)
    elif card[0] == trump:
        name = _("{card}, trump", card=name)
    return _("{card}, can't be played now", card=name) if barred else name
