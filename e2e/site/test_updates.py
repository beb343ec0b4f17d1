"""Updates, between two real builds and with a game in progress."""

import json

import pytest
from playwright.sync_api import expect

from e2e.kit.harness import PATIENCE_MS, Server, run_python, wait_until_cached, wait_until_ready
from e2e.kit.player import SAVE_ID, Player, seats
from e2e.kit.release import FIRST_RELEASE, FirstReleasePlayer, released_site
from e2e.kit.storage import archived, stored, stored_saves
from lapboard import Record
from lapboard_cli.builder.addresses import address_of
from lapboard_cli.builder.sources import ROOT

OLD, NEW = ("", "", ""), ("next", "next", "next")
UPDATE = "[data-act=update]"
RELEASED_STORAGE = ROOT / "tests" / "saves" / "3fe5816" / "mid-game" / "storage.json"

LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return Boolean(registration.waiting);
}"""


@pytest.fixture
def player(own_server, open_page):
    """In the middle of a game of the old release, which is ready offline."""
    playing = Player(open_page(), own_server.url)
    playing.open_game(Record("junior-rummy", 2, seed=1), seats("Ann", "Ben"))
    wait_until_cached(playing.page)
    playing.play_moves(1)
    own_server.sent.clear()
    return playing


def release_of(page):
    """What the Python code, the stylesheet and a script say."""
    python = run_python(page, "import lapboard_ui; getattr(lapboard_ui, 'RELEASE', '')")
    css = page.evaluate("getComputedStyle(document.documentElement).getPropertyValue('--release')")
    return python, css, page.evaluate("window.release ?? ''")


def wait_for_new_page(page):
    restarted = "() => !window.oldPage && document.documentElement.dataset.app"
    page.wait_for_function(restarted, timeout=PATIENCE_MS)
    wait_until_ready(page)


def test_an_update_fetches_only_changes_and_a_tap_leaves_another_tabs_game_alone(
    player, own_server, site_files, next_release
):
    shelf = player.page.context.new_page()
    shelf.goto(own_server.url)
    wait_until_cached(shelf)
    for page in (shelf, player.page):
        page.evaluate("window.oldPage = true")
    expect(shelf.locator(UPDATE)).to_have_count(0)

    own_server.publish(next_release)
    shelf.evaluate("dispatchEvent(new Event('online'))")
    expect(shelf.locator(UPDATE)).to_be_visible(timeout=PATIENCE_MS)
    changed = {name for name, content in next_release.items() if content != site_files.get(name)}
    assert set(own_server.sent) == changed
    assert not [name for name in changed if name.startswith(("pyodide", "pyscript"))]
    own_server.stop()

    shelf.tap(UPDATE)
    wait_for_new_page(shelf)
    assert release_of(shelf) == NEW
    wait_until_cached(shelf)
    assert len(shelf.evaluate("caches.keys()")) == 1

    player.play_moves(2)
    assert player.page.evaluate("window.oldPage")
    assert release_of(player.page) == OLD

    record = player.saved().record
    player.tap("pause")
    player.page.locator("[data-act=shelf]").click()
    player.page.locator(UPDATE).click()
    wait_for_new_page(player.page)
    assert release_of(player.page) == NEW
    player.page.locator(f"[data-act=resume][data-arg={SAVE_ID}]").click()
    expect(player.page.locator("#table-area")).to_be_visible()
    assert player.saved().record == record


def test_a_broken_update_leaves_the_old_release_and_a_whole_one_takes_over_at_the_next_start(
    player, own_server, site_files, next_release
):
    page = player.page
    record = player.saved().record
    wheel, styles = (address_of(next_release, name) for name in ("python/", "styles/styles.css"))

    own_server.publish(next_release | {styles: site_files[address_of(site_files, "styles/styles")]})
    own_server.cut_off.add(wheel)
    assert not page.evaluate(LOOK_FOR_UPDATE), "a download that broke off"
    assert wheel in own_server.sent
    own_server.cut_off.clear()
    assert not page.evaluate(LOOK_FOR_UPDATE), "a host that serves a file of the old release"

    player.reload()
    wait_until_cached(page)
    assert release_of(page) == OLD
    assert player.saved().record == record

    own_server.publish(next_release)
    while not page.evaluate(LOOK_FOR_UPDATE):
        assert own_server.sent.count(styles) < 10, "the whole release was not accepted"
    own_server.stop()
    assert release_of(page) == OLD

    page.reload(wait_until="commit")
    wait_until_ready(page)
    assert release_of(page) == NEW
    assert player.saved().record == record
    player.play_moves(1)


def test_files_that_the_browser_evicted_are_fetched_again(player, own_server):
    page = player.page
    page.evaluate("caches.keys().then((names) => Promise.all(names.map((n) => caches.delete(n))))")
    player.reload()
    wait_until_cached(page)
    own_server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    player.reload()
    player.play_moves(1)


def test_the_first_release_updates_in_mid_game_and_all_is_there_offline(open_page, site_files):
    page = open_page()
    with Server(released_site(FIRST_RELEASE)) as server:
        old = FirstReleasePlayer(page, server.url)
        old.open_game(Record("junior-rummy", 2, seed=1), seats("Ann", "Ben"))
        family = json.loads(RELEASED_STORAGE.read_text())
        page.evaluate("(entries) => void Object.assign(localStorage, entries)", family)
        old.reload()
        wait_until_cached(page)
        old.play_moves(3)
        server.publish(site_files)
        assert page.evaluate(LOOK_FOR_UPDATE)
    page.context.set_offline(True)
    old.play_moves(1)
    old.tap("pause")
    page.locator("[data-act=shelf]").click()
    expect(page.locator("#album")).to_have_count(0)
    entries, saves = stored(page), stored_saves(page)
    page.evaluate("window.oldPage = true")
    page.locator(UPDATE).click()
    wait_for_new_page(page)

    [finished] = [f"lapboard:save:{save.id}" for save in saves.values() if save.finished]
    del entries[finished]
    assert stored(page).items() >= entries.items()
    assert len(saves) == 4
    expect(page.locator("#home")).to_contain_text("Zoë")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    new = Player(page, server.url)
    new.tap(f"resume-{SAVE_ID}")
    new.play_moves(2)
    played = saves[SAVE_ID].record.moves
    assert new.saved().record.moves[: len(played)] == played

    # What the first release never fetched opens without a network too.
    new.tap("pause", "shelf", "album")
    page.locator("[data-act=review]").tap()
    new.tap("next-moment")
    new.spot("try")
    assert len(archived(page)) == 1
    new.tap("escape", "shelf", "game-rummikub", "puzzles", "level-1")
    new.spot("done")
