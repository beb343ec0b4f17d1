"""A player's plate: picture, name and a line of facts, the same on every table."""

from typing import Any

from lapboard.files.save import Seat
from lapboard_ui.kit.art import avatar, name_of
from lapboard_ui.kit.html import Attribute, Child, Html, classes, join, span
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.widgets import name_tag
from lapboard_ui.play.tabletop.scene import Scene


def plate(
    scene: Scene[Any], seat: int, facts: Child, *beside: Child, on_turn: bool, **more: Attribute
) -> Html:
    person, mood = scene.seats[seat], scene.moods[seat]
    return _plate(person, mood, join(facts), join(beside), on_turn, **more)


@remembered(32)
def _plate(
    seat: Seat, mood: str, facts: Html, beside: Html, on_turn: bool, /, **more: Attribute
) -> Html:
    words = span("plate-words", name_tag(name_of(seat)), facts and span("plate-facts", facts))
    style = classes("plate", on_turn=on_turn)
    return span(style, avatar(seat, mood), words, beside, aria_current=on_turn, **more)
