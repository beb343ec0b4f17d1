"""Speech, sound, the share sheet, the wake lock and storage, as tablets have them."""

import pytest
from playwright.sync_api import expect

from e2e.kit.player import SAVE_ID, seats
from e2e.kit.storage import shared_backup, stored
from e2e.scenes.junior_rummy import position
from lapboard import Match, Record
from lapboard.arena import play_out
from lapboard.files.save import Save

TWO_HANDS = position(hands=["p1 p2 b5", "g1 g2"], stock="y6 g6 y4", discard="b1")
SPEAKING = {"speech": "always"}


@pytest.fixture
def player(tablet_player):
    return tablet_player


def voice(name, lang="en-US", **more):
    return {"name": name, "voiceURI": name, "lang": lang, "localService": True, **more}


def test_an_ipad_speaks_prompts_that_come_from_a_timer(player):
    player.open_game(TWO_HANDS, seats("Ann", "easy"), SPEAKING)
    player.tap("stock", "card-b5-0", "discard")
    player.page.wait_for_function("() => tablet.spoken.includes('local: Ann, take a card.')")


@pytest.mark.parametrize(
    ("language", "voices"),
    [
        ("en", [voice("Albert"), voice("Bad News"), voice("Eddy"), voice("best")]),
        ("en", [voice("remote", localService=False, default=True), voice("best")]),
        ("en", [voice("compact", default=True), voice("best", voiceURI="voice.premium.Zoe")]),
        ("de", [voice("other", "dan-DNK"), voice("odd", ""), voice("best", "deu-DEU-f00")]),
        ("zh", [voice("Cantonese", "zho-HKG"), voice("best", "cmn_CN")]),
    ],
)
def test_the_best_local_voice_speaks_even_if_it_is_listed_late(player, language, voices):
    player.page.add_init_script("tablet.voices = []")
    player.open_game(TWO_HANDS, seats("Ann", "easy"), {**SPEAKING, "language": language})
    player.page.evaluate("(voices) => { tablet.voices = voices }", voices)
    player.tap("sort", "stock")
    assert player.page.evaluate("tablet.spoken.at(-1)").startswith("best: ")


def test_sound_plays_despite_the_silent_switch_unless_it_is_muted(player):
    player.open_game(TWO_HANDS, seats("Ann", "easy"))
    player.tap("stock")
    assert player.page.evaluate("navigator.audioSession.type") == "playback"
    player.tap("pause", "toggle-muted")
    assert player.page.evaluate("navigator.audioSession.type") != "playback"


def test_the_screen_stays_awake_in_a_game_after_a_return_and_after_a_refusal(player):
    page = player.page
    player.open_game(TWO_HANDS, seats("Ann", "easy"))
    assert page.evaluate("tablet.isAwake()")
    page.evaluate("tablet.setHidden(true)")
    page.evaluate("tablet.setHidden(false)")
    assert page.evaluate("tablet.isAwake()")

    page.evaluate("tablet.locksNeedGesture = true; tablet.setHidden(true)")
    page.evaluate("tablet.setHidden(false)")
    assert not page.evaluate("tablet.isAwake()")
    player.tap("sort")
    page.wait_for_function("() => tablet.isAwake()", timeout=5000)
    player.tap("pause", "shelf")
    assert not page.evaluate("tablet.isAwake()")


def test_refused_storage_costs_no_game_and_the_share_sheet_takes_them_all(player):
    done = Save("done", play_out(Record("coup", 2), ["easy"] * 2).record, seats("Ann", "easy"))
    begun = Save(SAVE_ID, Match(TWO_HANDS).record, done.seats)
    finished = {"save:done": done.to_json() | {"finished": True}}
    player.open({**finished, f"save:{SAVE_ID}": begun.to_json()}, SAVE_ID)
    before = stored(player.page)
    player.page.evaluate("tablet.refuseWrites()")
    player.tap("stock")
    expect(player.page.locator("#storage-warning")).to_be_visible()
    assert stored(player.page) == before
    backup = shared_backup(player, "export-everything")
    assert {save.id: len(save.record.moves) for save in backup.saves} == {
        SAVE_ID: 1,
        "done": len(done.record.moves),
    }


def test_the_licences_can_be_read(player):
    player.open()
    player.tap("settings", "about", "notices")
    expect(player.page.locator("pre")).to_contain_text("Mozilla Public License")
