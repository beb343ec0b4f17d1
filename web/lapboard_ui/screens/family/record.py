"""What a person has done: wins, rivals beaten, puzzles solved and stickers."""

from lapboard.files.edited import Person
from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, div, span, tag
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.screens.family.ladders import ladders
from lapboard_ui.screens.results import solved_words
from lapboard_ui.screens.stickers import all_stickers, earned_by, stuck_on
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.history.figures import Tally
from lapboard_ui.storage.household import Household
from lapboard_ui.tables import find_box


def record_of(person: Person, home: Household) -> Html:
    tally = home.figures().tally(person.id)
    games = [line for game_id in GAME_IDS if (line := _game(person, game_id, tally, home.family))]
    stickers = [stuck_on(all_stickers()[key]) for key in earned_by(person, home)]
    cups = len(home.nights.cups()[person.id])
    return div(
        "record",
        ladders(person),
        tag("ul", games) if games else span("note", _("No games finished yet")),
        bool(cups)
        and span("record-line", picture("art:cup"), ngettext("{n} cup", "{n} cups", cups)),
        bool(stickers) and div("new-stickers", stickers),
    )


def _game(person: Person, game_id: str, tally: Tally, family: Family) -> Html | None:
    played, solved = (
        tally.played.get(game_id, 0),
        sum(family.puzzles.of(person.id, game_id).solved),
    )
    if not (played or solved):
        return None
    box, wins = find_box(game_id), tally.wins.get(game_id, 0)
    result = _("{game}: won {wins} of {played}", game=_(box.title), wins=wins, played=played)
    words = div(
        "record-words",
        span("field-label", result if played else _(box.title)),
        bool(solved) and span("note", picture("icon:puzzle-piece-fill"), solved_words(solved)),
    )
    return tag("li", picture(box.emblem, "emblem"), words, cls="record-line")
