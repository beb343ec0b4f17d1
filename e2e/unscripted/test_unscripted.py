"""Hands that touch everything, offline: each game to its end, and every screen around the games.

Here the hands take over shortly before the end, and pay each screen a short visit.
In `python -m bench.unscripted` they play whole games, and stay longer.
"""

import json
import os
from dataclasses import replace

import pytest

from e2e.kit.harness import (
    SKIP_PIXELS,
    TABLET,
    Server,
    new_context,
    wait_until_cached,
    watch_for_faults,
)
from e2e.kit.player import SAVE_ID, Player, seats
from e2e.kit.webkit import webkit
from e2e.scenes.family import after_games, night_of
from e2e.scenes.practice import finished_game
from e2e.unscripted.glass import ChromiumGlass, WebKitGlass
from e2e.unscripted.hands import Hands
from lapboard import GAME_IDS, Match, Record
from lapboard.arena import play_out
from lapboard.files.save import Save
from tests.games.features import WITH_PUZZLES

WHOLE_GAMES = "LAPBOARD_WHOLE_GAMES" in os.environ
SEED = int(os.environ.get("LAPBOARD_SEED", 0))
# The number of seats, the options, and how many moves are left to the hands.
TABLES = {
    "junior-rummy": (3, {"knocking": True}, 8),
    "rummikub": (3, {}, 4),
    "brandeln": (4, {}, 10),
    "coup": (3, {}, 16),
}
VISITS, STEPS_A_VISIT = (4, 20) if WHOLE_GAMES else (1, 8)
FINISHED = "done"
NIGHT = night_of((3, 0, 1))
# The selector of each screen, the taps that lead to it, the game that is open, and more storage.
PLACES = {
    "shelf": ("#home", (), "", {}),
    "person": ("#name", ("family", "edit-person-b-ben"), "", {}),
    "album": ("#family-album", ("album",), "", {}),
    "planning": ("#night-planning", ("night",), "", {}),
    "board": ("#night-board", ("night",), "", NIGHT),
    "ending": ("#ending", (), FINISHED, {}),
    "coach": ("main.review", ("coach",), FINISHED, {}),
    "try": ("main.trying", ("coach", "try"), FINISHED, {}),
    "path": ("#puzzles-rummikub", ("game-rummikub", "puzzles"), "", {}),
    **{
        f"puzzle-{game_id}": ("main.puzzle", (f"game-{game_id}", "puzzles", "level-2"), "", {})
        for game_id in WITH_PUZZLES
    },
    "earlier-days": ("#sheet-EarlierDays", ("game-coup", "puzzles", "days"), "", {}),
}
STORE = """([entries, open]) => {
  localStorage.clear();
  for (const key in entries) localStorage.setItem("lapboard:" + key, entries[key]);
  sessionStorage.setItem("lapboard:open", open);
  // The app that is running must not write over these as it goes.
  Storage.prototype.setItem = Storage.prototype.removeItem = () => {};
}"""


def start_with(glass, stored, open_save):
    glass.evaluate(STORE, [{key: json.dumps(value) for key, value in stored.items()}, open_save])
    glass.reload()


def play(glass, game_id, engine):
    players, options, left = TABLES[game_id]
    record = play_out(Record(game_id, players, options, SEED), ["medium"] * players).record
    record = Match(replace(record, moves=() if WHOLE_GAMES else record.moves[:-left])).record
    child, *others = seats("Mia", "Ben", "medium", "medium")[:players]
    save = Save(SAVE_ID, record, (child._replace(help="full"), *others))
    start_with(glass, {f"save:{SAVE_ID}": save.to_json()}, SAVE_ID)
    hands = Hands(glass, SEED, obedience=0.7)
    hands.play_to_the_end()
    stored = json.loads(glass.evaluate("(id) => localStorage['lapboard:save:' + id]", SAVE_ID))
    assert Match(Save.from_json(stored).record).winners
    print(f"{game_id} in {engine}: {hands.tally.total()} steps, {dict(hands.tally)}")


def roam(glass, name, engine):
    """A touch may lead away, or change what is stored, so each visit starts afresh."""
    selector, way, open_save, more = PLACES[name]
    seed = SEED + list(PLACES).index(name)
    finished = finished_game(GAME_IDS[seed % len(GAME_IDS)])
    stored = {**after_games(4), f"save:{FINISHED}": finished.to_json(), **more}
    hands = Hands(glass, seed, obedience=0.3)
    for _ in range(VISITS):
        start_with(glass, stored, open_save)
        hands.go_by(way)
        hands.roam(selector, STEPS_A_VISIT)
    print(f"{name} in {engine}: {hands.tally.total()} steps, {dict(hands.tally)}")


everywhere = pytest.mark.parametrize(
    ("visit", "name"), [*((play, name) for name in TABLES), *((roam, name) for name in PLACES)]
)


@pytest.fixture(scope="module")
def offline_chromium(warm_browser, site_files):
    with new_context(warm_browser) as context:
        context.add_init_script(SKIP_PIXELS)
        faults = watch_for_faults(context)
        with Server(site_files) as server:
            player = Player(context.new_page(), server.url)
            glass = ChromiumGlass(player)
            player.open()
            wait_until_cached(player.page)
        yield glass, faults


@everywhere
def test_in_chromium(offline_chromium, visit, name):
    glass, faults = offline_chromium
    glass.resize(*TABLET)
    visit(glass, name, "Chromium")
    found, faults[:] = list(faults), []
    assert found == []


@pytest.fixture(scope="module")
def offline_webkit(site_files, tmp_path_factory):
    with webkit(tmp_path_factory.mktemp("webkit"), optimises=False) as page:
        with Server(site_files) as server:
            page.driver.get(server.url)
            page.wait_for("() => document.documentElement.dataset.offline === 'ready'")
        yield page


@everywhere
def test_in_webkit(offline_webkit, visit, name):
    visit(WebKitGlass(offline_webkit), name, "WebKit")
