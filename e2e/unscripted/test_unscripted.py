"""Each game is played to its end, offline, by hands that touch everything.

Here the hands take over shortly before the end. In `python -m bench.unscripted` they play it all.
"""

import json
import os
from dataclasses import replace

import pytest

from e2e.kit.harness import Server, wait_until_cached
from e2e.kit.player import SAVE_ID, Player, seats
from e2e.kit.webkit import webkit
from e2e.unscripted.glass import ChromiumGlass, WebKitGlass
from e2e.unscripted.hands import Hands
from lapboard import Match, Record
from lapboard.arena import play_out
from lapboard.files.save import Save

WHOLE_GAMES = "LAPBOARD_WHOLE_GAMES" in os.environ
SEED = int(os.environ.get("LAPBOARD_SEED", 0))
# The number of seats, the options, and how many moves are left to the hands.
TABLES = {
    "junior-rummy": (3, {"knocking": True}, 8),
    "rummikub": (3, {}, 4),
    "brandeln": (4, {}, 10),
    "coup": (3, {}, 16),
}
STORE = """([id, text]) => {
  localStorage.clear();
  localStorage.setItem("lapboard:save:" + id, text);
  sessionStorage.setItem("lapboard:open", id);
  // The app that is running must not write over these as it goes.
  Storage.prototype.setItem = () => {};
}"""


def play(glass, game_id, engine):
    players, options, left = TABLES[game_id]
    record = play_out(Record(game_id, players, options, SEED), ["medium"] * players).record
    record = Match(replace(record, moves=() if WHOLE_GAMES else record.moves[:-left])).record
    child, *others = seats("Mia", "Ben", "medium", "medium")[:players]
    save = Save(SAVE_ID, record, (child._replace(help="full"), *others))
    glass.evaluate(STORE, [SAVE_ID, json.dumps(save.to_json())])
    glass.reload()
    hands = Hands(glass, SEED, obedience=0.7)
    hands.play_to_the_end()
    stored = json.loads(glass.evaluate("(id) => localStorage['lapboard:save:' + id]", SAVE_ID))
    assert Match(Save.from_json(stored).record).winners
    print(f"{game_id} in {engine}: {hands.tally.total()} steps, {dict(hands.tally)}")


@pytest.mark.parametrize("game_id", TABLES)
def test_in_chromium(open_page, own_server, game_id):
    player = Player(open_page(), own_server.url)
    glass = ChromiumGlass(player)
    player.open()
    wait_until_cached(player.page)
    own_server.stop()
    play(glass, game_id, "Chromium")


@pytest.fixture(scope="module")
def offline_webkit(site_files, tmp_path_factory):
    with webkit(tmp_path_factory.mktemp("webkit")) as page:
        with Server(site_files) as server:
            page.driver.get(server.url)
            page.wait_for("() => document.documentElement.dataset.offline === 'ready'")
        yield page


@pytest.mark.parametrize("game_id", TABLES)
def test_in_webkit(offline_webkit, game_id):
    play(WebKitGlass(offline_webkit), game_id, "WebKit")
