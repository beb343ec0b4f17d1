"""Knocking: the moment before the next hand opens, and who got the card."""

from lapboard.games.junior_rummy.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import NOTHING, Html, div, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.scene import Scene


def asked_people(scene: Scene[View]) -> list[int]:
    """Those who may knock now. Once a secret hand is open, the table is no longer theirs."""
    if scene.has_secrets and scene.viewer not in (None, scene.pressed):
        return []
    return [seat for seat in scene.view.may_knock if seat in scene.people]


def knock_panel(scene: Scene[View]) -> Html:
    """It is as tall when empty, so that the table does not jump."""
    if not scene.view.variant.knocking or len(scene.seats) < 3:
        return NOTHING
    buttons = [
        control(
            "button knock",
            avatar(scene.seats[seat]),
            picture("emoji:oncoming-fist"),
            span("label", _("Knock"), aria_hidden=True),
            act="knock",
            arg=seat,
            guard=True,
            aria_label=_("Knock for {name}", name=scene.name(seat)),
        )
        for seat in asked_people(scene)
    ]
    return div("knocks", buttons)


def settlement(view: View) -> Event | None:
    """Who got the card that was last knocked for. It shows until the next turn's draw."""
    taken, discards = None, 0
    for event in reversed(view.log):
        if event.kind == "knock" and taken:
            return taken
        if event.kind in ("knock-won", "draw-discard"):
            taken = event
        discards += event.kind == "discard"
        if event.kind == "deal" or discards > (view.phase == "draw"):
            break
    return None
