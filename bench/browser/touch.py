"""Taps and drags on each game's most crowded table, with the CPU slowed."""

from collections.abc import Callable, Iterator
from importlib import import_module
from math import cos, sin
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, BrowserContext, Page

from bench.browser import phases
from bench.browser.profile import install, new_profile, slow_down
from bench.browser.report import Row, p95, progress
from e2e.kit.harness import PATIENCE_MS, TABLET
from e2e.kit.player import NEXT_TAP, Player
from e2e.kit.release import FIRST_RELEASE, AnyReleasePlayer, released_site
from lapboard.games import GAME_IDS, folder_of
from lapboard_cli.builder.packages.cache import Files

_TAPS = 40
_TRACED_TAPS = 20
# Longer than the guards against a stray second tap.
_BETWEEN_TAPS_MS = 600
_DRAGS = 3
_DRAG_STEPS = 90
_SMOOTH_FRAMES_A_SECOND = 55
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


def measure(browser: Browser, files: Files) -> Iterator[Row]:
    with new_profile(browser) as profile:
        url, first_url = install(profile, files), install(profile, released_site())
        for game_id in GAME_IDS:
            progress(f"touching {game_id}")
            first, taps = (_timed_taps(profile, site, game_id) for site in (first_url, url))
            for name, figure in (("median", median), ("p95", p95)):
                now, then = figure(taps.to_screen), figure(first.to_screen)
                measured = f"{now:.0f} ms, {now / then:.2f} of {FIRST_RELEASE}'s ({then:.0f} ms)"
                yield Row(f"Touch to screen, {name}, {game_id}", measured, "0.5", now <= then / 2)
            yield from _main_thread(taps.main_thread, first.main_thread, game_id)
            with profile.new_page() as page:
                player = crowded_table(page, url, game_id)
                with phases.traced(browser, page) as spent:
                    _tap(player, game_id, _TRACED_TAPS)
                yield Row(f"A mean tap, {game_id}", phases.describe(spent))
            yield _drags(profile, url, first_url, game_id)


def crowded_table(page: Page, url: str, game_id: str, scene: str | None = None) -> Player:
    player = Finger(page, url, speed=1)
    import_module(f"e2e.scenes.{folder_of(game_id)}").SCENES[scene or "crowded"](player)
    page.wait_for_timeout(1000)
    slow_down(page)
    return player


def _main_thread(taps: list[float], first: list[float], game_id: str) -> Iterator[Row]:
    def measured(figure: Callable[[list[float]], float]) -> str:
        return f"{figure(taps):.0f} ms ({FIRST_RELEASE}: {figure(first):.0f} ms)"

    what = "Main thread until Python's answer is drawn"
    yield Row(f"{what}, median, {game_id}", measured(median))
    yield Row(f"{what}, p95, {game_id}", measured(p95), "100 ms", p95(taps) <= 100)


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


def _drags(profile: BrowserContext, url: str, first_url: str, game_id: str) -> Row:
    """Medians, with the two releases taking turns."""
    rates: dict[str, list[float]] = {url: [], first_url: []}
    for site in (first_url, url) * _DRAGS:
        with profile.new_page() as page:
            rates[site].append(_drag(crowded_table(page, site, game_id, _DRAG_SCENES.get(game_id))))
    rate, first = median(rates[url]), median(rates[first_url])
    measured = f"{rate:.0f} frames a second ({FIRST_RELEASE}: {first:.0f})"
    smooth = rate >= _SMOOTH_FRAMES_A_SECOND
    return Row(f"Drag, {game_id}", measured, f"{_SMOOTH_FRAMES_A_SECOND} of 60", smooth)


def _drag(player: Player) -> float:
    """Carries a piece in a circle over the table. Returns the frames a second."""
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
    return 1000 * (len(frames) - 1) / (frames[-1] - frames[0])
