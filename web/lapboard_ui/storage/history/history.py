"""The entries of the finished games. A month has its own key, so an ending rewrites only that."""

import json
from collections.abc import Iterator

from lapboard.files.fields import as_json, checksum
from lapboard.files.history import EarlierTotals, Entry, Volume
from lapboard.slices import Thinking, finish
from lapboard_ui.storage.history.totals import Totals
from lapboard_ui.storage.records import DAMAGED, Records
from lapboard_ui.storage.removals import Removals
from lapboard_ui.storage.store import Store

KEY = "history:"
_CACHE = "totals"
# Raise it with any change to `Totals`, so that a cache from before is thrown away.
_CACHE_VERSION = 1


class History:
    def __init__(self, store: Store, removals: Removals) -> None:
        self._store = store
        self._removals = removals
        self.volumes = Records(store, KEY, Volume.from_json)
        self.earlier = Records(store, "earlier:", EarlierTotals.from_json)
        self._totals: Totals | None = None

    def add(self, entry: Entry) -> None:
        self.volumes.add(Volume(entry.month, (entry,)))

    def stored_in(self, month: str) -> tuple[Entry, ...]:
        volume = self.volumes.find(month)
        return volume.entries if volume else ()

    def find(self, like: Entry) -> Entry | None:
        return next((entry for entry in self.stored_in(like.month) if entry.id == like.id), None)

    def newest_first(self) -> Iterator[Entry]:
        """By month. Each is read only when its turn comes."""
        for month in reversed(self.volumes.sizes()):
            yield from reversed(self.stored_in(month))

    def all_entries(self) -> Thinking[list[Entry]]:
        entries: list[Entry] = []
        for month in self.volumes.sizes():
            entries += self.stored_in(month)
            yield
        return entries

    def totals(self) -> Totals:
        """Only the months that have changed since the last time are read."""
        totals, sizes = self._totals or self._cached(), self.volumes.sizes()
        self._totals = None
        if totals and totals.joins == self._removals.joins() and totals.months.keys() <= set(sizes):
            known = {month: it["size"] for month, it in totals.months.items()}
            changed = {month: size for month, size in sizes.items() if size != known.get(month)}
            if not changed or finish(self._count(totals, changed)):
                self._totals = totals
                return totals
        return finish(self.count_afresh())

    def count_afresh(self) -> Thinking[Totals]:
        totals = Totals(self._removals.joins())
        yield from self._count(totals, self.volumes.sizes())
        self._totals = totals
        return totals

    def has_lost_entries(self) -> bool:
        """A month can't be read, or once could not."""
        is_unreadable = any(not month["ids"] for month in self.totals().months.values())
        return is_unreadable or bool(self._store.names(f"{DAMAGED}:{KEY}"))

    def forget_totals(self) -> None:
        """Another tab may have counted afresh."""
        self._totals = None

    def drop_cache(self) -> None:
        self._totals = None
        self._store.remove(_CACHE)

    def _count(self, totals: Totals, sizes: dict[str, int]) -> Thinking[bool]:
        ids = totals.ids()
        for month, size in sizes.items():
            if not totals.take_month(month, size, self.stored_in(month), ids):
                return False
            yield
        if totals.months and not self._store.failing:
            text = as_json(vars(totals))
            self._store.try_write(_CACHE, f'["{_seal(text)}",{text}]')
        return True

    def _cached(self) -> Totals | None:
        seal, _comma, text = (self._store.read_stored(_CACHE) or "")[1:-1].partition(",")
        return Totals(**json.loads(text)) if seal == f'"{_seal(text)}"' else None


def _seal(text: str) -> str:
    return f"{_CACHE_VERSION}-{checksum(text)}"
