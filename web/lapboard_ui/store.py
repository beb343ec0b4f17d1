"""The device's storage, with a memory for what it refused to keep."""

import json
from collections.abc import Mapping

from lapboard.errors import Refusal
from lapboard.fields import as_object
from lapboard.reading import parse_json
from lapboard_ui.device import Device

# Other sites may share this origin.
PREFIX = "lapboard:"


class Store:
    """Each value is written whole under one key, so a fault leaves the old one or the new."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._unsaved: dict[str, str] = {}

    @property
    def failing(self) -> bool:
        return bool(self._unsaved)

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

    def write(self, key: str, value: object) -> None:
        self._unsaved[key] = json.dumps(value, separators=(",", ":"))
        self.retry()

    def retry(self) -> None:
        for key, text in list(self._unsaved.items()):
            if self._device.write(PREFIX + key, text):
                del self._unsaved[key]

    def forget_unsaved(self, key: str) -> None:
        self._unsaved.pop(key, None)

    def remove(self, key: str) -> None:
        self.forget_unsaved(key)
        self._device.remove(PREFIX + key)

    def names(self, start: str) -> list[str]:
        stored = [key for key in self._device.stored_keys() if key.startswith(PREFIX)]
        keys = {key.removeprefix(PREFIX) for key in stored} | set(self._unsaved)
        return sorted(key.removeprefix(start) for key in keys if key.startswith(start))
