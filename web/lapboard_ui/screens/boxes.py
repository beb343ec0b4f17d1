"""A game's box, and how long it has lain on the shelf."""

from collections.abc import Iterable

from lapboard.files.save import Save
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, join, span
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.widgets import spoken_only
from lapboard_ui.play.tabletop.box import Box
from lapboard_ui.tables import find_box


def box_front(game_id: str, people: int = 0) -> Html:
    box = find_box(game_id)
    facts = span(
        "box-facts",
        span("", picture("icon:users-fill"), box.players, aria_hidden=True),
        span("", picture("icon:cake-fill"), f"{box.from_age}+", aria_hidden=True),
        bool(people) and _duration(box, people),
        spoken_only(
            _("Players: {players}. From age {age}.", players=box.players, age=box.from_age)
        ),
    )
    return join(
        span("box-cover", box.cover(), aria_hidden=True, data_aim=True),
        span("box-label", span("box-title", _(box.title)), facts),
    )


def _duration(box: Box, people: int) -> Child:
    always, for_each_seat = box.minutes
    minutes = always + for_each_seat * box.seats_for(people)
    return (
        span("", picture("icon:clock-fill"), f"{minutes}′", aria_hidden=True),
        spoken_only(ngettext("About {n} minute.", "About {n} minutes.", minutes)),
    )


def youngest_box(games: Iterable[str]) -> str:
    return min(games, key=lambda game_id: find_box(game_id).from_age)


_DAY = 24 * 60 * 60 * 1000


def age_of(save: Save, now: float) -> str:
    days = int(now - save.updated) // _DAY
    if days < 1:
        return _("Recently")
    return ngettext("{n} day ago", "{n} days ago", days)
