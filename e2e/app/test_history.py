"""Finished games and the real database: when it works, when it fails, and beside an old tab."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e.kit.harness import PATIENCE_MS, Server
from e2e.kit.player import SAVE_ID, Player
from e2e.kit.release import SECOND_RELEASE, AnyReleasePlayer, released_site
from e2e.kit.storage import archived, as_stored, import_file, shared_backup, stored_saves
from lapboard import Record
from lapboard.files.backup import write_backup
from lapboard.files.save import Save
from tests.family.household import BEN, FAMILY, MIA, RIVAL
from tests.history.test_format_1 import storage_of

SETUP = {"hands": ["b2", "g1"], "opened": [True, True], "stars": [2, 0], "discard": "p4"}
LAST_MOVE = Record(
    "junior-rummy",
    2,
    setup={**SETUP, "table": ["p1 p2 p3"]},
    moves=("0 draw discard", "0 add 0 p4"),
)
FAULTS = {
    "missing": "delete window.indexedDB",
    "blocked": "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
    "silent": "IDBFactory.prototype.open = () => Object.create(IDBOpenDBRequest.prototype, "
    "{ addEventListener: { value() {} } })",
    "full": """const put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = function (...entry) {
        const request = put.apply(this, entry);
        request.addEventListener("success", () => this.transaction.abort());
        return request;
      }""",
}


def two_games():
    saves = [Save(key, replace(LAST_MOVE, seed=len(key)), (MIA, RIVAL)) for key in ("a", "bb")]
    return as_stored(saves) | {f"member:{it.id}": it.to_json() for it in FAMILY[:2]}


def win(player, save_id):
    player.tap(f"resume-{save_id}")
    player.play()
    player.tap("shelf-ended")


def wait_until_filed(player):
    is_filed = "() => !Object.values(localStorage).some((it) => it.includes('\"finished\":true'))"
    player.page.wait_for_function(is_filed, timeout=PATIENCE_MS)


def look_back(player):
    player.tap("album")
    player.page.locator("[data-act=review]").first.tap()
    player.spot("step-1")
    player.tap("escape", "shelf")


def wins_of(player, person_id):
    player.tap("family", f"edit-person-{person_id}")
    text = player.page.locator(".record").inner_text()
    player.tap("close-done", "close")
    return text


def test_moves_go_to_the_database_and_outlast_the_loss_of_its_connection(tablet_player):
    player, page = tablet_player, tablet_player.page
    page.add_init_script(
        """const transaction = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...given) {
          window.connection = this;
          return transaction.apply(this, given);
        }"""
    )
    player.open(two_games())
    win(player, "a")
    wait_until_filed(player)
    page.evaluate("connection.close()")
    look_back(player)
    [text] = archived(page).values()
    assert json.loads(text)["moves"][:3] == [*LAST_MOVE.moves, "0 discard b2"]

    player.tap("settings")
    backup = shared_backup(player, "export-everything-settings")
    player.tap("close")
    origin = page.evaluate("location.origin")
    erase = {"origin": origin, "storageTypes": "indexeddb"}
    page.context.new_cdp_session(page).send("Storage.clearDataForOrigin", erase)
    player.tap("album")
    expect(page.locator("#last-backup")).to_contain_text("Last backup")
    page.locator("[data-act=review]").tap()
    expect(page.get_by_text("can't be read").first).to_be_attached(timeout=PATIENCE_MS)
    player.tap("shelf")
    win(player, "bb")
    wait_until_filed(player)
    player.tap("settings")
    import_file(player, write_backup(backup).encode())
    player.tap("close")
    assert len(archived(page)) == 2 and list(stored_saves(page)) == []
    assert "won 2 of 2" in wins_of(player, MIA.person)


@pytest.mark.parametrize("fault", FAULTS)
def test_with_a_database_that_fails_the_moves_stay_until_it_works(tablet_player, fault):
    player, page = tablet_player, tablet_player.page
    page.add_init_script(f"if (!sessionStorage.mended) {{ {FAULTS[fault]} }}")
    player.open(two_games())
    win(player, "a")
    look_back(player)
    player.tap("settings")
    assert len(shared_backup(player, "export-everything-settings").finished) == 1
    player.tap("close")
    assert "won 1 of 1" in wins_of(player, MIA.person)
    assert stored_saves(page)["a"].finished
    expect(page.locator("#storage-warning")).to_have_count(0)
    page.evaluate("sessionStorage.mended = true")
    player.reload()
    wait_until_filed(player)
    assert len(archived(page)) == 1


def test_a_tab_of_the_last_release_plays_on_beside_the_new_one(open_page, site_files):
    page = open_page(service_workers="block")
    old_storage = {
        key.removeprefix("lapboard:"): json.loads(text)
        for key, text in storage_of("4cb99bd").items()
    }
    seated = (BEN._replace(person="ben", help="full"), RIVAL)
    game = Save(SAVE_ID, LAST_MOVE, seated).to_json() | {"format": 1}
    with Server(released_site(SECOND_RELEASE)) as server:
        old = AnyReleasePlayer(page, server.url)
        old.open(old_storage | {f"save:{SAVE_ID}": game, "settings": {}}, SAVE_ID)
        server.publish(site_files)
        new = Player(page.context.new_page(), server.url)
        new.open()
        wait_until_filed(new)
        old.play()
        page.wait_for_selector("#kind-lines .sticker")
        wait_until_filed(new)
        for _ in range(2):
            record = wins_of(new, "ben")
            assert "Junior Rummy: won 1 of 1" in record and "Coup: won 12 of 29" in record
            new.reload()
