"""Looking through a person's latest games, for missed wins and for slips."""

from collections.abc import Callable, Container
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.files.puzzle_path import GAMES_STUDIED, PuzzlePath
from lapboard.files.save import Save
from lapboard.practice.puzzles import missed_win
from lapboard.practice.review import Review
from lapboard.replay import Timeline
from lapboard.slices import Thinking
from lapboard_ui.kit.timers import Script
from lapboard_ui.storage.household import Household


class _Game(NamedTuple):
    """A finished one, by the id under which a path knows it."""

    id: str
    save: Save
    timeline: Timeline
    seat: int


def collect_missed_wins(home: Household, path: PuzzlePath) -> Script:
    def study(game: _Game) -> Thinking[PuzzlePath]:
        missed = yield from missed_win(game.timeline, game.seat, game.save)
        return path.with_missed({game.id: missed})

    return _study_each(home, path, path.missed, study)


def collect_slips(home: Household, path: PuzzlePath) -> Script:
    def study(game: _Game) -> Thinking[PuzzlePath]:
        slips = yield from Review(game.timeline, game.save).slips(game.seat)
        return path.with_slips({game.id: tuple(slip.reason for slip in slips)})

    return _study_each(home, path, path.slips, study)


def _study_each(
    home: Household,
    path: PuzzlePath,
    known: Container[str],
    study: Callable[[_Game], Thinking[PuzzlePath]],
) -> Script:
    for entry in list(islice(home.history.newest_first(), GAMES_STUDIED)):
        people = [None if seat.level else seat.person for seat in home.family.seated(entry.seats)]
        is_due = path.person in people and entry.game == path.game and entry.save not in known
        if is_due and (save := (yield from home.filing.save_of(entry))):
            with suppress(Refusal):
                timeline = yield from Timeline.in_slices(save.record)
                game = _Game(entry.save or save.id, save, timeline, people.index(path.person))
                home.family.puzzles.add((yield from study(game)))
                yield 0
