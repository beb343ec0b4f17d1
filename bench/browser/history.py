"""Ten years of daily games against one month's: start, shelf and album, and a backup both ways."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page

from bench.browser.profile import SLOWDOWN, install, new_profile, slow_down
from bench.browser.report import Row, progress
from bench.browser.sites import Sites
from e2e.kit.storage import archived
from tests.family.years import with_games

_FEW, _MANY = 30, 3650
_REPEATS = 7
_NEW_YEARS_EVE = 1_798_718_400_000
_LONGEST_WAIT = 300_000
_WATCH_TASKS = """() => {
  // So that a quick export ends with its button too.
  lapboard.isInGesture = () => false;
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    for (const { duration } of tasks.getEntries()) longestTask = Math.max(longestTask, duration);
  }).observe({ type: "longtask" });
}"""


def measure(browser: Browser, sites: Sites) -> Iterator[Row]:
    files = sites.current
    with tempfile.TemporaryDirectory() as folder, new_profile(browser) as profile:
        urls = {count: install(profile, files) for count in (_FEW, _MANY)}
        for count, url in urls.items():
            progress(f"{count} games")
            backup = Path(folder, "backup.json")
            backup.write_bytes(with_games(count, until=_NEW_YEARS_EVE).backup())
            with profile.new_page() as page:
                rows = list(_round_trip(page, url, backup))
                assert len(archived(page)) == count
        yield Row(f"A backup of {_MANY} games", f"{backup.stat().st_size / 1e6:.1f} MB")
        yield from rows
        times = [[_time_screens(profile, url) for url in urls.values()] for _ in range(_REPEATS)]
    for step, what in enumerate(("Start", "Album", "Back to the shelf")):
        few, many = (median(both[which][step] for both in times) for which in (0, 1))
        measured = f"{many:.0f} ms, {many / few:.2f} of that with {_FEW}"
        yield Row(f"{what} with {_MANY} games", measured, "about 1")


def _open(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    ready: float = page.evaluate("probe.ready")
    return ready


def _round_trip(page: Page, url: str, backup: Path) -> Iterator[Row]:
    _open_settings(page, url)
    with page.expect_file_chooser() as chooser:
        page.click("#import")
    start = time.monotonic()
    chooser.value.set_files(backup)
    yield from _timed(page, "Import", start, "close-done")
    _open_settings(page, url)
    start = time.monotonic()
    page.click("#export-everything-settings")
    yield from _timed(page, "Export", start, "share")


def _open_settings(page: Page, url: str) -> None:
    _open(page, url)
    page.click("#settings")
    slow_down(page)
    page.wait_for_timeout(1000)
    page.evaluate(_WATCH_TASKS)


def _timed(page: Page, what: str, start: float, button: str) -> Iterator[Row]:
    has_ended = "(id) => document.getElementById(id) !== null"
    page.wait_for_function(has_ended, arg=button, polling=250, timeout=_LONGEST_WAIT)
    seconds, longest = time.monotonic() - start, page.evaluate("longestTask")
    yield Row(f"{what}, CPU slowed {SLOWDOWN} times", f"{seconds:.1f} s", "60 s", seconds < 60)
    yield Row("Its longest task", f"{longest:.0f} ms", "200 ms", longest <= 200)


def _time_screens(profile: BrowserContext, url: str) -> list[float]:
    with profile.new_page() as page:
        times = [_open(page, url)]
        for button in ("#album", "#shelf"):
            page.wait_for_timeout(500)
            times.append(page.evaluate("(button) => probe.timeClick(button)", button))
        return times
