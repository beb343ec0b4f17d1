"""Two ways to spare tests some or all of Pyodide's start."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from playwright.sync_api import Browser, Page

from e2e.kit.harness import SKIP_PIXELS, Server, new_context, run_python, watch_for_faults
from e2e.kit.player import Player

_KEEP_COMPILED = """async (address) => {
  window.compiled = await WebAssembly.compileStreaming(fetch(address));
}"""
_STOP = """
import gc
from pyscript import window
from lapboard_ui.app import App
from lapboard_ui.browser import Browser

if "app" not in globals():
    gc.unfreeze()
    [app] = [each for each in gc.get_objects() if isinstance(each, App)]
    gc.freeze()
app.page.timers._waiting.clear()
"""
_START = """
old_page, offer = app.page, app._offer
app.__init__(Browser(window.lapboard))
# The page goes on: it has its timers, counts the screens, and reports only what changes.
app.page.timers._tokens, app._offer = old_page.timers._tokens, offer
app.page.sizes, app.page.status = old_page.sizes, old_page.status
app.start("", str(window.lapboard.openSave()))
"""


class WarmProfile:
    """Its pages share Pyodide's compiled code, in a browser with `--process-per-site`.

    It has no service worker, and each page begins with empty storage.
    """

    def __init__(self, browser: Browser, server: Server, locale: str = "en") -> None:
        self._context = new_context(browser, locale=locale, service_workers="block")
        self._context.add_init_script(SKIP_PIXELS)
        self._faults = watch_for_faults(self._context, has_worker=False)
        self._origin = server.url.rstrip("/")
        self._keeper = self._context.new_page()
        self._keeper.goto(server.url + "notices.txt")
        self._keeper.evaluate(_KEEP_COMPILED, server.address_of("pyodide/pyodide.asm.wasm"))
        self._devtools = self._context.new_cdp_session(self._keeper)

    @contextmanager
    def page(self) -> Iterator[Page]:
        everything = {"origin": self._origin, "storageTypes": "local_storage,indexeddb"}
        self._devtools.send("Storage.clearDataForOrigin", everything)
        self._faults.clear()
        try:
            yield self._context.new_page()
        finally:
            for page in self._context.pages:
                if page is not self._keeper:
                    page.close()
        assert self._faults == []


class RestartingPlayer(Player):
    """Where the app is running, `open` starts it anew in the same interpreter."""

    def open(self, stored: Mapping[str, object] | None = None, save_id: str = "") -> None:
        if self.page.url != self.url:
            super().open(stored, save_id)
            return
        run_python(self.page, _STOP)
        self.store(stored or {}, save_id)
        run_python(self.page, _START)
