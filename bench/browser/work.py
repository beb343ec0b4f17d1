"""The main thread's processor time per move at a full table, and at rest."""

import time
from collections.abc import Iterator

from playwright.sync_api import Browser, CDPSession, Page

from bench.browser.games import against, full_table, played_to
from bench.browser.profile import install, new_profile
from bench.browser.report import Row, progress
from bench.browser.sites import Sites
from bench.browser.touch import Finger
from e2e.kit.player import NEXT_TAP
from lapboard.games import GAME_IDS

_ALREADY_PLAYED = 0.25
_MOVES = 60
_LONGEST_SECONDS = 90
# Longer than the guards against a stray second tap.
_BETWEEN_TAPS_MS = 600
# The bulb can be on offer while a trick is still being shown.
_SETTLING_MS = 5000
_RESTING_SECONDS = 4
_SHARE = 0.6
_LOOK = f"""() => {{
  const id = ({NEXT_TAP})();
  const save = localStorage["lapboard:save:" + sessionStorage["lapboard:open"]];
  return [id, probe.spotOn(id), JSON.parse(save).moves.length];
}}"""


def measure(browser: Browser, sites: Sites) -> Iterator[Row]:
    with new_profile(browser) as profile:
        urls = install(profile, sites.current), install(profile, sites.baseline)
        for game_id in GAME_IDS:
            progress(f"playing {game_id}")
            times = []
            for url in urls:
                with profile.new_page() as page:
                    times.append(play_by_hints(page, url, game_id))
            (now, resting), (then, rested) = times
            yield sites.compared(f"Processor time per move, {game_id}", now, then, "ms", _SHARE)
            measured = f"{resting:.1f} ms a second ({sites.commit}: {rested:.1f})"
            yield Row(f"A table at rest, {game_id}", measured)


def play_by_hints(page: Page, url: str, game_id: str) -> tuple[float, float]:
    """One person and computer players, at the usual pace. Milliseconds a move, and a second."""
    record = played_to(full_table(game_id), _ALREADY_PLAYED)
    Finger(page, url, speed=1).open_game(record, against("medium", record))
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.wait_for_function(NEXT_TAP, polling=500)
    page.wait_for_timeout(_SETTLING_MS)
    before = _spent(session)
    page.wait_for_timeout(_RESTING_SECONDS * 1000)
    start = _spent(session)
    first = played = page.evaluate(_LOOK)[2]
    deadline = time.monotonic() + _LONGEST_SECONDS
    while played < first + _MOVES and time.monotonic() < deadline:
        page.wait_for_timeout(_BETWEEN_TAPS_MS)
        control, spot, played = page.evaluate(_LOOK)
        assert control != "a crash", "the app shows its error screen"
        if control == "the end":
            break
        if spot:
            page.touchscreen.tap(*spot)
    return (_spent(session) - start) / (played - first), (start - before) / _RESTING_SECONDS


def _spent(session: CDPSession) -> float:
    metrics = {it["name"]: it["value"] for it in session.send("Performance.getMetrics")["metrics"]}
    milliseconds: float = metrics["TaskDuration"] * 1000
    return milliseconds
