"""Rummikub's hints with three copies of the tiles, with the CPU slowed."""

from collections.abc import Iterator
from dataclasses import asdict
from statistics import median

from playwright.sync_api import Browser, Page

from bench.browser.games import SEED, against, back_to_shelf, put_on_shelf
from bench.browser.profile import install, new_profile, slowed_wait
from bench.browser.report import Row, p95, progress
from bench.browser.sites import Sites
from bench.games.rummikub.positions import three_copy_puzzles
from e2e.kit.player import Player
from lapboard.files.record import Record
from lapboard.files.save import Save
from lapboard.games.rummikub.rules.dealing import unnamed_tiles
from lapboard.games.rummikub.rules.pieces import tiles_of

_POSITIONS = 100
_SEATS = 6
_TARGET_MS = 2000
_BULB = "#hint:not([aria-disabled=true])"


def measure(browser: Browser, sites: Sites) -> Iterator[Row]:
    files = sites.current
    waits = []
    with new_profile(browser) as profile:
        url = install(profile, files)
        with profile.new_page() as page:
            Player(page, url, speed=1).open()
            for number, record in enumerate(_records(), 1):
                waits.append(_time_hint(page, record))
                if number % 20 == 0:
                    progress(f"{number} hints")
    wait = p95(waits)
    measured = (
        f"p95 {wait:.0f} ms of {len(waits)}; median {median(waits):.0f}, slowest {max(waits):.0f}"
    )
    yield Row("A hint with three copies", measured, f"p95 {_TARGET_MS} ms", wait <= _TARGET_MS)


def _records() -> Iterator[Record]:
    """The other seats hold one tile each. A position that leaves too few for that is skipped."""
    for table, rack, opened, variant in three_copy_puzzles(_POSITIONS, SEED):
        rest = unnamed_tiles((*tiles_of(table), *rack), _SEATS, variant)
        if len(rest) < _SEATS - 1:
            continue
        setup = {
            "hands": [" ".join(rack), *rest[: _SEATS - 1]],
            "table": [" ".join(meld) for meld in table],
            "opened": [opened] * _SEATS,
        }
        options = asdict(variant)
        del options["version"]
        yield Record("rummikub", _SEATS, options, setup=setup)


def _time_hint(page: Page, record: Record) -> float:
    """Only the hint is slowed, so that opening the positions does not take most of the run."""
    ticket = put_on_shelf(page, Save("hint", record, against("easy", record)))
    # A real click, so soon after the last one there, could be taken for a double tap.
    page.locator(ticket).dispatch_event("click")
    page.wait_for_selector(_BULB)
    wait = slowed_wait(page, _BULB, "#prompt.hinting")
    page.locator("#pause").dispatch_event("click")
    back_to_shelf(page)
    return wait
