"""Taps and drags on each game's most crowded table, with the CPU slowed."""

from collections.abc import Iterator
from importlib import import_module
from math import cos, sin
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page

from bench.browser import phases
from bench.browser.profile import install, new_profile, slow_down
from bench.browser.report import Row, p95, progress
from bench.browser.sites import Sites
from e2e.kit.harness import PATIENCE_MS, TABLET
from e2e.kit.player import NEXT_TAP, Player
from e2e.kit.release import AnyReleasePlayer
from lapboard.games import GAME_IDS, folder_of

_TAPS = 40
_TRACED_TAPS = 12
# Longer than the guards against a stray second tap.
_BETWEEN_TAPS_MS = 600
_DRAGS = 3
_DRAG_STEPS = 90
_SHARE, _COUPS_SHARE = 0.6, 0.5
# Coup's crowded table starts with a question, and has nothing to drag.
_DRAG_SCENES = {"coup": "showcase"}
# A Rummikub hint makes its move by itself, so tiles are first moved by hand and taken back.
_FIRST_TAPS = {
    "rummikub": (
        *("tile-k4b", "new-row", "tile-k13a", "new-row", "tile-r7a", "new-row"),
        *("tile-y1b", "new-row", "tile-b10a", "new-row", "tile-k11b", "new-row"),
        *["undo"] * 6,
    )
}


class Taps(NamedTuple):
    """In milliseconds."""

    to_screen: list[float]
    main_thread: list[float]


class Finger(AnyReleasePlayer):
    """Needs nothing of a site but its marks, so that it can play any release."""

    def spot(self, element_id: str, patience: int = PATIENCE_MS) -> tuple[float, float]:
        self.page.wait_for_timeout(_BETWEEN_TAPS_MS)
        x, y = self.page.evaluate("(id) => probe.spotOn(id)", element_id)
        return x, y


def measure(browser: Browser, sites: Sites) -> Iterator[Row]:
    with new_profile(browser) as profile:
        url, old_url = install(profile, sites.current), install(profile, sites.baseline)
        for game_id in GAME_IDS:
            progress(f"touching {game_id}")
            old, taps = (_timed_taps(profile, site, game_id) for site in (old_url, url))
            target = _COUPS_SHARE if game_id == "coup" else _SHARE
            for name, figure in (("median", median), ("p95", p95)):
                now, then = figure(taps.to_screen), figure(old.to_screen)
                yield sites.compared(f"Touch to screen, {name}, {game_id}", now, then, "ms", 1)
                now, then = figure(taps.main_thread), figure(old.main_thread)
                yield sites.compared(f"Drawn answer, {name}, {game_id}", now, then, "ms", target)
            with profile.new_page() as page:
                player = crowded_table(page, url, game_id)
                with phases.traced(browser, page) as spent:
                    _tap(player, game_id, _TRACED_TAPS)
                yield Row(f"A mean tap, {game_id}", phases.describe(spent))
            now, then = _drags(profile, url, old_url, game_id)
            yield sites.compared(f"A frame of a drag, {game_id}", now, then, "ms", 1)


def crowded_table(page: Page, url: str, game_id: str, scene: str | None = None) -> Player:
    player = Finger(page, url, speed=1)
    import_module(f"e2e.scenes.{folder_of(game_id)}").SCENES[scene or "crowded"](player)
    page.wait_for_timeout(1000)
    slow_down(page)
    return player


def _timed_taps(profile: BrowserContext, url: str, game_id: str) -> Taps:
    taps = Taps([], [])
    while len(taps.to_screen) < _TAPS:
        with profile.new_page() as page:
            _tap(crowded_table(page, url, game_id), game_id, _TAPS - len(taps.to_screen))
            taps.to_screen.extend(page.evaluate("probe.taps.map(probe.toScreen)"))
            taps.main_thread.extend(page.evaluate("probe.taps.map((tap) => tap.mainThread)"))
    return taps


def _tap(player: Player, game_id: str, count: int) -> None:
    """Plays on by hints, until the game ends or there are enough taps."""
    page = player.page
    page.evaluate("probe.taps.length = 0")
    player.tap(*_FIRST_TAPS.get(game_id, ())[:count])
    while page.evaluate("probe.taps.length") < count:
        page.wait_for_function(NEXT_TAP, timeout=PATIENCE_MS, polling=100)
        page.wait_for_timeout(_BETWEEN_TAPS_MS)
        control = page.evaluate(NEXT_TAP)
        assert control != "a crash", "the app shows its error screen"
        if control == "the end":
            break
        if control and "lift-curtain" in control:
            player.tap(control)
        elif spot := page.evaluate("(id) => probe.spotOn(id)", control):
            page.touchscreen.tap(*spot)
        page.wait_for_timeout(_BETWEEN_TAPS_MS / 2)
    page.wait_for_timeout(1000)
    assert page.evaluate("probe.taps.length"), "the crowded table offers nothing to tap"


def _drags(profile: BrowserContext, url: str, old_url: str, game_id: str) -> tuple[float, float]:
    """Medians, with the two sites taking turns."""
    times: dict[str, list[float]] = {url: [], old_url: []}
    for site in (old_url, url) * _DRAGS:
        with profile.new_page() as page:
            times[site].append(_drag(crowded_table(page, site, game_id, _DRAG_SCENES.get(game_id))))
    return median(times[url]), median(times[old_url])


def _drag(player: Player) -> float:
    """Carries a piece in a circle over the table. Returns the milliseconds of a frame."""
    page = player.page
    piece = page.evaluate("[...document.querySelectorAll('[data-drag]')].at(-1)?.id")
    width, height = TABLET
    angles = [step / 15 for step in range(_DRAG_STEPS)]
    path = [(width * (0.5 + cos(a) / 3), height * (0.45 + sin(a) / 4)) for a in angles]
    player.finger("touchStart", player.spot(piece))
    player.finger("touchMove", path[0])
    page.wait_for_timeout(_BETWEEN_TAPS_MS)
    page.evaluate("probe.recordFrames()")
    for point in path:
        player.finger("touchMove", point)
    frames: list[float] = page.evaluate("probe.stopFrames()")
    assert page.locator(".drag-layer > *").count(), "nothing was carried"
    return (frames[-1] - frames[0]) / (len(frames) - 1)
