"""Records of one kind, each under its own key. Adding one joins it with the one that is there."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, Protocol, Self, TypeVar

from lapboard.errors import Refusal
from lapboard.files.fields import as_json, checksum
from lapboard.files.reading import parse_json
from lapboard_ui.storage.store import Store

DAMAGED = "damaged"


class Joinable(Protocol):
    @property
    def id(self) -> str: ...

    def to_json(self) -> dict[str, object]: ...

    def joined(self, other: Self) -> Self:
        """The same in any order and however often, so neither tabs nor imports can clash."""


R = TypeVar("R", bound=Joinable)


class Records(Generic[R]):
    """Storage is asked afresh each time, because another tab may have written."""

    def __init__(self, store: Store, prefix: str, read: Callable[[object], R]) -> None:
        self._store = store
        self._prefix = prefix
        self._read = read
        self._parsed: dict[str, tuple[str | None, R | None]] = {}

    def sizes(self) -> dict[str, int]:
        return self._store.sizes(self._prefix)

    def find(self, record_id: str) -> R | None:
        text = self._store.read(self._prefix + record_id)
        if record_id not in self._parsed or self._parsed[record_id][0] != text:
            found = self._parse(text) if text else None
            self._parsed[record_id] = (text, found if found and found.id == record_id else None)
        return self._parsed[record_id][1]

    def is_stored(self, record_id: str) -> bool:
        return not self._store.is_unsaved(self._prefix + record_id)

    def all(self, start: str = "") -> list[R]:
        found = (self.find(start + rest) for rest in self._store.names(self._prefix + start))
        return [record for record in found if record]

    def add(self, record: R) -> None:
        for key, text in self.changes_for(record).items():
            self._store.write_text(key, text, self._join)

    def changes_for(self, record: R) -> dict[str, str]:
        """Texts by key. What would be written over is set aside first, if it can't be read."""
        key, known = self._prefix + record.id, self.find(record.id)
        if known:
            joined = known.joined(record)
            return {} if joined == known else {key: as_json(joined.to_json())}
        return self._set_aside(record.id) | {key: as_json(record.to_json())}

    def damaged(self) -> dict[str, str]:
        """Texts by the keys that they would be set aside under."""
        unreadable = (record_id for record_id in self.sizes() if not self.find(record_id))
        return {key: text for it in unreadable for key, text in self._set_aside(it).items()}

    def _set_aside(self, record_id: str) -> dict[str, str]:
        text = self._store.read(self._prefix + record_id)
        return {f"{DAMAGED}:{self._prefix}{checksum(text)}": text} if text else {}

    def _parse(self, text: str) -> R | None:
        with suppress(Refusal):
            return self._read(parse_json(text))
        return None

    def _join(self, stored: str, waiting: str) -> str:
        theirs, ours = self._parse(stored), self._parse(waiting)
        return as_json(theirs.joined(ours).to_json()) if theirs and ours else waiting
