"""All that this device keeps for its family."""

from collections.abc import Iterator
from typing import Any

from lapboard.files.backup import Backup
from lapboard_ui.kit.device import Device
from lapboard_ui.storage import deleted_games, library
from lapboard_ui.storage.deleted_games import DeletedGames
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.history.archive import Archive
from lapboard_ui.storage.history.figures import Figures
from lapboard_ui.storage.history.filing import Filing
from lapboard_ui.storage.history.history import History
from lapboard_ui.storage.history.nights import Nights
from lapboard_ui.storage.library import Library
from lapboard_ui.storage.lineups import Lineups
from lapboard_ui.storage.lock_code import LockCode
from lapboard_ui.storage.play_time import PlayTime
from lapboard_ui.storage.records import Records
from lapboard_ui.storage.removals import Removals
from lapboard_ui.storage.rule_sets import RuleSets
from lapboard_ui.storage.settings import Settings
from lapboard_ui.storage.store import Store


class Household:
    def __init__(self, device: Device, store: Store, settings: Settings) -> None:
        self.store = store
        self.settings = settings
        self.removals = Removals(store)
        self.family = Family(store, self.removals)
        self.rule_sets = RuleSets(store, self.removals)
        self.library = Library(store, self.family, self.removals)
        self.deleted_games = DeletedGames(store, self.library, self.removals)
        self.lineups = Lineups(store, self.family)
        self.history = History(store, self.removals)
        self.nights = Nights(store, self.family, self.history)
        self.archive = Archive(device)
        self.filing = Filing(store, self.library, self.history, self.nights, self.archive)
        self.time = PlayTime(store)
        self.code = LockCode(store, settings)

    def figures(self) -> Figures:
        return Figures(self.history, self.family)

    @property
    def records(self) -> dict[str, Records[Any]]:
        """By their field in a backup. People come before what refers to them."""
        return {
            "family": self.family.records,
            "removals": self.removals.records,
            "earlier": self.history.earlier,
            "rule_sets": self.rule_sets.records,
            "puzzles": self.family.puzzles.records,
            "gardens": self.family.gardens.records,
            "nights": self.nights.plans,
            "history": self.history.volumes,
        }

    def add_records(self, backup: Backup) -> None:
        for field, records in self.records.items():
            for record in getattr(backup, field):
                records.add(record)

    def can_make_room(self, sparing: str | None) -> bool:
        return any(map(self.store.can_rewrite, self._dispensable(sparing)))

    def make_room(self, sparing: str | None) -> None:
        """Until all that is unsaved fits."""
        for key in list(self._dispensable(sparing)):
            if self.store.failing and self.store.can_rewrite(key):
                self.store.remove(key)

    def _dispensable(self, sparing: str | None) -> Iterator[str]:
        """Deleted games, and then the moves of the finished ones, oldest first."""
        for save_id in self.store.names(deleted_games.KEY):
            yield deleted_games.KEY + save_id
        for save in reversed(self.library.finished()):
            if save.id != sparing:
                yield library.KEY + save.id
