"""The curtain between two people."""

from lapboard.save import Seat
from lapboard_ui.art import avatar, name_of, picture
from lapboard_ui.html import Html, div, span
from lapboard_ui.i18n import _
from lapboard_ui.widgets import control


def curtain(number: int, seat: Seat) -> Html:
    name = name_of(seat)
    lift = control(
        "curtain-lift",
        span("hold-ring", avatar(seat), picture("emoji:backhand-index-pointing-up", "hold-hand")),
        span(
            "curtain-words",
            span("curtain-name", name),
            span("curtain-how", _("Press and hold")),
        ),
        act="lift-curtain",
        arg=number,
        hold=True,
        guard=True,
        data_focus=True,
    )
    return div("curtain", lift, id=f"curtain-{number}")
