"""No game is lost to a closed page, a second tab, a storage fault or an unexpected error."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e.kit.harness import PATIENCE_MS, run_python
from e2e.kit.player import SAVE_ID, Player
from e2e.kit.storage import (
    as_stored,
    shared_backup,
    shared_file,
    smallest_table,
    stored,
    stored_saves,
)
from lapboard import GAME_IDS, Match
from lapboard.arena import next_move, play_out
from lapboard.files.save import Save

RECORD, SEATS = smallest_table("junior-rummy", "Ann")
SAVE = Save(SAVE_ID, Match(RECORD).record, SEATS)

STOP_TIME_AT_THE_FIRST_SAVE = """
  const write = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    write.call(this, key, text);
    if (!window.lapboard || !key.includes(":save:")) return;
    window.lapboard.setTimer = () => {};
    window.stopped = true;
  };
"""
FILL_STORAGE = """() => {
  let filler = localStorage["another-site"] ?? "";
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try {
      localStorage["another-site"] = filler + "x".repeat(size);
      filler = localStorage["another-site"];
    } catch {}
  }
}"""
FAIL_EVERY_THIRD_WRITE = """() => {
  const write = Storage.prototype.setItem;
  window.writes = 0;
  Storage.prototype.setItem = function (key, text) {
    if (this === localStorage && ++window.writes % 3 === 0) throw new DOMException("fault");
    write.call(this, key, text);
  };
}"""
BLOCK_STORAGE = """
  for (const name of ["localStorage", "sessionStorage"]) {
    const get = () => { throw new DOMException("blocked", "SecurityError"); };
    Object.defineProperty(window, name, { get });
  }
"""
FAIL_ONCE = """
from lapboard import Match

def fail_once(*arguments, working=Match.{method}):
    Match.{method} = working
    raise ZeroDivisionError("planted")

Match.{method} = fail_once
"""


@pytest.fixture
def player(tablet_player):
    return tablet_player


def another_tab(player):
    return Player(player.page.context.new_page(), player.url)


def shown(player, element_id):
    return player.page.locator(f"#{element_id}").count() > 0


def take_steps(player, count):
    for _ in range(count):
        player.step()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_closing_the_page_in_a_computers_turn_loses_nothing(player, game_id):
    record, seats = smallest_table(game_id, "Ann")
    match = Match(record)
    while match.played < 6 or 0 in match.to_act:
        match.play(next_move(match, ["easy"] * len(seats)))
    player.page.add_init_script(STOP_TIME_AT_THE_FIRST_SAVE)
    player.open_game(match.record, seats)
    player.page.wait_for_function("() => window.stopped", timeout=PATIENCE_MS)
    before = player.saved().record
    assert len(before.moves) == match.played + 1
    later = another_tab(player)
    player.page.close()
    later.open()
    assert stored_saves(later.page)[SAVE_ID].record == before
    later.tap(f"resume-{SAVE_ID}")
    later.play_moves(2)
    after = later.saved().record
    assert replace(after, moves=after.moves[: len(before.moves)]) == before


def test_two_tabs_never_overwrite_each_other(player):
    player.open(as_stored([SAVE, replace(SAVE, id="other")]), SAVE_ID)
    second = another_tab(player)
    second.open()
    second.tap("resume-other")
    player.play_moves(1)
    second.play_moves(1)
    assert [len(save.record.moves) for save in stored_saves(player.page).values()] == [1, 1]

    second.tap("pause", "shelf", f"resume-{SAVE_ID}")
    second.play_moves(1)
    second.tap("pause")
    ahead = second.saved().record.moves
    expect(player.page.locator("#calm")).to_contain_text("another tab", timeout=PATIENCE_MS)
    player.tap("resume")
    player.play_moves(2)
    expect(second.page.locator("#calm")).to_contain_text("another tab", timeout=PATIENCE_MS)
    assert player.saved().record.moves[: len(ahead)] == ahead


def test_with_no_database_a_full_storage_offers_to_drop_finished_games_and_recovers(player):
    player.page.add_init_script("delete window.indexedDB")
    finished = Save("done", play_out(RECORD, ["easy"] * 2).record, SEATS, finished=True)
    player.open(as_stored([SAVE, finished]), SAVE_ID)
    player.play_moves(1)
    player.page.evaluate(FILL_STORAGE)
    player.play(until=lambda: shown(player, "storage-warning"))
    assert sorted(stored_saves(player.page)) == ["done", SAVE_ID]
    player.tap("make-room")
    player.page.locator("#answer").fill("1988")
    player.page.keyboard.press("Enter")
    assert list(stored_saves(player.page)) == [SAVE_ID]
    assert not shown(player, "storage-warning")

    player.page.evaluate(FILL_STORAGE)
    last_stored = player.saved()
    player.play(until=lambda: shown(player, "storage-warning"))
    take_steps(player, 8)
    (rescued,) = shared_backup(player, "export-everything").saves
    assert len(rescued.record.moves) > len(last_stored.record.moves) + 1
    assert player.saved() == last_stored

    player.page.evaluate("localStorage.removeItem('another-site')")
    player.play(until=lambda: not shown(player, "storage-warning"))
    assert player.saved().record.moves[: len(rescued.record.moves)] == rescued.record.moves


def test_with_storage_blocked_play_goes_on_under_a_warning(player):
    player.page.add_init_script(BLOCK_STORAGE)
    player.open()
    player.tap("game-junior-rummy")
    player.answer_the_first_question()
    player.tap("start")
    take_steps(player, 6)
    assert "not saving" in player.text("storage-warning")
    (rescued,) = shared_backup(player, "export-everything").saves
    assert rescued.record.moves


def test_a_failed_write_is_made_good(player):
    player.open_game(RECORD, SEATS)
    player.page.evaluate(FAIL_EVERY_THIRD_WRITE)
    player.play_moves(6)
    player.tap("pause")
    assert player.page.evaluate("window.writes") > 6
    saved = player.saved()
    player.tap("shelf", f"ticket-{saved.id}")
    assert shared_backup(player, "export").saves == (saved,)
    assert not shown(player, "storage-warning")


def test_damaged_and_newer_saves_are_set_aside_untouched(player):
    whole = SAVE.to_json()
    bad = {
        "cut": (json.dumps({**whole, "id": "cut"})[:90], "cut short"),
        "newer": (json.dumps({**whole, "id": "newer", "format": 99}), "newer Lapboard. Update"),
        "illegal": (json.dumps({**whole, "id": "illegal", "moves": ["1 knock"]}), "Move 1"),
    }
    texts = {f"lapboard:save:{save_id}": text for save_id, (text, _) in bad.items()}
    player.page.add_init_script(f"Object.assign(localStorage, {json.dumps(texts)})")
    player.open(as_stored([SAVE]))
    player.tap("resume-illegal", "close")
    for save_id, (text, explanation) in bad.items():
        player.tap(f"unreadable-{save_id}")
        assert explanation in player.text("sheet-UnreadableSave")
        assert shared_file(player, "export")[1] == text
        player.tap("close")
    player.tap(f"resume-{SAVE_ID}")
    player.play_moves(2)
    assert texts.items() <= stored(player.page).items()


def test_an_unexpected_error_leads_calmly_back_to_the_game(player):
    player.open_game(RECORD, SEATS)
    # In a person's move, in a computer player's thinking, and in drawing the table.
    for method in ("play", "think", "view"):
        run_python(player.page, FAIL_ONCE.format(method=method))
        with pytest.raises(AssertionError, match="error screen"):
            player.play()
        assert "something slipped" in player.text("calm")
        assert not any(word in player.page.content() for word in ("Traceback", "planted"))
        before = stored_saves(player.page)[SAVE_ID].record.moves
        player.tap("resume")
        player.play_moves(1)
        assert player.saved().record.moves[: len(before)] == before
