"""The saved games."""

from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.games import GAME_IDS
from lapboard.reading import parse_json
from lapboard.save import Save
from lapboard_ui.store import Store

KEY = "save:"
FINISHED_GAMES_KEPT = 12


class Unreadable(NamedTuple):
    """A save that is damaged or too new. It stays in storage exactly as it is."""

    id: str
    refusal: Refusal


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_seen: dict[str, str | None] = {}
        self._unplayable: dict[str, Refusal] = {}

    def text_of(self, save_id: str) -> str | None:
        return self._store.read(KEY + save_id)

    def read(self, save_id: str) -> Save:
        if save_id in self._unplayable:
            raise self._unplayable[save_id]
        save = Save.from_json(parse_json(self.text_of(save_id) or ""))
        if save.record.game not in GAME_IDS:
            raise Refusal("unknown-game", "unknown game '{game}'", game=save.record.game)
        if save.id != save_id:
            raise Refusal("wrong-id", "the save's id is not the one it is stored under")
        return save

    def contents(self) -> tuple[list[Save], list[Unreadable]]:
        """Newest first. Moves are checked only when a game is opened."""
        saves, unreadable = [], []
        for save_id in self._store.names(KEY):
            try:
                saves.append(self.read(save_id))
            except Refusal as refusal:
                unreadable.append(Unreadable(save_id, refusal))
        return sorted(saves, key=lambda save: -save.updated), unreadable

    def set_aside(self, save_id: str, refusal: Refusal) -> None:
        self._unplayable[save_id] = refusal

    def take_over(self, save_id: str) -> None:
        """From now on, a write that is not ours means that another tab has the game."""
        self._last_seen[save_id] = self._store.read_stored(KEY + save_id)

    def changed_elsewhere(self, save_id: str) -> bool:
        stored = self._store.read_stored(KEY + save_id)
        return stored is not None and stored != self._last_seen.get(save_id)

    def keep(self, save: Save) -> bool:
        """Write a save, unless another tab has changed it."""
        if self.changed_elsewhere(save.id):
            self._store.forget_unsaved(KEY + save.id)
            return False
        self._store.write(KEY + save.id, save.to_json())
        if save.finished or self._store.failing:
            self._prune(sparing=save.id)
        self.take_over(save.id)
        return True

    def delete(self, save_id: str) -> None:
        self._store.remove(KEY + save_id)
        self._unplayable.pop(save_id, None)
        self._store.retry()

    def _prune(self, sparing: str) -> None:
        saves = self.contents()[0]
        finished = [save.id for save in saves if save.finished and save.id != sparing]
        while finished and (len(finished) >= FINISHED_GAMES_KEPT or self._store.failing):
            self.delete(finished.pop())
