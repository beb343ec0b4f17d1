"""From a finished save to its entry, and from there to the database.

The save is the one write that an ending needs. Each step after it can be repeated, and is.
"""

from collections.abc import Callable
from dataclasses import replace

from lapboard.files.backup import FinishedGame
from lapboard.files.history import Entry
from lapboard.files.limits import LARGEST_NUMBER
from lapboard.files.save import Save
from lapboard.match import Match
from lapboard.practice.standings import result_of
from lapboard_ui.kit.timers import Script, Work
from lapboard_ui.storage.history import history
from lapboard_ui.storage.history.archive import Archive, in_groups, save_in
from lapboard_ui.storage.history.history import History
from lapboard_ui.storage.history.nights import Nights
from lapboard_ui.storage.library import KEY, Library
from lapboard_ui.storage.store import Store


class Filing:
    """`is_due` says that a game may be waiting for the database."""

    def __init__(
        self, store: Store, library: Library, entries: History, nights: Nights, archive: Archive
    ) -> None:
        self._store = store
        self._library = library
        self._history = entries
        self._nights = nights
        self._archive = archive
        self.is_due = True

    def with_result(self, save: Save, match: Match) -> Save:
        result = result_of(save, match)
        night = result.night
        if night and self._nights.is_closed(night.night):
            night = None
        night = night and night._replace(gone=self._nights.gone_from(night.night))
        order, newest = result.order, self._history.totals().newest
        # A minute on, because stickers tell by the minute which game earned them.
        order = order if order > newest else min(newest + 60, LARGEST_NUMBER)
        return replace(save, result=result._replace(order=order, night=night))

    def enter(self, save: Save) -> None:
        self._history.add(Entry.of(save))
        self.is_due = True

    def catch_up(self) -> None:
        """For endings that were cut off before their entry was stored."""
        finished = self._library.finished()
        counted = self._history.totals().ids() if finished else ()
        for save in finished:
            if Entry.of(save).id not in counted:
                self.enter(save)

    def has_ended_elsewhere(self, save: Save) -> bool:
        """Another tab may have filed it already."""
        is_gone = not save.finished and self._store.has_vanished(KEY + save.id)
        return is_gone and any(entry.save == save.id for entry in self._history.newest_first())

    def to_the_database(self, open_save: Callable[[], str | None]) -> Script:
        """The open game also stays where it is, because a reload looks for it there."""
        for saves in in_groups(self._library.finished()):
            stored = {save.id: self._library.text_of(save.id) for save in saves}
            games = list(map(FinishedGame.of, saves))
            if not (yield from self._archive.keep({game.id: game.text for game in games})):
                self._keep_in_storage()
                return
            by_month: dict[str, list[str]] = {}
            for save, game in zip(saves, games, strict=True):
                self._history.add(game.entry)
                is_unchanged = self._store.read_stored(KEY + save.id) == stored[save.id]
                if is_unchanged and save.id != open_save():
                    by_month.setdefault(game.entry.month, []).append(KEY + save.id)
            for month, keys in by_month.items():
                self._store.make_way(keys, wanted=history.KEY + month)
            yield None

    def recover_entries(self) -> Script:
        """Those of a damaged month, from the saves in the database."""
        counted = self._history.totals().ids()
        missing = [key for key in (yield from self._archive.keys()) if key not in counted]
        for keys in in_groups(missing):
            for key, text in ((yield from self._archive.read(keys)) or {}).items():
                if save := save_in(text, key):
                    self._history.add(Entry.of(save))
            yield 0

    def _keep_in_storage(self) -> None:
        """In today's format, so that they are not migrated again at every start."""
        for save in self._library.finished():
            if '"result":' not in (self._library.text_of(save.id) or ""):
                self._store.try_write(KEY + save.id, FinishedGame.of(save).text)

    def save_of(self, entry: Entry) -> Work[Save | None]:
        """None if its moves are not to be had. They are not checked."""
        for save in self._library.finished():
            if Entry.of(save).id == entry.id:
                return self._library.reseated(save)
        texts = (yield from self._archive.read([entry.id])) if entry.save else None
        filed = save_in((texts or {}).get(entry.id, ""), entry.id)
        return filed and self._library.reseated(filed)
