"""The wait for a puzzle, and for the coach's first moment, with the CPU slowed."""

import json
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Browser, Page

from bench.browser.games import against, full_table
from bench.browser.profile import install, new_profile, slowed_wait
from bench.browser.report import Row, p95
from bench.browser.sites import Sites
from e2e.kit.player import Player
from lapboard import GAME_IDS
from lapboard.arena import play_out
from lapboard.files.edited import Person
from lapboard.files.puzzle_path import PUZZLE_LEVELS, PuzzlePath
from lapboard.files.save import Save
from lapboard_ui.tables import find_box

_PUZZLES_A_LEVEL = 20
_GAMES = 3
_LOOK_MS = 1500
_PUZZLE_MS = 1000
_MOMENT_MS = 2000
_A_MOMENT_OR_NONE = "#try, #quiz, #notice:not(:empty)"


def measure(browser: Browser, sites: Sites) -> Iterator[Row]:
    files = sites.current
    with new_profile(browser) as profile:
        url = install(profile, files)
        with profile.new_page() as page:
            player = Player(page, url, speed=1)
            for game_id in GAME_IDS:
                slowest = max(_first_moment(player, game_id, number) for number in range(_GAMES))
                what, measured = f"The first moment, {game_id}", f"at most {slowest:.0f} ms"
                yield Row(what, measured, f"{_MOMENT_MS} ms", slowest <= _MOMENT_MS)
                if find_box(game_id).puzzle_task:
                    yield from _puzzles(player, game_id)


def _first_moment(player: Player, game_id: str, number: int) -> float:
    """In a page that has just started, so the coach is not loaded yet."""
    table = full_table(game_id, number)
    record = play_out(table, ["easy"] * (table.players or 0)).record
    save = Save("done", record, against("easy", record), finished=True)
    player.open({"save:done": save.to_json()}, save.id)
    player.spot("coach")
    return slowed_wait(player.page, "#coach", _A_MOMENT_OR_NONE)


def _puzzles(player: Player, game_id: str) -> Iterator[Row]:
    player.open({"member:ann": Person("ann", "Ann", "fox").to_json()})
    player.tap(f"game-{game_id}", "puzzles")
    seeds = range(1, _PUZZLES_A_LEVEL + 1)
    at_once = [
        [_wait(player.page, game_id, level, seed) for seed in seeds] for level in PUZZLE_LEVELS
    ]
    every = [wait for waits in at_once for wait in waits]
    by_level = ", ".join(f"{p95(waits):.0f}" for waits in at_once)
    measured = f"p95 {p95(every):.0f} ms, median {median(every):.0f}; p95 by level {by_level}"
    yield Row(f"A puzzle, {game_id}", measured, f"p95 {_PUZZLE_MS} ms", p95(every) <= _PUZZLE_MS)
    hardest = PUZZLE_LEVELS[-1]
    slow = p95([_wait(player.page, game_id, hardest, 100 + seed, _LOOK_MS) for seed in seeds])
    what = f"Level {hardest}, {_LOOK_MS} ms after the path opens"
    yield Row(what, f"p95 {slow:.0f} ms", f"p95 {_PUZZLE_MS} ms", slow <= _PUZZLE_MS)


def _wait(page: Page, game_id: str, level: int, seed: int, look: int = 0) -> float:
    """The path is opened anew, and with a `look` has time to make puzzles ahead."""
    path = PuzzlePath("ann", game_id, (seed,) * len(PUZZLE_LEVELS))
    store = "([key, text]) => localStorage.setItem(key, text)"
    page.evaluate(store, [f"lapboard:path:{path.id}", json.dumps(path.to_json())])
    for control in ("#escape", "#puzzles"):
        page.locator(control).dispatch_event("click")
    page.wait_for_selector("main.puzzle-path")
    wait = slowed_wait(page, f"#level-{level}", "main.puzzle", look)
    page.locator("#escape").dispatch_event("click")
    page.wait_for_selector("main.puzzle-path")
    return wait
