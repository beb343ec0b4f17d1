"""The one or two things that a person most often misses, each leading to puzzles."""

from collections.abc import Iterator
from itertools import chain

from lapboard.files.edited import Person
from lapboard.files.puzzle_path import PuzzlePath
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, div, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.timers import Script
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.practice import Weakness
from lapboard_ui.storage.household import Household
from lapboard_ui.tables import find_box, puzzle_words

_OFTEN = 2
_MOST_SHOWN = 2


def look_for_weaknesses(person: Person, home: Household) -> Script:
    # It brings the coach and the puzzles with it, which the start can do without.
    from lapboard_ui.play.studying import collect_slips

    for path in _paths(person, home):
        yield from collect_slips(home, path)


def weaknesses_of(person: Person, home: Household) -> Child:
    counted = chain.from_iterable(map(_counted, _paths(person, home)))
    often = sorted((it for it in counted if it[0] >= _OFTEN), reverse=True)
    buttons = [
        control(
            "button",
            picture(find_box(game_id).emblem),
            span("label", _(weakness.name)),
            picture("icon:puzzle-piece-fill"),
            act="drill",
            arg=f"{game_id} {weakness.theme}",
        )
        for _count, game_id, weakness in often[:_MOST_SHOWN]
    ]
    heading = span("field-label", _("Most often missed. Practise it:"))
    return bool(buttons) and div("nook weaknesses", heading, buttons)


def _paths(person: Person, home: Household) -> list[PuzzlePath]:
    """A person with full help is only ever praised."""
    games = () if person.help == "full" else home.settings.shelved_games()
    return [home.family.puzzles.of(person.id, it) for it in games if find_box(it).puzzle_task]


def _counted(path: PuzzlePath) -> Iterator[tuple[int, str, Weakness]]:
    reasons = list(chain(*path.slips.values()))
    for weakness in puzzle_words(path.game).weaknesses if reasons else ():
        yield sum(map(reasons.count, weakness.reasons)), path.game, weakness
