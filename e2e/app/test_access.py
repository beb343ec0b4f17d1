"""Lessons, the keyboard, speech, sound and languages."""

import pytest
from playwright.sync_api import expect

from e2e.kit.harness import TABLET_QUIRKS, wait_until_cached
from e2e.kit.player import Player, seats
from e2e.scenes.junior_rummy import position
from lapboard import GAME_IDS, Record
from lapboard.arena import play_out
from lapboard.games import find_game

LAST_MOVES = 20

COUNT_SOUNDS = """
  window.sounds = 0;
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...given) {
    sounds++;
    start.apply(this, given);
  };"""


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_lesson_can_be_finished_by_following_the_hand(player, game_id):
    player.open_for_a_child()
    player.tap(f"game-{game_id}", "lesson")
    player.play()
    player.tap("end-lesson-done")
    expect(player.page.locator("#start")).to_be_visible()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_game_is_started_and_finished_by_keyboard(warm_page, server, game_id):
    player = Player(warm_page, server.url, keyboard=True)

    def focus_is_lost():
        return player.page.evaluate("() => document.activeElement === document.body")

    player.open_for_a_child()
    player.tap(f"game-{game_id}", "start")
    player.play_moves(8)
    assert not focus_is_lost()
    assert player.text("announcer")

    count = find_game(game_id).seat_counts()[0]
    whole = play_out(Record(game_id, count, seed=3), ["medium"] * count).record
    late = Record(game_id, count, seed=3, moves=whole.moves[:-LAST_MOVES])
    player.open_game(late, seats("Ann", *["medium"] * (count - 1)))
    player.page.keyboard.press("Tab")
    player.play(until=focus_is_lost)
    assert player.match().winners
    expect(player.page.locator("#rematch")).to_be_focused()


def test_enter_lifts_the_curtain_arrows_move_and_escape_pauses(player):
    player.open_game(position(hands=["p1 p2 p3", "y1 y2"]), seats("Ann", "Ben"))
    player.keyboard = True
    player.tap("lift-curtain-0")
    player.tab_to("card-p1-0")
    player.page.keyboard.press("ArrowRight")
    expect(player.page.locator("#card-p2-0")).to_be_focused()
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#play-on")).to_be_focused()
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#lift-curtain-0")).to_be_focused()


def test_prompts_and_refusals_are_spoken_and_one_switch_mutes_everything(warm_page, server):
    page = warm_page
    page.add_init_script(TABLET_QUIRKS + COUNT_SOUNDS)
    player = Player(page, server.url)
    record = position(hands=["p1 p2 p3 b5", "y1 y2"], stock="g6", discard="y4")
    player.open_game(record, seats("Ann", "easy"), {"speech": "always"})
    player.tap("sort")
    for control, words in (
        ("stock", "Lay down what fits, then discard one card."),
        ("stock", "You have taken your card. Now lay down or discard."),
        ("hint", "Discard this card. Hold the rest back, so that nobody can add to them."),
        ("pause", "Tap the green button to play."),
    ):
        player.tap(control)
        page.wait_for_function("() => tablet.spoken.length > 0")
        assert page.evaluate("() => tablet.spoken.splice(0)") == [f"local: {words}"]
    heard = page.evaluate("() => sounds")
    assert heard > 0
    player.tap("play-on", "mute", "stock", "card-b5-0", "discard")
    assert page.evaluate("() => [tablet.spoken, sounds]") == [[], heard]


def test_the_language_follows_the_browser_and_changes_mid_game_offline(open_page, own_server):
    player = Player(open_page(locale="sl-SI"), own_server.url)
    player.open_game(position(hands=["p1 p2", "y1 y2 y3"]), seats("Ann", "easy"))
    root = player.page.locator("html")
    expect(root).to_have_attribute("lang", "sl")
    expect(player.page.locator(".players")).to_contain_text("2 karti")
    wait_until_cached(player.page)
    own_server.stop()
    player.tap("pause", "settings", "language-de", "close", "play-on")
    expect(root).to_have_attribute("lang", "de")
    player.reload()
    expect(player.page.locator(".players")).to_contain_text("2 Karten")
