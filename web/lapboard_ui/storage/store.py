"""The device's storage, with a memory for what it refused to keep."""

import json
from collections.abc import Mapping

from lapboard.errors import Refusal
from lapboard.files.fields import as_object
from lapboard.files.reading import parse_json
from lapboard_ui.kit.device import Device

# Other sites may share this origin.
PREFIX = "lapboard:"


class Store:
    """Each value is written whole under one key, so a fault leaves the old one or the new."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._unsaved: dict[str, str] = {}
        self._guarded: dict[str, str | None] = {}

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

    def now(self) -> int:
        return int(self._device.clock())

    def new_id(self) -> str:
        """Sorts by age, and differs between devices."""
        return f"{self.now():011x}-{self._device.random_number() % 16**8:08x}"

    def read(self, key: str) -> str | None:
        return self._unsaved.get(key) or self.read_stored(key)

    def read_stored(self, key: str) -> str | None:
        return self._device.read(PREFIX + key)

    def read_object(self, key: str) -> Mapping[str, object]:
        """For small conveniences, which start afresh if they are damaged."""
        try:
            return as_object(parse_json(self.read(key) or "{}"), key)
        except Refusal:
            return {}

    def names(self, start: str) -> list[str]:
        stored = [key for key in self._device.stored_keys() if key.startswith(PREFIX)]
        keys = {key.removeprefix(PREFIX) for key in stored} | set(self._unsaved)
        return sorted(key.removeprefix(start) for key in keys if key.startswith(start))

    def write(self, key: str, value: object) -> None:
        self._unsaved[key] = _as_text(value)
        self.retry()

    def write_all(self, values: Mapping[str, object]) -> bool:
        """All of them or, if storage refuses one, none. To a guard this looks like another tab."""
        replaced: dict[str, str | None] = {}
        for key, value in values.items():
            before = self.read_stored(key)
            if not self._device.write(PREFIX + key, _as_text(value)):
                self._put_back(replaced)
                return False
            replaced[key] = before
        for key in values:
            self._unsaved.pop(key, None)
        return True

    def can_rewrite(self, key: str) -> bool:
        """Storage that is only full takes this. Where it is blocked, deleting gains nothing."""
        text = self.read_stored(key)
        return text is not None and self._device.write(PREFIX + key, text)

    def retry(self) -> None:
        """Guarded keys go first and the rest wait, so no win is stored without its game."""
        for key in [key for key in self._unsaved if key in self._guarded]:
            if not self.changed_elsewhere(key):
                self._flush(key)
        if self._guarded.keys().isdisjoint(self._unsaved):
            for key in list(self._unsaved):
                self._flush(key)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._device.remove(PREFIX + key)
        self.retry()

    def guard(self, key: str) -> None:
        """From now on, never replace what another tab writes under this key."""
        self._guarded[key] = self.read_stored(key)

    def changed_elsewhere(self, key: str) -> bool:
        return self.read_stored(key) not in (None, self._guarded.get(key))

    def take_overtaken(self) -> list[str]:
        """Give up the unsaved values whose keys another tab has written since."""
        keys = [key for key in self._unsaved if key in self._guarded]
        return [self._unsaved.pop(key) for key in keys if self.changed_elsewhere(key)]

    def _put_back(self, texts: Mapping[str, str | None]) -> None:
        for key, text in reversed(list(texts.items())):
            if text is None:
                self._device.remove(PREFIX + key)
            else:
                self._device.write(PREFIX + key, text)

    def _flush(self, key: str) -> None:
        text = self._unsaved[key]
        if self._device.write(PREFIX + key, text):
            del self._unsaved[key]
            if key in self._guarded:
                self._guarded[key] = text


def _as_text(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
