"""The only module that touches JavaScript. Its other half is scripts/page.js."""

import gc
import json
import os
import time
from collections.abc import Mapping, Sequence
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy, to_js

from lapboard_ui.app import App
from lapboard_ui.kit.patches import Patches


class Browser:
    def __init__(self, page: Any) -> None:
        self._page = page
        self._open_save: object = None
        self._patches = Patches()
        self.browser_language = str(page.browserLanguage())
        self.address = str(page.ownAddress)
        self.has_local_voices = bool(page.hasLocalVoices)

    def read(self, key: str) -> str | None:
        text = self._page.storage.read(key)
        return text if isinstance(text, str) else None

    def write(self, key: str, text: str) -> bool:
        return bool(self._page.storage.write(key, text))

    def remove(self, key: str) -> None:
        self._page.storage.remove(key)

    def stored_sizes(self, prefix: str) -> Mapping[str, int]:
        sizes: dict[str, int] = json.loads(self._page.storage.sizes(prefix))
        return sizes

    def ask_database(self, operation: str, payload: str, token: int) -> None:
        self._page.askDatabase(operation, payload, token)

    def paint(self, frame: dict[str, Any]) -> None:
        markup = frame.pop("html")
        self._page.paint(json.dumps(frame | self._patches.towards(markup)))
        # A game that was left would linger for hours, and WebAssembly never gives memory back.
        if self._open_save and frame["openSave"] != self._open_save:
            gc.collect()
        self._open_save = frame["openSave"]

    def set_timer(self, milliseconds: int, token: int) -> None:
        self._page.setTimer(milliseconds, token)

    def clock(self) -> float:
        return time.time() * 1000

    def random_number(self) -> int:
        return int.from_bytes(os.urandom(8)) >> 11

    def file_part(self, text: str) -> object:
        return self._page.filePart(text)

    def share(self, file_name: str, parts: Sequence[object], token: int | None = None) -> None:
        self._page.share(file_name, to_js(list(parts)), token)

    def share_picture(self, file_name: str, card: Mapping[str, object]) -> None:
        self._page.sharePicture(file_name, json.dumps(card))

    def is_in_gesture(self) -> bool:
        return bool(self._page.isInGesture())

    def request(self, what: str) -> None:
        self._page.request(what)

    def report(self, details: str) -> None:
        window.console.error(details)


class PickedFile:
    """Its bytes stay in JavaScript until they are read. One past the limit has only a size."""

    def __init__(self, contents: Any, size: int) -> None:
        self._contents = contents
        self._size = size

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, part: slice) -> bytes:
        start, stop, _step = part.indices(self._size)
        return bytes(self._contents.subarray(start, stop).to_bytes())


def start() -> None:
    page = window.lapboard
    app = App(Browser(page))
    app.start(str(page.tappedGame()), str(page.openSave()))
    page.connect(
        create_proxy(app.receive),
        create_proxy(lambda contents, size: app.receive_file(PickedFile(contents, size))),
    )
