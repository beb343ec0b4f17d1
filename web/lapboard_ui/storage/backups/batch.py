"""Writes that stand or fall together."""

from lapboard.errors import Refusal
from lapboard_ui.storage.store import Store


class Batch:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._done: list[tuple[str, str | None, str | None]] = []

    def write(self, key: str, text: str) -> None:
        before = self._store.read_stored(key)
        if not self._store.try_write(key, text):
            raise no_room()
        self._done.append((key, before, text))

    def remove(self, key: str) -> None:
        self._done.append((key, self._store.read_stored(key), None))
        self._store.remove(key)

    def undo(self) -> None:
        """What another tab has written since stays."""
        for key, before, after in reversed(self._done):
            if self._store.read_stored(key) != after:
                continue
            if before is None:
                self._store.remove(key)
            else:
                self._store.try_write(key, before)


def no_room() -> Refusal:
    return Refusal("no-room", "storage refused the import")
