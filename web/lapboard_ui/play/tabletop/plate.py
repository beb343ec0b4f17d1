"""A player's plate: picture, name and a line of facts, the same on every table."""

from typing import Any

from lapboard_ui.kit.art import avatar
from lapboard_ui.kit.html import Attribute, Child, Html, classes, span
from lapboard_ui.kit.widgets import name_tag
from lapboard_ui.play.tabletop.scene import Scene


def plate(
    scene: Scene[Any], seat: int, facts: Child, *beside: Child, on_turn: bool, **more: Attribute
) -> Html:
    words = span("plate-words", name_tag(scene.name(seat)), facts and span("plate-facts", facts))
    style = classes("plate", on_turn=on_turn)
    return span(
        style,
        avatar(scene.seats[seat], scene.moods[seat]),
        words,
        beside,
        aria_current=on_turn,
        **more,
    )
