"""Adding a backup's games to those of this device."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

from lapboard.errors import Refusal
from lapboard.files.backup import Backup, FinishedGame
from lapboard.files.fields import as_json
from lapboard.files.history import Entry
from lapboard.files.long_json import Progress
from lapboard.files.save import Save, fingerprint
from lapboard_ui.kit.timers import Work
from lapboard_ui.storage import deleted_games, library
from lapboard_ui.storage.backups import copies
from lapboard_ui.storage.backups.batch import Batch
from lapboard_ui.storage.history.archive import in_groups
from lapboard_ui.storage.household import Household


class GameMerging:
    """`fates` counts what became of the games."""

    def __init__(self, home: Household, backup: Backup, batch: Batch, fates: Counter[str]) -> None:
        self._home = home
        self._backup = backup
        self._batch = batch
        self._fates = fates
        self._offered = {game.id: game for game in backup.finished}
        self._unfiled: list[FinishedGame] = []
        self._by_deal: dict[tuple[str, str], list[Entry]] = {}
        self._new_ids: set[str] = set()

    def file_moves(self, progress: Progress) -> Work[None]:
        """Into the database, where they are unseen until their entries are stored."""
        for some in in_groups(self._backup.finished, progress):
            texts = {game.id: game.text for game in some}
            if self._unfiled or not (yield from self._home.archive.keep(texts)):
                self._unfiled += some

    def keep_unfiled(self) -> Work[None]:
        """Where there is no database. Once, however often the file is imported."""
        at_hand = {Entry.of(save).id for save in self._home.library.finished()}
        for game in self._unfiled:
            if game.id not in at_hand:
                self._put(game.save, self._free_id(game.save))
            yield None

    def note_entries(self, here: Sequence[Entry], offered: Sequence[Entry]) -> Work[None]:
        for entry in (*here, *offered):
            self._by_deal.setdefault(copies.deal_of_entry(entry), []).append(entry)
            yield None
        offered_ids = {entry.id for entry in offered}
        self._new_ids = offered_ids - {entry.id for entry in here}
        self._fates.update(added=len(self._new_ids), known=len(offered_ids - self._new_ids))
        yield None

    def finish_copies(self) -> Work[None]:
        """A game that has ended is unfinished nowhere, nor can it be brought back as such."""
        home = self._home
        for save in home.library.as_stored()[0]:
            if save.finished or not (entry := (yield from self._ending_of(save, may_guess=False))):
                continue
            self._batch.remove(library.KEY + save.id)
            if entry.id in self._new_ids:
                self._new_ids.remove(entry.id)
                self._fates.update(continued=1, added=-1)
        for save_id, deleted in home.deleted_games.stored().items():
            if deleted and (yield from self._ending_of(deleted, may_guess=False)):
                self._batch.remove(deleted_games.KEY + save_id)

    def take_unfinished(self) -> Work[None]:
        for save in self._backup.saves:
            has_ended = yield from self._ending_of(save, may_guess=True)
            self._fates["known" if has_ended else (yield from self._take(save))] += 1
            yield None

    def _take(self, save: Save) -> Work[str]:
        games, deleted = self._home.library, self._home.deleted_games
        here = [known for known in games.as_stored()[0] if not known.finished]
        for known in here:
            if copies.is_continued_by(save, known) and (yield from games.holds(known)):
                return "known"
        earlier = next((old for old in here if copies.is_earlier_copy(old, save)), None)
        save_id = earlier.id if earlier else self._free_id(save, self._ids_in_use(save))
        if deleted.is_deleted(replace(save, id=save_id)):
            return "deleted"
        self._put(replace(save, updated=min(save.updated, self._home.store.now())), save_id)
        return "continued" if earlier else "added" if save_id == save.id else "copied"

    def _ids_in_use(self, save: Save) -> set[str]:
        """By copies that went another way, and have ended or were deleted here."""
        ended = {entry.save for entry in self._by_deal.get(copies.deal_of_save(save), ())}
        deleted = self._home.deleted_games.stored().get(save.id)
        is_akin = deleted and (
            copies.is_continued_by(deleted, save) or copies.is_continued_by(save, deleted)
        )
        return ended | {save.id} if deleted and not is_akin else ended

    def _free_id(self, save: Save, in_use: Collection[str] = ()) -> str:
        """A second copy gets the same id each time, so that deleting it lasts."""
        for key in (save.id, fingerprint(save)):
            if key not in in_use and self._home.library.text_of(key) is None:
                return key
        return self._home.store.new_id()

    def _put(self, save: Save, save_id: str) -> None:
        self._batch.write(library.KEY + save_id, as_json(replace(save, id=save_id).to_json()))

    def _ending_of(self, save: Save, may_guess: bool) -> Work[Entry | None]:
        """Where an entry's moves are gone, a guess may skip a game but never erase one."""
        for entry in self._by_deal.get(copies.deal_of_save(save), ()):
            offered = self._offered.get(entry.id)
            whole = offered.save if offered else (yield from self._home.filing.save_of(entry))
            is_guessed = not whole and may_guess and copies.seems_to_end(entry, save)
            if is_guessed or (whole and (yield from _ends(save, whole))):
                return entry
        yield None
        return None


def _ends(save: Save, whole: Save) -> Work[bool]:
    try:
        return copies.is_continued_by((yield from copies.without_undoable_moves(save)), whole)
    except Refusal:
        return False
