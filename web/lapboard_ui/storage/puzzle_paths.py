"""Each person's progress with each game's puzzles."""

from collections.abc import Iterator
from contextlib import suppress

from lapboard.errors import Refusal
from lapboard.files.puzzle_path import PuzzlePath
from lapboard_ui.storage.store import Store

KEY = "puzzles:"


class PuzzlePaths:
    def __init__(self, store: Store) -> None:
        self._store = store

    def stored(self) -> Iterator[PuzzlePath]:
        for name in self._store.names(KEY):
            with suppress(Refusal):
                yield PuzzlePath.from_json(self._store.read_object(KEY + name))

    def of(self, person_id: str | None, game_id: str) -> PuzzlePath:
        fresh = PuzzlePath(person_id or "", game_id)
        with suppress(Refusal):
            return PuzzlePath.from_json(self._store.read_object(KEY + fresh.id))
        return fresh

    def joined(self, path: PuzzlePath) -> PuzzlePath:
        return self.of(path.person, path.game).joined(path)

    def add(self, path: PuzzlePath) -> None:
        self._store.write(KEY + path.id, self.joined(path).to_json())

    def forget(self, person_id: str) -> None:
        for game_id in self._store.names(f"{KEY}{person_id}:"):
            self._store.remove(f"{KEY}{person_id}:{game_id}")
