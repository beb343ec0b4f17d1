"""The green button that ends a round's result, the same on every table."""

from typing import Any

from lapboard_ui.kit.html import Html
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import green_button
from lapboard_ui.play.tabletop.scene import Scene


def next_button(
    scene: Scene[Any], label: str, icon: str = "icon:play-fill", act: str = "next"
) -> Html:
    """After the timer's last round it leads to the rest instead."""
    if scene.is_last_round:
        label, icon, act = _("Time for a rest"), "icon:moon-stars-fill", "rest"
    return green_button(label, icon, act)
