"""The site's size, its offline start against bare Pyodide's, and resuming a long game."""

import gzip
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, permutations
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Page

from bench.browser.bare import bare_site
from bench.browser.games import against, full_table, played_to, put_on_shelf
from bench.browser.profile import install, new_profile
from bench.browser.report import Row, progress
from bench.browser.sites import Sites
from lapboard.files.record import Record
from lapboard.files.save import Save
from lapboard.games import GAME_IDS, find_game

# One install of a site can start steadily faster than another, so each is installed several times.
_INSTALLS = 6
_RESUMES = 7
_GAMES_COMPARED = 5
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"


def measure(browser: Browser, sites: Sites) -> Iterator[Row]:
    files = sites.current
    megabytes = sum(len(gzip.compress(content, 6)) for content in files.values()) / 1e6
    yield Row("Whole site, gzipped", f"{megabytes:.2f} MB", "7.5 MB", megabytes <= 7.5)

    times: dict[str, list[float]] = defaultdict(list)
    for number in range(1, _INSTALLS + 1):
        progress(f"installing and starting, {number} of {_INSTALLS}")
        for what, milliseconds in _time_starts(browser, sites):
            times[what].append(milliseconds)
    playable, bare = median(times["current"]), median(times["bare"])
    yield sites.compared("Offline start", playable, median(times["baseline"]), "ms", 1)
    yield Row("Bare Pyodide's offline start", f"{bare:.0f} ms")
    yield _share("Offline start until playable", playable, bare, "of bare", 0.6)
    yield _share("Shelf on screen", median(times["shelf"]), bare, "of bare", 0.15)

    with new_profile(browser) as profile:
        url = install(profile, files)
        for game_id in GAME_IDS:
            record = _longest_game(game_id)
            progress(f"resuming {game_id}")
            resumes = [_time_resume(profile, url, record) for _ in range(_RESUMES)]
            start, resume = map(median, zip(*resumes, strict=True))
            what = f"Resuming {game_id}, {len(record.moves)} moves"
            yield _share(what, resume, start, "of the start", 0.2)


def _share(what: str, time: float, whole: float, of: str, target: float) -> Row:
    share = time / whole
    return Row(what, f"{time:.0f} ms, {share:.2f} {of}", str(target), share <= target)


def _open(page: Page, url: str) -> float:
    page.goto(url, wait_until="commit")
    ready: float = page.evaluate("probe.ready")
    assert page.get_attribute("html", "data-app") == "ready"
    return ready


def _time_starts(browser: Browser, sites: Sites) -> Iterator[tuple[str, float]]:
    """In a new profile, the three sites start in every order, so that order favours none."""
    files = {"bare": bare_site(), "current": sites.current, "baseline": sites.baseline}
    with new_profile(browser) as profile:
        urls = {name: install(profile, site) for name, site in files.items()}
        # The first start of each only warms the browser's caches.
        for url in urls.values():
            with profile.new_page() as page:
                _open(page, url)
        for name in chain.from_iterable(permutations(urls)):
            with profile.new_page() as page:
                yield name, _open(page, urls[name])
                if name == "current":
                    yield "shelf", page.evaluate(_FIRST_PAINT)


def _longest_game(game_id: str) -> Record:
    """The longest of a few full tables, with every count among the options at its highest."""
    options = {
        option.name: max(option.choices)
        for option in find_game(game_id).options
        if all(type(value) is int for value in option.choices)
    }
    starts = [replace(full_table(game_id, n), options=options) for n in range(_GAMES_COMPARED)]
    return max((played_to(start, 1) for start in starts), key=lambda record: len(record.moves))


def _time_resume(profile: BrowserContext, url: str, record: Record) -> tuple[float, float]:
    """The start, and from a tap on the fresh shelf to the painted table, imports included."""
    with profile.new_page() as page:
        start = _open(page, url)
        button = put_on_shelf(page, Save("longest", record, against("easy", record)))
        page.wait_for_timeout(500)
        milliseconds: float = page.evaluate("(button) => probe.timeClick(button)", button)
        assert page.locator("#table-area").is_visible()
        return start, milliseconds
