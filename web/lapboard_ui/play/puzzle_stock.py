"""Puzzles got ready ahead of the tap that asks for them."""

from lapboard.files.record import Record
from lapboard.practice.puzzles import make_puzzle, missed_win
from lapboard.thinking import Thinking
from lapboard_ui.kit.timers import Script
from lapboard_ui.storage.library import Library
from lapboard_ui.storage.puzzle_paths import PuzzlePaths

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


def collect_missed_wins(
    library: Library, paths: PuzzlePaths, person: str | None, game_id: str
) -> Script:
    """From the person's finished games that have not been searched yet."""
    for save in library.contents()[0]:
        people = [None if seat.level else seat.person for seat in save.seats]
        is_theirs = person is not None and person in people and save.record.game == game_id
        path = paths.of(person, game_id)
        is_due = is_theirs and save.finished and save.id not in path.missed
        if is_due and (timeline := (yield from library.timeline(save))):
            found = yield from missed_win(timeline, people.index(person))
            paths.add(path.with_missed({save.id: found}))
            yield 0
