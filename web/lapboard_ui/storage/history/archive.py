"""The finished games' saves in the device's database, by the ids of their entries."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from lapboard.errors import Refusal
from lapboard.files.fields import as_json
from lapboard.files.long_json import Progress
from lapboard.files.reading import parse_json
from lapboard.files.record import Record
from lapboard.files.save import Save
from lapboard_ui.kit.device import Device
from lapboard_ui.kit.timers import Request, Work

_GAMES_AT_A_TIME = 20

T = TypeVar("T")


def in_groups(games: Sequence[T], progress: Progress = lambda share: None) -> Iterator[Sequence[T]]:
    """As many as the database is asked for at a time."""
    for start in range(0, len(games), _GAMES_AT_A_TIME):
        progress(start / len(games))
        yield games[start : start + _GAMES_AT_A_TIME]


class Archive:
    def __init__(self, device: Device) -> None:
        self._device = device

    def read(self, keys: Sequence[str]) -> Work[dict[str, str] | None]:
        """Those that are there, or None if the database does not answer."""
        texts = yield from self._ask("read", keys)
        if not isinstance(texts, list):
            return None
        return {key: text for key, text in zip(keys, texts, strict=True) if isinstance(text, str)}

    def keys(self) -> Work[list[str]]:
        keys = yield from self._ask("keys", ())
        return [key for key in keys if isinstance(key, str)] if isinstance(keys, list) else []

    def keep(self, texts: Mapping[str, str]) -> Work[bool]:
        """True once each has been read back, or a copy that goes at least as far."""
        known = yield from self.read(list(texts))
        if known is None:
            return False
        new = {}
        for key, text in texts.items():
            if key not in known or (text != known[key] and _length(text) > _length(known[key])):
                new[key] = text
            yield None
        if not new:
            return True
        is_written = yield from self._ask("write", list(new.items()))
        return bool(is_written) and (yield from self.read(list(new))) == new

    def _ask(self, operation: str, entries: object) -> Work[object]:
        payload = as_json(entries)
        request = Request(lambda token: self._device.ask_database(operation, payload, token))
        yield request
        return json.loads(request.answer)


def save_in(text: str, entry_id: str) -> Save | None:
    """Unless it is damaged. Its moves are not checked."""
    with suppress(Refusal):
        save = Save.from_json(parse_json(text))
        return save if save.result and save.result.id == entry_id else None
    return None


def _length(text: str) -> int:
    """Junior Rummy's winner may choose a last star after the game has ended."""
    with suppress(Refusal):
        return len(Record.from_json(parse_json(text)).moves)
    return -1
