"""A built site, a server for it and a browser: what tests, benchmarks and scripts share.

with Server(build_site()) as server, chromium() as browser:
    page = new_context(browser).new_page()
    page.goto(server.url)
    wait_until_ready(page)
"""

import os
import shutil
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http import HTTPStatus
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

from playwright.sync_api import (
    Browser,
    BrowserContext,
    ConsoleMessage,
    Page,
    Playwright,
    Request,
    expect,
    sync_playwright,
)

from lapboard_cli.builder.addresses import address_of
from lapboard_cli.server import SiteHandler, SiteServer

TABLET_QUIRKS = f"(() => {{ {Path(__file__).with_name('devices.js').read_text()} }})();"
TABLET = (1180, 820)
# Without a graphics card, filling in pixels is half of a browser's work. A clear page is laid out
# and takes touches like any other.
SKIP_PIXELS = """(() => {
  window.clearPage = new CSSStyleSheet();
  clearPage.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [clearPage];
})();"""
PATIENCE_MS = 60_000
# The headless shell is the same engine without the browser's own windows, at half the work.
_HEADLESS_SHELL = "chromium-headless-shell"
_WHOLE_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_CSP_MARK = "Content-Security-Policy violation"
_REPORT_CSP = f"""addEventListener("securitypolicyviolation", (event) => console.error(
    `{_CSP_MARK}: ${{event.violatedDirective}} ${{event.blockedURI}} in ${{event.sourceFile}}`))"""
_ABROAD_MARK = "request to another origin"
_REPORT_ABROAD = f"""new PerformanceObserver((loaded) => {{
  for (const {{ name }} of loaded.getEntries()) {{
    if (new URL(name).origin !== location.origin) console.error(`{_ABROAD_MARK}: ${{name}}`);
  }}
}}).observe({{ type: "resource" }})"""


class Server:
    """Serves a site on a free port of this computer, under `path`.

    `sent` lists the files whose content went out. A file named in `cut_off` breaks off half-way,
    and one in `held` waits half-way until `release()`. An address in `moved` redirects to another.
    """

    def __init__(self, files: Mapping[str, bytes], path: str = "/") -> None:
        self.sent: list[str] = []
        self.cut_off: set[str] = set()
        self.held: set[str] = set()
        self.moved: dict[str, str] = {}
        self._released = threading.Event()
        self._prefix = path.removeprefix("/")
        self._http = SiteServer("127.0.0.1", 0, self._handler())
        self.url = f"http://127.0.0.1:{self._http.server_port}{path}"
        self.publish(files)
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def publish(self, files: Mapping[str, bytes]) -> None:
        self._files = files
        self._http.files = {self._prefix + name: content for name, content in files.items()}

    def address_of(self, plain_path: str) -> str:
        return address_of(self._files, plain_path)

    def release(self) -> None:
        self._released.set()

    def stop(self) -> None:
        self.release()
        self._http.shutdown()
        self._http.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def _handler(self) -> type[SiteHandler]:
        owner = self

        class Handler(SiteHandler):
            def do_GET(self) -> None:  # noqa: N802
                if self.path in owner.moved:
                    self.send_response(HTTPStatus.FOUND)
                    self.send_header("Location", owner.moved[self.path])
                    self.end_headers()
                    return
                name = self.file_name().removeprefix(owner._prefix)
                body = self.send_head()
                if body:
                    owner.sent.append(name)
                half = len(body) // 2
                self.wfile.write(body[:half])
                if name in owner.held:
                    owner._released.wait()
                if name not in owner.cut_off:
                    self.wfile.write(body[half:])

        return Handler


def chromium_path(whole: bool = False) -> str:
    """Only the `whole` browser has gestures of its own, such as a swipe for Back."""
    named = os.environ.get("LAPBOARD_CHROMIUM")
    known = _WHOLE_BROWSERS if whole else (_HEADLESS_SHELL, *_WHOLE_BROWSERS)
    for name in [named] if named else known:
        if path := shutil.which(name):
            return path
    raise FileNotFoundError("Chromium was not found: run `make tools`, or set LAPBOARD_CHROMIUM")


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(), args=flags)


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright, *flags) as browser:
        yield browser


def new_context(
    browser: Browser, size: tuple[int, int] = TABLET, locale: str = "en", **options: Any
) -> BrowserContext:
    """A fresh profile on a touch screen."""
    viewport = {"width": size[0], "height": size[1]}
    settings: dict[str, Any] = {"viewport": viewport, "locale": locale, "has_touch": True}
    return browser.new_context(**settings | options)


def watch_for_faults(context: BrowserContext, has_worker: bool = True) -> list[str]:
    """A list that collects page errors, policy violations and requests to another origin.

    Following each request from here is slow, so without a service worker the page reports its own.
    """
    faults: list[str] = []
    origins: set[str] = set()

    def on_console(message: ConsoleMessage) -> None:
        if message.text.startswith((_CSP_MARK, _ABROAD_MARK)):
            faults.append(message.text)

    def on_request(request: Request) -> None:
        address = urlsplit(request.url)
        if address.scheme not in ("http", "https"):
            return
        if not origins:
            origins.add(address.netloc)
        if address.netloc not in origins:
            faults.append(f"{_ABROAD_MARK}: {request.url}")

    context.add_init_script(_REPORT_CSP)
    context.on("console", on_console)
    if has_worker:
        context.on("request", on_request)
    else:
        context.add_init_script(_REPORT_ABROAD)
    context.on("weberror", lambda event: faults.append(f"page error: {event.error.message}"))
    return faults


def wait_until_ready(page: Page) -> None:
    state = page.wait_for_selector("html[data-app]", state="attached", timeout=PATIENCE_MS)
    assert state is not None
    assert state.get_attribute("data-app") == "ready", "the app did not start"


def wait_for_a_frame(page: Page) -> None:
    """Pieces follow a change of size just before the next frame is painted."""
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def wait_until_cached(page: Page) -> None:
    expect(page.locator("html")).to_have_attribute("data-offline", "ready", timeout=PATIENCE_MS)


def run_python(page: Page, code: str) -> Any:
    """Runs `code` in the page's own interpreter. Its last expression must be a number or text."""
    return page.evaluate(
        """async (code) => {
            const { whenDefined } = await import(
              "./" + (document.getElementById("python").dataset.pyscript ?? "pyscript/core.js"));
            return (await whenDefined("py")).interpreter.runPython(code);
        }""",
        code,
    )
