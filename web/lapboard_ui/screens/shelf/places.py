"""A box in its place: who won it last, its stickers, and why it may not suit those who play."""

from collections.abc import Sequence

from lapboard.files.edited import Person
from lapboard.files.save import Seat
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Html, classes, div, span
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.box import Box
from lapboard_ui.screens.boxes import box_front
from lapboard_ui.storage.family import has_child
from lapboard_ui.tables import find_box


def box_place(
    game_id: str,
    playing: Sequence[Seat] = (),
    champions: Sequence[Seat] = (),
    family: Sequence[Person] = (),
) -> Html:
    box = find_box(game_id)
    earned = {key for person in family for key in person.stickers}
    stickers = [picture(sticker.picture) for key, sticker in box.stickers.items() if key in earned]
    objection = _objection(box, playing)
    button = control(
        classes("box", f"game-{game_id}", unsuited=objection),
        box_front(game_id, len(playing)),
        span("box-stickers", stickers),
        bool(champions) and _champions(champions),
        objection and span("box-tag", objection),
        act="game",
        arg=game_id,
        data_game=game_id,
    )
    return div("box-place", button)


def _objection(box: Box, playing: Sequence[Seat]) -> str:
    if len(playing) > box.seats[-1]:
        return _("Too many players")
    return _("For older players") if has_child(playing) and box.needs_reading else ""


def _champions(seats: Sequence[Seat]) -> Html:
    label = _("Last won by {name}", name=listed(map(name_of, seats)))
    crown = picture("emoji:crown", "winner-crown")
    faces = [span("champion", crown, avatar(seat)) for seat in seats]
    return span("champions", faces, role="img", aria_label=label, vars={"count": len(seats)})
