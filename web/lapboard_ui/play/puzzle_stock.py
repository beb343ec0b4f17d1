"""Puzzles got ready ahead of the tap that asks for them."""

from contextlib import suppress
from itertools import islice

from lapboard.errors import Refusal
from lapboard.files.record import Record
from lapboard.practice.puzzles import make_puzzle, missed_win
from lapboard.replay import Timeline
from lapboard.slices import Thinking
from lapboard_ui.kit.timers import Script
from lapboard_ui.storage.household import Household

_LATEST_GAMES = 12

_Which = tuple[int, int]


class PuzzleStock:
    """Work that was broken off is taken up where it stopped."""

    def __init__(self, game_id: str) -> None:
        self._game_id = game_id
        self._under_way: dict[_Which, Thinking[None]] = {}
        self._made: dict[_Which, Record] = {}

    def get(self, level: int, seed: int) -> Thinking[Record]:
        # Not `yield from`, which would end the work along with whoever waits for it.
        for _ in self._under_way.setdefault((level, seed), self._make(level, seed)):
            yield
        return self._made[level, seed]

    def _make(self, level: int, seed: int) -> Thinking[None]:
        self._made[level, seed] = (yield from make_puzzle(self._game_id, level, seed)).record


def collect_missed_wins(home: Household, person: str | None, game_id: str) -> Script:
    """From those of the latest games that are the person's, and have not been searched yet."""
    paths = home.family.puzzles
    for entry in list(islice(home.history.newest_first(), _LATEST_GAMES)):
        people = [None if seat.level else seat.person for seat in home.family.seated(entry.seats)]
        is_theirs = person is not None and person in people and entry.game == game_id
        is_due = is_theirs and entry.save not in paths.of(person, game_id).missed
        if is_due and (save := (yield from home.filing.save_of(entry))):
            with suppress(Refusal):
                timeline = yield from Timeline.in_slices(save.record)
                found = yield from missed_win(timeline, people.index(person))
                paths.add(paths.of(person, game_id).with_missed({entry.save or save.id: found}))
                yield 0
