"""Strong computer players and hints at work, with the CPU slowed."""

from collections.abc import Iterator

from playwright.sync_api import Browser

from bench.browser.games import against, follow_hints, full_table, played_to
from bench.browser.profile import install, new_profile, slow_down
from bench.browser.report import Row, p95, progress
from bench.browser.sites import Sites
from e2e.kit.harness import run_python
from e2e.kit.player import Player
from lapboard.games import GAME_IDS

_SECONDS = 18
_SHARE_PLAYED = 0.3
_TIME_THOUGHTS = """
import js
from lapboard import Match

def timed(think):
    def thinking(*args):
        start = js.performance.now()
        answer = yield from think(*args)
        js.probe.thoughts.push(js.Array.of(start, js.performance.now()))
        return answer
    return thinking

Match.think, Match.hint = timed(Match.think), timed(Match.hint)
"""


def measure(browser: Browser, sites: Sites) -> Iterator[Row]:
    files = sites.current
    with new_profile(browser) as profile:
        url = install(profile, files)
        for game_id in GAME_IDS:
            progress(f"thinking in {game_id}")
            record = played_to(full_table(game_id), _SHARE_PLAYED)
            with profile.new_page() as page:
                Player(page, url).open_game(record, against("strong", record))
                run_python(page, _TIME_THOUGHTS)
                slow_down(page)
                follow_hints(page, _SECONDS)
                thoughts, tasks = page.evaluate("[probe.thoughts, probe.longTasks]")
            yield from _rows(game_id, thoughts, tasks)


def _rows(game_id: str, thoughts: list[list[float]], tasks: list[list[float]]) -> Iterator[Row]:
    """A task counts whole if any thinking was in it, even if it then paints the answer."""
    durations = [
        duration
        for start, duration in tasks
        if any(start < end and begin < start + duration for begin, end in thoughts)
    ]
    longest = max(durations, default=0)
    measured = f"{longest:.0f} ms" if durations else "under 50 ms"
    yield Row(f"Longest task while thinking, {game_id}", measured, "100 ms", longest <= 100)
    wait = p95([end - begin for begin, end in thoughts])
    measured = f"p95 {wait:.0f} ms of {len(thoughts)} answers"
    yield Row(f"Time to an answer, {game_id}", measured, "p95 2000 ms", wait <= 2000)
