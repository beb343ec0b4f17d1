"""A game's box, as it stands on the shelf and on the set-up screen."""

from lapboard_ui.art import picture
from lapboard_ui.html import Html, join, span
from lapboard_ui.i18n import _
from lapboard_ui.tables import find_box
from lapboard_ui.widgets import spoken_only


def box_front(game_id: str) -> Html:
    box = find_box(game_id)
    facts = span(
        "box-facts",
        span("", picture("icon:users-fill"), box.players, aria_hidden=True),
        span("", picture("icon:cake-fill"), f"{box.from_age}+", aria_hidden=True),
        spoken_only(
            _("Players: {players}. From age {age}.", players=box.players, age=box.from_age)
        ),
    )
    return join(
        span("box-cover", box.cover(), aria_hidden=True),
        span("box-label", span("box-title", _(box.title)), facts),
    )
