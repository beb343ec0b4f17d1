"""The device's storage, with a memory for what it refused to keep."""

from collections.abc import Callable, Mapping, Sequence

from lapboard.errors import Refusal
from lapboard.files.fields import as_json, as_object
from lapboard.files.reading import parse_json
from lapboard.files.result import local_day
from lapboard_ui.kit.device import Device

# Other sites may share this origin.
PREFIX = "lapboard:"

Join = Callable[[str, str], str]
"""Makes one text of what is stored and what is waiting to be."""


class Store:
    """Each value is written whole under one key, so a fault leaves the old one or the new."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._unsaved: dict[str, str] = {}
        self._guarded: dict[str, str | None] = {}
        self._joins: dict[str, tuple[Join, str | None]] = {}

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    def is_unsaved(self, key: str) -> bool:
        return key in self._unsaved

    def now(self) -> int:
        return int(self._device.clock())

    def today(self) -> int:
        return local_day(self.now() // 1000)

    def new_id(self) -> str:
        """Sorts by age, and differs between devices."""
        return f"{self.now():011x}-{self._device.random_number() % 16**8:08x}"

    def read(self, key: str) -> str | None:
        return self._unsaved.get(key) or self.read_stored(key)

    def read_stored(self, key: str) -> str | None:
        return self._device.read(PREFIX + key)

    def read_object(self, key: str) -> Mapping[str, object]:
        """For small conveniences, which start afresh if they are damaged."""
        text = self.read(key)
        try:
            return as_object(parse_json(text), key) if text else {}
        except Refusal:
            return {}

    def sizes(self, start: str) -> dict[str, int]:
        """The length of each text whose key begins so, by the rest of its key, in order."""
        found = dict(self._device.stored_sizes(PREFIX + start))
        for key, text in self._unsaved.items():
            if key.startswith(start):
                found[key.removeprefix(start)] = len(text)
        return dict(sorted(found.items()))

    def names(self, start: str) -> list[str]:
        return list(self.sizes(start))

    def write(self, key: str, value: object) -> None:
        self.write_text(key, as_json(value))

    def write_text(self, key: str, text: str, join: Join | None = None) -> None:
        """With `join`, a write that has to wait keeps what another tab stores meanwhile."""
        if join and key not in self._unsaved:
            self._joins[key] = (join, self.read_stored(key))
        self._unsaved[key] = text
        self.retry()

    def try_write(self, key: str, text: str) -> bool:
        """Now or never. To a guard this looks like another tab."""
        return self._device.write(PREFIX + key, text)

    def can_rewrite(self, key: str) -> bool:
        """Storage that is only full takes this. Where it is blocked, deleting gains nothing."""
        text = self.read_stored(key)
        return text is not None and self.try_write(key, text)

    def retry(self) -> None:
        """Guarded keys go first and the rest wait, so no win is stored without its game."""
        for key in [key for key in self._unsaved if key in self._guarded]:
            if not self.changed_elsewhere(key):
                self._flush(key)
        for key in self._joins.keys() & self._unsaved.keys():
            self._join(key)
        if self._guarded.keys().isdisjoint(self._unsaved):
            for key in list(self._unsaved):
                self._flush(key)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._device.remove(PREFIX + key)
        self.retry()

    def make_way(self, keys: Sequence[str], wanted: str) -> None:
        """Remove these keys, if the text that is wanted is stored already or then fits."""
        texts = {key: text for key in keys if (text := self.read_stored(key)) is not None}
        for key in texts:
            self._device.remove(PREFIX + key)
        if wanted in self._unsaved:
            self._join(wanted)
            self._flush(wanted)
        for key, text in texts.items() if wanted in self._unsaved else ():
            self.try_write(key, text)
        self.retry()

    def guard(self, key: str) -> None:
        """From now on, never replace what another tab writes under this key."""
        self._guarded[key] = self.read_stored(key)

    def changed_elsewhere(self, key: str) -> bool:
        return self.read_stored(key) not in (None, self._guarded.get(key))

    def has_vanished(self, key: str) -> bool:
        return self._guarded.get(key) is not None and self.read_stored(key) is None

    def take_overtaken(self) -> list[str]:
        """Give up the unsaved values whose keys another tab has written since."""
        keys = [key for key in self._unsaved if key in self._guarded]
        return [self._unsaved.pop(key) for key in keys if self.changed_elsewhere(key)]

    def _join(self, key: str) -> None:
        (join, known), stored = self._joins[key], self.read_stored(key)
        if stored and stored != known:
            self._unsaved[key] = join(stored, self._unsaved[key])
            self._joins[key] = (join, stored)

    def _flush(self, key: str) -> None:
        text = self._unsaved[key]
        if self.try_write(key, text):
            del self._unsaved[key]
            if key in self._guarded:
                self._guarded[key] = text
