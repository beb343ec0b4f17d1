"""Runs of wins or losses against computer players, and the level that would suit better."""

from collections.abc import Sequence

from lapboard.files.save import Save
from lapboard.seats import LEVELS
from lapboard_ui.storage.store import Store

_WINS_IN_A_RUN = 3


class Runs:
    """One run for each game. It ends when the people or the computer players change."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def count(self, save: Save, winners: Sequence[int]) -> None:
        if save.marks or not _levels(save):
            return
        step = 1 if any(save.seats[seat].level is None for seat in winners) else -1
        length = self._length(save)
        length = length + step if length * step > 0 else step
        run = {"table": _table(save), "length": length, "save": save.id}
        self._store.write(_key(save), run)

    def better_level(self, save: Save) -> str | None:
        """For the game that has just made a run long enough, or longer."""
        if self._store.read_object(_key(save)).get("save") != save.id or not _levels(save):
            return None
        length, rungs = self._length(save), list(map(LEVELS.index, _levels(save)))
        if length >= _WINS_IN_A_RUN and min(rungs) + 1 < len(LEVELS):
            return LEVELS[min(max(rungs) + 1, len(LEVELS) - 1)]
        # Against more computer players, losing is more usual.
        if -length >= _WINS_IN_A_RUN - 1 + len(rungs) and max(rungs) > 0:
            return LEVELS[max(min(rungs) - 1, 0)]
        return None

    def _length(self, save: Save) -> int:
        """Wins count up, and losses down."""
        run = self._store.read_object(_key(save))
        length = run.get("length")
        return length if isinstance(length, int) and run.get("table") == _table(save) else 0


def _key(save: Save) -> str:
    return f"run:{save.record.game}"


def _levels(save: Save) -> list[str]:
    return [seat.level for seat in save.seats if seat.level]


def _table(save: Save) -> list[str]:
    return sorted(seat.level or seat.person or seat.avatar for seat in save.seats)
