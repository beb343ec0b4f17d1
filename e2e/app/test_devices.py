"""Speech, sound, the share sheet, the wake lock and storage, as tablets have them."""

import json

import pytest
from playwright.sync_api import expect

from e2e.kit import identities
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
    player.page.wait_for_function("() => tablet.spoken.at(-1)?.startsWith('best: ')")


def heard(player, words):
    has_said = "(words) => tablet.spoken.at(-1)?.includes(words)"
    player.page.wait_for_function(has_said, arg=words, timeout=10_000)


def test_a_prompt_that_cuts_another_short_is_heard_in_safari(player):
    player.open_game(TWO_HANDS, seats("Ann", "easy"), SPEAKING)
    player.tap("sort", "stock")
    heard(player, "Lay down what fits")
    player.tap("stock")
    heard(player, "You have taken your card")


@pytest.mark.parametrize("identity", [identities.ANDROID, identities.ANDROID_AS_DESKTOP])
def test_on_android_the_voice_gets_a_person_s_picture_and_not_their_name(player, identity):
    player.page.add_init_script(identity)
    player.open_game(TWO_HANDS, seats("Ann", "easy"), SPEAKING)
    player.tap("stock", "card-b5-0", "discard")
    heard(player, "Fox, take a card.")
    assert "Ann, take a card." in player.text("prompt")
    assert "Ann" not in " ".join(player.page.evaluate("tablet.spoken"))


@pytest.mark.parametrize("fault", ["network", "silent"])
def test_a_voice_that_fails_gives_way_to_the_next_and_at_last_to_pictures(player, fault):
    page = player.page
    voices = [voice("best", default=True, fault=fault), voice("spare")]
    page.add_init_script(f"tablet.voices = {json.dumps(voices)}")
    player.open_game(TWO_HANDS, seats("Ann", "easy"), SPEAKING)
    player.tap("sort", "stock")
    heard(player, "spare: Lay down what fits")
    page.evaluate("(fault) => { tablet.voices[1].fault = fault }", fault)
    player.tap("stock")
    expect(page.locator("html")).to_have_attribute("data-voice", "no")
    player.tap("pause", "settings")
    expect(page.get_by_text("pictures do the job")).to_be_visible()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("html")).to_have_attribute("data-voice", "yes")


def test_effects_obey_the_silent_switch_and_rest_while_the_app_is_hidden(player):
    page = player.page
    player.open_game(TWO_HANDS, seats("Ann", "easy"))
    player.tap("stock")
    page.wait_for_function("() => tablet.audio.state === 'running'")
    assert page.evaluate("navigator.audioSession.type") == "ambient"
    page.evaluate("tablet.sleep()")
    page.wait_for_function("() => tablet.audio.state === 'suspended'", timeout=5000)
    page.evaluate("tablet.audio.close().then(() => tablet.setHidden(false))")
    player.tap("sort")
    page.wait_for_function("() => tablet.audio.state === 'running'", timeout=5000)


def test_computer_players_go_on_after_a_sleep(player):
    player.open_game(Record("coup", 2, seed=1, first=0), seats("Ann", "easy"))
    player.page.evaluate("tablet.sleep(); tablet.setHidden(false)")
    player.tap("action-income")
    has_moved = '() => Object.values(localStorage).join().match(/"1 \\w/)'
    player.page.wait_for_function(has_moved, timeout=10_000)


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
    player.page.wait_for_function("() => !('lapboard:save:done' in localStorage)")
    before = stored(player.page)
    player.page.evaluate("tablet.refuseWrites()")
    player.tap("stock")
    expect(player.page.locator("#storage-warning")).to_be_visible()
    assert stored(player.page) == before
    backup = shared_backup(player, "export-everything")
    games = [*backup.saves, *(Save.from_json(json.loads(it.text)) for it in backup.finished)]
    assert {save.id: len(save.record.moves) for save in games} == {
        SAVE_ID: 1,
        "done": len(done.record.moves),
    }


def test_the_licences_can_be_read(player):
    player.open()
    player.tap("settings", "about", "notices")
    expect(player.page.locator("pre")).to_contain_text("Mozilla Public License")
