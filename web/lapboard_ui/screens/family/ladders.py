"""The rivals of each game, as a ladder to climb."""

from lapboard.files.edited import Person
from lapboard.games import GAME_IDS
from lapboard.seats import LEVELS
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.feats import levels_beaten
from lapboard_ui.storage.rivals import computer_seat
from lapboard_ui.tables import find_box


def ladders(person: Person) -> Html:
    return tag("ul", [_ladder(person, game_id) for game_id in GAME_IDS], cls="ladders")


def _ladder(person: Person, game_id: str) -> Html:
    """The person stands on the rung of the strongest rival whom they have beaten."""
    box, beaten = find_box(game_id), levels_beaten(person, [game_id])
    rivals = {level: computer_seat((), level) for level in reversed(LEVELS)}
    highest = next((level for level in rivals if level in beaten), None)
    climber = span("climber", avatar(seat_for(person)))
    rungs = [
        span(
            classes("rung", beaten=level in beaten),
            avatar(rival, "sad" if level in beaten else "calm"),
            level in beaten and span("tick", picture("icon:check-bold")),
            level == highest and climber,
        )
        for level, rival in rivals.items()
    ]
    foot = span("rung foot", picture(box.emblem, "emblem"), highest is None and climber)
    names = listed(name_of(rivals[level]) for level in LEVELS if level in beaten)
    label = _("Has beaten {names}", names=names) if beaten else _("Not yet")
    ladder = div("ladder", rungs, foot, role="img", aria_label=label)
    return tag("li", ladder, span("note", _(box.title)))
