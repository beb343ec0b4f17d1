"""Games that were deleted, for as long as they can be brought back."""

from dataclasses import replace

from lapboard.errors import Refusal
from lapboard.files.edited import GAME, Removal
from lapboard.files.save import Save
from lapboard_ui.storage import library
from lapboard_ui.storage.library import Library, parse_save
from lapboard_ui.storage.removals import Removals
from lapboard_ui.storage.store import Store

KEY = "deleted:"


def is_covered(save: Save, removal: Removal) -> bool:
    has_gone_on = save.finished or len(save.record.moves) > removal.moves
    return removal.target == save.id and not has_gone_on


class DeletedGames:
    """Its removal says that a game is deleted. `tidy` puts its text where that says."""

    def __init__(self, store: Store, games: Library, removals: Removals) -> None:
        self._store = store
        self._library = games
        self._removals = removals

    def stored(self) -> dict[str, Save | None]:
        """By id. One that can't be read is None."""
        return {save_id: self._read(KEY, save_id) for save_id in self._store.names(KEY)}

    def delete(self, save_id: str) -> None:
        if text := self._library.text_of(save_id):
            save = self._read(library.KEY, save_id)
            self._store.write_text(KEY + save_id, text)
            removal = self._removals.new(GAME, save_id, moves=len(save.record.moves) if save else 0)
            # A clock that is far behind must not use up the days.
            at = max(removal.at, save.updated if save else 0)
            self._removals.records.add(removal._replace(at=at))
        self._library.forget(save_id)

    def bring_back(self, save_id: str) -> None:
        deleted = self._read(KEY, save_id)
        if deleted and self._library.text_of(save_id):
            self._library.add(replace(deleted, id=self._store.new_id()))
        self._removals.undo(GAME, save_id)
        self.tidy()

    def is_deleted(self, save: Save) -> bool:
        removal = self._removals.of(GAME, save.id)
        return removal is not None and is_covered(save, removal)

    def tidy(self) -> None:
        for save in filter(self.is_deleted, self._library.as_stored()[0]):
            self._store.write_text(KEY + save.id, self._library.text_of(save.id) or "")
            if not self._store.failing:
                self._library.forget(save.id)
        for save_id in self._store.names(KEY):
            removal = self._removals.of(GAME, save_id)
            if not removal and not self._library.text_of(save_id):
                self._store.write_text(library.KEY + save_id, self._store.read(KEY + save_id) or "")
            is_spent = removal is None or not self._removals.days_left(removal)
            if is_spent and not self._store.failing:
                self._store.remove(KEY + save_id)

    def _read(self, prefix: str, save_id: str) -> Save | None:
        found = parse_save(save_id, self._store.read(prefix + save_id) or "")
        return None if isinstance(found, Refusal) else found
