"""A seat's cards on a flat tablet, and all that shows while its owner's finger is down.

A peek is small and in one colour: a cupped hand hides it, and a glance can't tell two apart.
"""

from collections.abc import Sequence

from lapboard.games.coup.rules.choices import claim_of
from lapboard.games.coup.rules.view import View
from lapboard.move import Move
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Child, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.scene import Scene

from .. import advice, pieces, seats
from ..places import Lying, Places
from ..turn import stage
from ..ui_state import question_in

_SIGNS = {
    "income": "icon:coin-fill",
    "aid": "icon:sailboat-fill",
    "coup": "icon:lightning-fill",
    "challenge": "icon:exclamation-mark-bold",
    "allow": "icon:check-bold",
    "return": "icon:arrow-u-up-left-bold",
    "replace": "icon:swap-bold",
}


def row(scene: Scene[View], places: Places, seat: int, picked: Sequence[int] | None) -> Child:
    """With `picked`, the face-down cards can be tapped."""
    if hand := seats.open_hand(scene, seat):
        lying = places.at(scene.view, seat, hand)
        return [pieces.face(each.card, lost=each.pick is None) for each in lying]
    peek = scene.peeks.get(seat)
    own = peek.view if peek else None
    lying = places.at(scene.view, seat, own.hand + own.drawn if own else ())
    hinted = places.picks_of(own, advice.hinted_cards(peek.hint)) if peek and own else []
    return [_card(scene, seat, each, each.pick in hinted, picked) for each in lying]


def examined(scene: Scene[View], seat: int) -> Html:
    """The card that has slid to the examiner. Holding it is a peek too."""
    peek = scene.peeks.get(seat)
    shown = peek.view.shown if peek and peek.view else None
    owner = scene.view.turn.target or 0
    parts = pieces.BACK, shown and _corner(shown, False), avatar(scene.seats[owner])
    label = _("Shown by {name}", name=scene.name(owner))
    if seat not in scene.people:
        return span("face-down", parts, id="examined", role="img", aria_label=label)
    return control(
        "face-down", parts, act="peek", arg=seat, peek="glance", id="examined", aria_label=label
    )


def hint(scene: Scene[View], seat: int) -> Child:
    peek = scene.peeks.get(seat)
    if not (peek and peek.hint):
        return None
    sign = _sign_of(scene.view, advice.advised_move(peek.hint))
    return div("own-hint", sign, tag("p", advice.explain_hint(peek.hint, scene)))


def _card(
    scene: Scene[View], seat: int, lying: Lying, is_hinted: bool, picked: Sequence[int] | None
) -> Html:
    if lying.pick is None:
        return pieces.face(lying.card, lost=True)
    if lying.was_last_chosen and _is_away(scene, seat):
        return span("vacancy")
    parts = pieces.BACK, lying.card and _corner(lying.card, is_hinted)
    if picked is None:
        return span("face-down", parts)
    return control(
        "face-down",
        parts,
        lying.pick in picked and pieces.badge("yes", "icon:check-bold"),
        act="card",
        arg=lying.pick,
        guard=question_in(scene.view),
        data_peek_if_held=seat,
        data_focus=lying.pick == 0,
        aria_pressed=lying.pick in picked,
        aria_label=_("Card {number}", number=lying.pick + 1),
    )


def _is_away(scene: Scene[View], seat: int) -> bool:
    """Whether the seat's chosen card is with an examiner, or is being proved in the middle."""
    view = scene.view
    if view.turn.phase == "decide":
        return seat == view.turn.target
    shown = stage.latest_beat(view)[:1] if scene.busy else []
    return any(event.kind == "proved" and event.seat == seat for event in shown)


def _corner(card: str, is_hinted: bool) -> Html:
    name = pieces.card_name(card)
    return span(
        classes("corner", hinted=is_hinted),
        span("corner-signs", pieces.sign(card), is_hinted and picture("icon:lightbulb-fill")),
        span("corner-name", name),
        role="img",
        aria_label=name,
    )


def _sign_of(view: View, move: Move) -> Child:
    """The hinted move, for someone who can't read."""
    if card := claim_of(view, move):
        return pieces.sign(card)
    return move.verb in _SIGNS and picture(_SIGNS[move.verb])
