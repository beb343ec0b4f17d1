"""Each person's progress with each game's puzzles."""

from lapboard.files.puzzle_path import PuzzlePath
from lapboard_ui.storage.records import Records
from lapboard_ui.storage.removals import Removals
from lapboard_ui.storage.store import Store


class PuzzlePaths:
    def __init__(self, store: Store, removals: Removals) -> None:
        self._removals = removals
        self.records = Records(store, "path:", PuzzlePath.from_json)

    def of(self, person_id: str | None, game_id: str) -> PuzzlePath:
        """With the progress of those who were joined into this person."""
        path = PuzzlePath(person_id or "", game_id)
        joined = [old for old, new in self._removals.joins().items() if new == person_id]
        for who in (path.person, *joined):
            if stored := self.records.find(PuzzlePath(who, game_id).id):
                path = path.joined(stored)
        return path

    def add(self, path: PuzzlePath) -> None:
        self.records.add(path)
