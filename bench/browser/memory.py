"""Memory after a game of each, against bare Pyodide's, and over 2,000 moves in one page."""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from bench.browser.bare import bare_site
from bench.browser.games import against, back_to_shelf, follow_hints, full_table, put_on_shelf
from bench.browser.profile import install, new_profile
from bench.browser.report import Row, progress
from bench.browser.sites import Sites
from e2e.kit.harness import wait_until_ready
from e2e.kit.player import Player
from lapboard.files.save import Save
from lapboard.games import GAME_IDS

_MOVES = 2000
_WARM_UP_MOVES = 900
_SPEED = 200
_LONGEST_GAME_SECONDS = 900
_LEVEL = 1.05
_WASM_BYTES = """async () => {
  const core = window.pyodide ? null : await import(
    "./" + document.getElementById("python").dataset.pyscript);
  const pyodide = window.pyodide ?? (await core.whenDefined("py")).interpreter;
  return pyodide._module.HEAPU8.length;
}"""


class Usage(NamedTuple):
    """In megabytes. `heaps` adds JavaScript's, its buffers and the DOM to Python's memory."""

    python: float
    heaps: float
    process: float | None


def measure(browser: Browser, sites: Sites) -> Iterator[Row]:
    files = sites.current
    with new_profile(browser) as profile:
        url = install(profile, bare_site())
        page = profile.new_page()
        page.goto(url)
        wait_until_ready(page)
        bare = _usage(page)

    with new_profile(browser) as profile:
        player = Player(profile.new_page(), install(profile, files), speed=_SPEED)
        player.open()
        games = _play_games(player)
        moves = sum(next(games) for _ in GAME_IDS)
        yield from _rows("Memory after a game of each", _usage(player.page), bare, "of bare", 1.3)

        while moves < _WARM_UP_MOVES:
            moves += next(games)
        warm_up, warm = moves, _usage(player.page)
        while moves < _MOVES:
            moves += next(games)
        what = f"Memory after {moves} moves in one page"
        yield from _rows(what, _usage(player.page), warm, f"of that after {warm_up}", _LEVEL)


def _rows(what: str, usage: Usage, yardstick: Usage, of: str, target: float) -> Iterator[Row]:
    for kind, used, other in zip(Usage._fields, usage, yardstick, strict=True):
        if used and other:
            measured = f"{used:.0f} MB, {used / other:.2f} {of} ({other:.0f} MB)"
            yield Row(f"{what}: {kind}", measured, str(target), used / other <= target)


def _play_games(player: Player) -> Iterator[int]:
    """Plays each game in turn, to its end and back to the shelf. Yields their lengths."""
    page = player.page
    for number in count():
        record = full_table(GAME_IDS[number % len(GAME_IDS)], number)
        page.click(put_on_shelf(page, Save(f"game-{number}", record, against("easy", record))))
        assert follow_hints(page, _LONGEST_GAME_SECONDS), f"{record.game} did not end"
        moves = len(player.saved().record.moves)
        progress(f"played {record.game}, {moves} moves")
        back_to_shelf(page)
        yield moves


def _usage(page: Page) -> Usage:
    session = page.context.new_cdp_session(page)
    page.wait_for_timeout(2000)
    session.send("HeapProfiler.collectGarbage")
    page.wait_for_timeout(500)
    heap = session.send("Runtime.getHeapUsage")
    kinds = ("usedSize", "embedderHeapUsedSize", "backingStorageSize")
    python = page.evaluate(_WASM_BYTES)
    heaps = python + sum(heap[kind] for kind in kinds)
    return Usage(python / 1e6, heaps / 1e6, _process_megabytes(page))


def _process_megabytes(page: Page) -> float | None:
    """The private memory of the largest renderer, which is the page's. Only Linux tells it."""
    browser = page.context.browser
    if browser is None or not Path("/proc/self/status").exists():
        return None
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    kilobytes = [
        int(re.findall(r"RssAnon:\s*(\d+)", Path(f"/proc/{process['id']}/status").read_text())[0])
        for process in processes
        if process["type"] == "renderer"
    ]
    return max(kilobytes) * 1024 / 1e6
