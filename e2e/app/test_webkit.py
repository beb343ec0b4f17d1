"""Safari's engine: part of each game, a reload, and a start with the server stopped."""

import json
import time
from urllib.parse import urljoin

import pytest

from e2e.kit.harness import PATIENCE_MS, Server
from e2e.kit.player import FIND_SPOT, NEXT_TAP, seats
from e2e.kit.webkit import webkit
from lapboard import GAME_IDS, Match, Record
from lapboard.files.save import Save

STORE = "([key, text]) => localStorage.setItem(key, text)"
HELD_SECONDS = 0.8


@pytest.fixture(scope="module")
def page(site_files, tmp_path_factory):
    """The app after one visit, with a save of each game. Its server is gone."""
    with webkit(tmp_path_factory.mktemp("webkit")) as page:
        with Server(site_files, "/lapboard/") as server:
            page.driver.get(server.url)
            wait_until_ready(page)
            page.wait_for("() => document.documentElement.dataset.offline === 'ready'")
        page.evaluate(STORE, ["lapboard:settings", '{"pace": "quick", "muted": true}'])
        for game in GAME_IDS:
            match = Match(Record(game, seed=1))
            save = Save(game, match.record, seats("Ann", "Ben", *["easy"] * (match.players - 2)))
            page.evaluate(STORE, [f"lapboard:save:{game}", json.dumps(save.to_json())])
        yield page


def wait_until_ready(page):
    assert page.wait_for("() => document.documentElement.dataset.app") == "ready"


def saved_moves(page, game):
    return json.loads(page.evaluate("(id) => localStorage['lapboard:save:' + id]", game))["moves"]


def play_moves(page, game, count):
    goal = len(saved_moves(page, game)) + count
    # Not a count of steps: a fast machine uses those up while a guard against stray taps is up.
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while time.monotonic() < deadline:
        if len(saved_moves(page, game)) >= goal:
            return
        control = page.wait_for(NEXT_TAP)
        assert control not in ("a crash", "the end")
        if spot := page.evaluate(FIND_SPOT, control):
            held = page.evaluate(
                "(id) => document.getElementById(id)?.matches('[data-hold]')", control
            )
            page.press(*spot, HELD_SECONDS if held else 0)
        time.sleep(0.05)
    raise AssertionError(f"{game} did not get {count} moves further")


@pytest.mark.parametrize("game", GAME_IDS)
def test_a_game_starts_offline_is_played_and_survives_a_reload(page, game):
    address = page.driver.current_url
    page.driver.get(urljoin(address, "notices.txt"))
    page.evaluate("(id) => sessionStorage.setItem('lapboard:open', id)", game)
    page.driver.get(urljoin(address, "./"))
    wait_until_ready(page)
    play_moves(page, game, 3)
    played = saved_moves(page, game)

    page.driver.refresh()
    wait_until_ready(page)
    play_moves(page, game, 1)
    assert saved_moves(page, game)[: len(played)] == played
