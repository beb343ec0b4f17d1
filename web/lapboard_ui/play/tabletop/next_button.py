"""The green button that ends a round's result, the same on every table."""

from typing import Any

from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Html, join
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import control, green_button
from lapboard_ui.play.tabletop.scene import Scene


def next_button(
    scene: Scene[Any], label: str, icon: str = "icon:play-fill", act: str = "next"
) -> Html:
    """After the timer's last round it leads to the rest instead. A gift may lie beside it."""
    if scene.is_last_round:
        label, icon, act = _("Time for a rest"), "icon:moon-stars-fill", "rest"
    # The hand shows the last control that is suggested, so the gift is opened first.
    return join(green_button(label, icon, act), [_gift(scene, seat) for seat in scene.gifts[:1]])


def _gift(scene: Scene[Any], seat: int) -> Html:
    return control(
        "button gift beckon",
        avatar(scene.seats[seat]),
        picture("emoji:wrapped-gift"),
        act="gift",
        arg=seat,
        guard=True,
        data_focus=True,
        aria_label=_("Something for {name}'s garden", name=scene.name(seat)),
    )
