"""Taps and drags on each game's most crowded table, with the CPU slowed."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from itertools import pairwise
from math import cos, sin
from statistics import median

from playwright.sync_api import Browser, Page

from bench.browser.profile import install, new_profile, slow_down
from bench.browser.report import Row, p95, progress
from e2e.kit.harness import PATIENCE_MS, TABLET
from e2e.kit.player import FIND_SPOT, NEXT_TAP, Player
from lapboard.games import GAME_IDS, folder_of
from lapboard_cli.builder.packages.cache import Files

_TAPS = 40
_BETWEEN_TAPS_MS = 450
_DRAG_STEPS = 90
_SMOOTH_FRAMES_A_SECOND = 55
# A Rummikub hint makes its move by itself, so tiles are first moved by hand and taken back.
_FIRST_TAPS = {
    "rummikub": (
        *("tile-k4b", "new-row", "tile-k13a", "new-row", "tile-r7a", "new-row"),
        *("tile-y1b", "new-row", "tile-b10a", "new-row", "tile-k11b", "new-row"),
        *["undo"] * 6,
    )
}


def measure(browser: Browser, files: Files) -> Iterator[Row]:
    with new_profile(browser) as profile:
        url = install(profile, files)
        for game_id in GAME_IDS:
            progress(f"touching {game_id}")
            taps: list[float] = []
            drag = None
            while len(taps) < _TAPS:
                with profile.new_page() as page:
                    player = crowded_table(page, url, game_id)
                    slow_down(page)
                    drag = drag or _drag(player, game_id)
                    taps += _tap(player, _TAPS - len(taps), _FIRST_TAPS.get(game_id, ()))
            measured = f"p95 {p95(taps):.0f} ms, median {median(taps):.0f} ms"
            yield Row(f"Tap to paint, {game_id}", measured, "p95 100 ms", p95(taps) <= 100)
            if drag:
                yield drag


def crowded_table(page: Page, url: str, game_id: str) -> Player:
    player = Player(page, url, speed=1)
    import_module(f"e2e.scenes.{folder_of(game_id)}").SCENES["crowded"](player)
    page.wait_for_timeout(1000)
    return player


def _tap(player: Player, count: int, first: Iterable[str] = ()) -> list[float]:
    """Plays on by hints, until the game ends or there are enough taps."""
    page = player.page
    page.evaluate("probe.taps.length = 0")
    for control in first:
        player.tap(control)
        page.wait_for_timeout(_BETWEEN_TAPS_MS)
    while page.evaluate("probe.taps.length") < count:
        control = page.wait_for_function(NEXT_TAP, timeout=PATIENCE_MS, polling=100).json_value()
        assert control != "a crash", "the app shows its error screen"
        if control == "the end":
            break
        if page.evaluate(FIND_SPOT, control):
            player.tap(control)
        page.wait_for_timeout(_BETWEEN_TAPS_MS)
    taps: list[float] = page.evaluate("probe.taps")
    assert taps, "the crowded table offers nothing to tap"
    return taps


def _drag(player: Player, game_id: str) -> Row | None:
    """Carries a piece in a circle over the table, if this game has any to carry."""
    page = player.page
    piece = page.evaluate("[...document.querySelectorAll('[data-drag]')].at(-1)?.id")
    if not piece:
        return None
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
    player.finger("touchCancel")
    page.wait_for_timeout(1000)

    gaps = [later - earlier for earlier, later in pairwise(frames)]
    rate = 1000 * len(gaps) / sum(gaps)
    measured = f"{rate:.0f} frames a second, p95 {p95(gaps):.0f} ms apart"
    smooth = rate >= _SMOOTH_FRAMES_A_SECOND
    return Row(f"Drag, {game_id}", measured, f"{_SMOOTH_FRAMES_A_SECOND} of 60", smooth)
