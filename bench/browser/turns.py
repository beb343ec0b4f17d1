"""Taps in a turn of Junior Rummy, for a child with full help who follows the hand."""

from collections.abc import Iterator
from statistics import mean, median

from playwright.sync_api import Browser

from bench.browser.games import SEED
from bench.browser.report import Row
from bench.browser.sites import Sites
from e2e.kit.harness import PATIENCE_MS, Server, new_context
from e2e.kit.player import Player, children, seats
from lapboard.files.record import Record
from lapboard.rng import derive_seed
from lapboard_cli.builder.packages.cache import Files

_GAMES = 4
_USUAL_TAPS = 4
_POINTED = """() => document.getElementById("ending") ? "the end"
  : document.getElementById("pointing-hand").dataset.target
    || document.querySelector(".cover [data-focus]")?.id"""
_TAP = """(id) => {
  const control = document.getElementById(id);
  control?.click();
  return Boolean(control);
}"""


def measure(browser: Browser, sites: Sites) -> Iterator[Row]:
    taps = _turns(browser, sites.current)
    met = median(taps) <= _USUAL_TAPS
    yield Row("Taps in a turn, median", f"{median(taps):.1f}", str(_USUAL_TAPS), met)
    share = mean(count <= _USUAL_TAPS for count in taps)
    yield Row(f"Turns of at most {_USUAL_TAPS} taps", f"{share:.0%} of {len(taps)}")


def _turns(browser: Browser, files: Files) -> list[int]:
    """Against an easy computer player."""
    with Server(files) as server, new_context(browser, service_workers="block") as profile:
        player = Player(profile.new_page(), server.url, speed=40)
        records = [Record("junior-rummy", 2, seed=derive_seed(SEED, n)) for n in range(_GAMES)]
        return [taps for record in records for taps in _play(player, record)]


def _play(player: Player, record: Record) -> Iterator[int]:
    """A turn is all the taps up to a discard. Those between two rounds belong to none."""
    player.open_game(record, children(seats("Mia", "easy")))
    page, taps, discards = player.page, 0, 0
    while True:
        control = page.wait_for_function(_POINTED, timeout=PATIENCE_MS, polling=15).json_value()
        if control == "the end":
            return
        is_in_a_turn = player.match().summary()["turn"] is not None
        taps += page.evaluate(_TAP, control) and is_in_a_turn
        page.wait_for_timeout(30)
        if sum(move.startswith("0 discard") for move in player.saved().record.moves) > discards:
            yield taps
            taps, discards = 0, discards + 1
