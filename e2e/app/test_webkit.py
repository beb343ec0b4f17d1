"""Safari's engine as an iPad: a failed first visit, updates, a sleep and no network."""

import json
import time
from dataclasses import replace

import pytest

from e2e.kit.harness import PATIENCE_MS, SKIP_PIXELS, TABLET_QUIRKS, Server
from e2e.kit.identities import IPAD_18
from e2e.kit.player import FIND_SPOT, NEXT_TAP, SHORTEN_WAITS, seats
from e2e.kit.release import SECOND_RELEASE, released_site, running_first
from e2e.kit.webkit import webkit
from lapboard import GAME_IDS, Match, Record
from lapboard.arena import play_out
from lapboard.files.save import Save
from lapboard.games import find_game

AS_AN_IPAD = TABLET_QUIRKS + IPAD_18 + SKIP_PIXELS + SHORTEN_WAITS % 4 + ";"
STORE = "([key, text]) => localStorage.setItem(key, text)"
HELD_SECONDS = 0.4
MOVES_LEFT = {"junior-rummy": 14, "rummikub": 30, "brandeln": 20, "coup": 14}
# Pyodide leaves out this part of WebAssembly's garbage collection on an iPad.
USES_THE_IPADS_PATH = """() => import("./" + document.getElementById("python").dataset.pyscript)
  .then(({ whenDefined }) => whenDefined("py"))
  .then(({ interpreter }) => interpreter._module._PyEM_CountArgsPtr === 0)"""
LOADED_SCRIPTS = """() => performance.getEntriesByType("resource").map(({ name }) => name)
  .filter((name) => /\\.m?js$/.test(name))"""


@pytest.fixture
def page(tmp_path):
    with webkit(tmp_path) as page:
        yield page


def wait_until(page, state="ready"):
    is_there = "() => !window.oldPage && document.documentElement.dataset.app"
    assert page.wait_for(is_there) == state


def install(page, server):
    page.driver.get(server.url)
    wait_until(page)
    page.wait_for("() => document.documentElement.dataset.offline === 'ready'")


def tap(page, *controls):
    for control in controls:
        page.press(*page.wait_for(FIND_SPOT, control), 0)


def leave_for_a_new_page(page, control):
    page.evaluate("() => { window.oldPage = true }")
    tap(page, control)
    wait_until(page)


def download_update(page, server, files):
    server.publish(running_first(AS_AN_IPAD, files))
    page.evaluate("() => void dispatchEvent(new Event('online'))")
    page.wait_for("() => navigator.serviceWorker.ready.then(({ waiting }) => Boolean(waiting))")


def saved(page, game):
    return json.loads(page.evaluate("(id) => localStorage['lapboard:save:' + id]", game))


def play(page, game, until):
    # Not a count of steps: a fast machine uses those up while a guard against stray taps is up.
    moves, deadline = None, None
    while not until(save := saved(page, game)):
        if save["moves"] != moves:
            moves, deadline = save["moves"], time.monotonic() + PATIENCE_MS / 1000
        assert time.monotonic() < deadline, f"{game} is stuck after {moves[-3:]}"
        control = page.evaluate(NEXT_TAP)
        assert control != "a crash"
        if spot := control and page.evaluate(FIND_SPOT, control):
            page.press(*spot, HELD_SECONDS if control.startswith("lift-curtain") else 0)
        time.sleep(0.05)


def play_moves(page, game, count):
    goal = len(saved(page, game)["moves"]) + count
    play(page, game, until=lambda save: len(save["moves"]) >= goal)


def near_its_end(game):
    players = max(3, find_game(game).seat_counts()[0])
    record = play_out(Record(game, players, seed=1), ["medium"] * players).record
    match = Match(replace(record, moves=record.moves[: -MOVES_LEFT[game]]))
    return Save(game, match.record, seats("Ann", "Ben", "medium", "medium")[:players])


def test_all_four_games_are_played_offline_across_an_update_a_sleep_and_a_reload(page, site_files):
    with Server(running_first(AS_AN_IPAD, released_site(SECOND_RELEASE)), "/lapboard/") as server:
        install(page, server)
        for game in GAME_IDS:
            as_it_stored_it = near_its_end(game).to_json() | {"format": 1}
            page.evaluate(STORE, [f"lapboard:save:{game}", json.dumps(as_it_stored_it)])
        page.driver.refresh()
        wait_until(page)
        for game in GAME_IDS:
            tap(page, f"resume-{game}")
            play_moves(page, game, 1)
            if game == GAME_IDS[-1]:
                download_update(page, server, site_files)
            tap(page, "pause", "shelf")
    begun = {game: saved(page, game)["moves"] for game in GAME_IDS}
    leave_for_a_new_page(page, "update")

    loaded = {name.removeprefix(server.url) for name in page.evaluate(LOADED_SCRIPTS)}
    assert len(loaded) > 30
    assert loaded <= site_files.keys(), "a script of the earlier release"
    assert page.evaluate(USES_THE_IPADS_PATH)
    for game in GAME_IDS:
        tap(page, f"resume-{game}")
        if game == GAME_IDS[0]:
            page.driver.refresh()
            wait_until(page)
        page.evaluate("() => { tablet.sleep(); tablet.setHidden(false) }")
        play(page, game, until=lambda save: save["finished"])
        assert saved(page, game)["moves"][: len(begun[game])] == begun[game]
        tap(page, "pause", "shelf")


def test_after_an_update_every_script_is_new(page, site_files, next_release):
    with Server(running_first(AS_AN_IPAD, site_files)) as server:
        install(page, server)
        # Only a page that the service worker has served gets its scripts from memory next time.
        page.driver.refresh()
        wait_until(page)
        download_update(page, server, next_release)
    leave_for_a_new_page(page, "update")
    assert page.evaluate("() => window.release") == "next"


def test_try_again_recovers_from_a_script_that_failed_on_the_first_visit(page, site_files):
    files = running_first(AS_AN_IPAD, site_files)
    with Server({path: it for path, it in files.items() if "/render/paint" not in path}) as server:
        page.driver.get(server.url)
        wait_until(page, "failed")
        server.publish(files)
        leave_for_a_new_page(page, "retry")
