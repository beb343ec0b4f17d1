"""The seats of a game that is being set up."""

from collections.abc import Sequence

from lapboard.files.save import Seat
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Html, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import button, control
from lapboard_ui.screens.setup.seat_picker import seat_badge


def seat_cards(seats: Sequence[Seat], counts: Sequence[int]) -> Html:
    removable = len(seats) > counts[0]
    cards = [_seat_card(number, seat, removable) for number, seat in enumerate(seats)]
    if len(seats) < counts[-1]:
        plus = span("avatar", picture("icon:plus-bold"))
        add = control("seat-card add", plus, span("name", _("Add a player")), act="add-seat")
        cards.append(tag("li", add))
    return tag("ul", cards, cls="seat-cards")


def _seat_card(number: int, seat: Seat, removable: bool) -> Html:
    name = name_of(seat)
    card = control(
        "seat-card", avatar(seat), span("name", name), seat_badge(seat), act="seat", arg=number
    )
    label = _("Take {name} out of this game", name=name)
    remove = button(label, "icon:x-bold", act="remove-seat", arg=number, style="round quiet")
    return tag("li", card, removable and remove)
