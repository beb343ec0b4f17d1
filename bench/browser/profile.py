"""A browser profile on disk in which a site is installed, as on a family's tablet."""

import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page

from e2e.kit.harness import TABLET, Server, chromium_path, wait_until_cached

SLOWDOWN = 4
_PROBE = Path(__file__).with_name("probe.js")


@contextmanager
def new_profile(browser: Browser) -> Iterator[BrowserContext]:
    """Its pages have `window.probe`."""
    with (
        tempfile.TemporaryDirectory() as folder,
        browser.browser_type.launch_persistent_context(
            folder,
            executable_path=chromium_path(),
            viewport={"width": TABLET[0], "height": TABLET[1]},
            has_touch=True,
        ) as profile,
    ):
        profile.add_init_script(path=_PROBE)
        yield profile


def install(profile: BrowserContext, files: Mapping[str, bytes]) -> str:
    """The site's address, at which no server listens any more."""
    with Server(files) as server, profile.new_page() as page:
        page.goto(server.url)
        wait_until_cached(page)
    return server.url


def slow_down(page: Page) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})


def slowed_wait(page: Page, control: str, answer: str, after: int = 0) -> float:
    """From a click until `answer` shows. The CPU is slowed from `after` ms before the click."""
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    page.wait_for_timeout(after)
    wait: float = page.evaluate("(selectors) => probe.timeUntil(...selectors)", [control, answer])
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    return wait
