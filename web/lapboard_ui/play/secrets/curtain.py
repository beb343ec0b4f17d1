"""The curtain between two people."""

from lapboard.files.save import Seat
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Html, classes, div, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import control, without_holding


def curtain(number: int, seat: Seat) -> Html:
    name = name_of(seat)
    lift = control(
        classes("curtain-lift", shows_how=seat.help == "full"),
        avatar(seat),
        # No hand here: a child would take it for the one that shows her the way.
        seat.help != "full" and picture("icon:fingerprint-bold", "hold-mark"),
        act="lift-curtain",
        arg=number,
        hold=True,
        guard=True,
        data_focus=True,
        aria_labelledby="curtain-words",
    )
    words = span(
        "curtain-words",
        span("curtain-name", name),
        span("curtain-how", _("Press and hold the picture")),
        id="curtain-words",
    )
    label = _("Lift the curtain for {name}", name=name)
    by_tap = without_holding(label, act="lift-curtain", arg=number, guard=True, id="lift-by-tap")
    return div("curtain", lift, words, by_tap, id=f"curtain-{number}", act="curtain", arg="")
