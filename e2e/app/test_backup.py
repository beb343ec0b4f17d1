"""Moving games between devices, as between Safari and the installed app."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from e2e.kit.harness import PATIENCE_MS, TABLET_QUIRKS
from e2e.kit.player import Player
from e2e.kit.storage import as_stored, import_file, shared_backup, shared_file, stored, stored_saves
from lapboard import GAME_IDS, finish
from lapboard.files import limits
from lapboard.importing import read_backup
from tests.core.samples import ZOE, save_of

SAVE = save_of("junior-rummy", 10)


@pytest.fixture
def device(open_page, server):
    def new_device(script=TABLET_QUIRKS):
        page = open_page(service_workers="block")
        page.add_init_script(script)
        return Player(page, server.url)

    return new_device


def test_everything_moves_to_another_device_and_nothing_is_doubled(device):
    saves = [save_of(game_id, 14) for game_id in GAME_IDS]
    safari = device()
    safari.open({**as_stored(saves), "member:zoe": ZOE.to_json()})
    safari.tap("settings")
    name, text = shared_file(safari, "export-everything-settings")
    assert re.fullmatch(r"lapboard-backup-[\d-]+\.txt", name)

    installed = device()
    installed.open(as_stored([SAVE]))
    installed.tap("settings")
    report = import_file(installed, text.encode())
    assert f"{len(saves) - 1} games were added" in report
    assert "1 game was brought up to date" in report
    assert "1 person was added" in report
    merged = stored_saves(installed.page)
    arrived = {save.record.game: replace(save, id="") for save in merged.values()}
    assert arrived == {save.record.game: replace(save, id="") for save in saves}

    edited = json.loads(text)
    for save in edited["saves"]:
        save["moves"] = [move.upper().replace(" ", "  ") for move in save["moves"]]
    from_an_editor = "\n" + json.dumps(edited, indent=2, ensure_ascii=False) + "\n\n"
    before = stored(installed.page)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        data = from_an_editor.replace("\n", "\r\n").encode(encoding)
        assert f"{len(saves)} games were here already" in import_file(installed, data)
    assert stored(installed.page) == before


def test_a_bad_file_is_refused_whole_with_its_cause(device, tmp_path):
    player = device()
    player.open(as_stored([SAVE]))
    player.tap("settings")
    before = stored(player.page)
    good = {**SAVE.to_json(), "id": "good", "seed": 1, "moves": []}
    illegal = {**SAVE.to_json(), "id": "bad", "moves": [*SAVE.record.moves, "0 fly"]}
    files = {
        "Game 2 · Move 11": json.dumps({"format": 1, "saves": [good, illegal]}).encode(),
        "cut short": json.dumps(good).encode()[:-9],
        "newer Lapboard": b'{"format": 99, "saves": []}',
        "The limit is 16": b"[" * limits.KEYS_AND_BRACKETS,
        "larger than 8 MiB": b'{"saves": ["' + b"x" * (limits.FILE_BYTES + 9 + 2**20) + b'"]}',
        "not from Lapboard": b"\x89PNG\r\n",
    }
    for cause, data in files.items():
        report = import_file(player, data)
        assert cause in report
        assert "Nothing on this device was changed" in report
    with (tmp_path / "huge.json").open("wb") as huge:
        huge.truncate(limits.BACKUP_BYTES + 1)
    with player.page.expect_file_chooser() as chooser:
        player.tap("import")
    chooser.value.set_files(huge.name)
    expect(player.page.locator("#cause")).to_contain_text("larger than 256 MiB")
    assert stored(player.page) == before


def test_without_a_share_sheet_one_game_is_downloaded_and_the_app_stays(device):
    player = device("navigator.canShare = undefined")
    player.open({**as_stored([SAVE, save_of("coup")]), "member:zoe": ZOE.to_json()}, SAVE.id)
    record = player.saved().record
    player.tap("pause", "shelf", f"ticket-{SAVE.id}")
    with player.page.expect_download() as download:
        player.tap("export")
    assert re.fullmatch(r"lapboard-junior-rummy-[\d-]+\.json", download.value.suggested_filename)
    backup = finish(read_backup(Path(download.value.path()).read_bytes()))
    assert [save.record for save in backup.saves] == [record]
    assert player.page.url == player.url
    player.tap("close", f"resume-{SAVE.id}")
    player.play_moves(1)


def test_the_installed_ios_app_never_follows_a_download_link(device):
    player = device(
        TABLET_QUIRKS
        + """navigator.standalone = true;
        window.linksFollowed = 0;
        HTMLAnchorElement.prototype.click = () => window.linksFollowed++;"""
    )
    player.open(as_stored([SAVE]))
    player.tap("settings")
    for error in ("AbortError", "InvalidStateError", "NotAllowedError"):
        player.page.evaluate("(error) => { tablet.shareError = error }", error)
        player.tap("export-everything-settings")
        expect(player.page.locator("#sheet-Exporting")).to_have_count(0)
    notice = player.page.get_by_text("could not be shared").first
    expect(notice).to_be_attached(timeout=PATIENCE_MS)
    player.page.evaluate("tablet.shareError = null")
    assert shared_backup(player, "export-everything-settings").saves == (SAVE,)
    assert player.page.evaluate("window.linksFollowed") == 0
    assert player.page.locator("a[href]").count() == 0
