"""The only module that touches JavaScript. Its other half is scripts/page.js."""

import gc
import json
import os
import time
from collections.abc import Mapping
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy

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

    def stored_keys(self) -> list[str]:
        return list(self._page.storage.keys())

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

    def share(self, file_name: str, text: str) -> None:
        self._page.share(file_name, text)

    def share_picture(self, file_name: str, card: Mapping[str, object]) -> None:
        self._page.sharePicture(file_name, json.dumps(card))

    def is_in_gesture(self) -> bool:
        return bool(self._page.isInGesture())

    def request(self, what: str) -> None:
        self._page.request(what)

    def report(self, details: str) -> None:
        window.console.error(details)


def start() -> None:
    page = window.lapboard
    app = App(Browser(page))
    app.start(str(page.tappedGame()), str(page.openSave()))
    page.connect(
        create_proxy(app.receive),
        create_proxy(lambda contents: app.receive_file(contents.to_bytes())),
    )
