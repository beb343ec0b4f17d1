"""The child lock and the last-round timer."""

import pytest

from lapboard import GAME_IDS
from tests.children.child import follow_the_hand, household
from tests.ui.fake_device import FakeTablet
from tests.ui.test_shell import pass_the_gate

MINUTE = 60_000
GUARDED = [
    (("settings",), "SettingsSheet"),
    (("family",), "FamilySheet"),
    (("install",), "InstallSteps"),
    (("game-junior-rummy", "seat-0", "edit-person-person-0"), "PersonSheet"),
    (("game-junior-rummy", "add-seat", "new-person"), "ReadingQuestion"),
    (("game-junior-rummy", "start", "pause", "settings"), "SettingsSheet"),
]


def locked(*more):
    tablet = household("full")
    tablet.tap("settings", "toggle-child_lock", *more, "close")
    tablet.app.receive("status", "", '{"install": "android"}')
    return tablet


def later(tablet, minutes):
    again = FakeTablet(tablet.device.storage)
    again.device.now = tablet.device.now + minutes * MINUTE
    again.app.start("", tablet.frame["openSave"] or "")
    return again


@pytest.mark.parametrize(("taps", "sheet"), GUARDED)
def test_the_lock_stops_a_child_and_lets_a_grown_up_through(taps, sheet):
    tablet = locked()
    tablet.tap(*taps)
    for guess in ("", "36", "2017", "2021", "9999", "0000", "abcd"):
        pass_the_gate(tablet, guess)
        assert "year of birth" in tablet.notice
    assert f"sheet-{sheet}" not in tablet.elements
    pass_the_gate(tablet, "１９８８")
    assert f"sheet-{sheet}" in tablet.elements
    assert "1988" not in "".join(tablet.device.storage.values())


def test_nothing_leaves_a_locked_device_without_a_grown_up():
    tablet = locked()
    tablet.tap("game-junior-rummy", "start", "pause", "shelf")
    tablet.tap(next(key for key in tablet.elements if key.startswith("ticket-")), "export")
    assert not tablet.device.shared
    pass_the_gate(tablet)
    assert len(tablet.device.shared) == 1


def test_a_grown_up_is_asked_once_and_the_lock_then_closes_again():
    tablet = locked()
    tablet.tap("settings")
    pass_the_gate(tablet)
    tablet.tap("export-everything-settings")
    tablet.wait(100)
    assert tablet.device.shared
    tablet.tap("close", "settings")
    assert "answer" in tablet.elements


def test_a_clock_that_was_reset_locks_nobody_out():
    tablet = locked()
    tablet.device.now = 0
    tablet.tap("settings")
    pass_the_gate(tablet, "2001")
    assert "sheet-SettingsSheet" in tablet.elements


def test_a_hidden_box_and_its_games_are_out_of_reach_until_the_lock_is_off():
    tablet = household("some")
    tablet.tap("game-coup", "start")
    save_id = tablet.frame["openSave"]
    tablet.tap("pause", "shelf", "settings", "toggle-child_lock", "shelve-coup", "close")
    for tapped_while_loading, open_save in (("coup", ""), ("", save_id), ("", "lesson:coup")):
        tablet.app.start(tapped_while_loading, open_save)
        assert tablet.frame["atHome"]
    assert "game-coup" not in tablet.html
    tablet.tap("settings")
    pass_the_gate(tablet)
    tablet.tap("toggle-child_lock", "close")
    assert {"game-coup", f"resume-{save_id}"} <= set(tablet.elements)


def test_one_box_stays_on_the_shelf():
    tablet = locked(*(f"shelve-{game_id}" for game_id in GAME_IDS))
    assert [key for key in tablet.elements if key.startswith("game-")] == [f"game-{GAME_IDS[-1]}"]


def resting(game_id, options=None):
    tablet = household("full", game=game_id, options=options)
    tablet.tap("settings", "timer-10", "close", f"game-{game_id}", "start")
    tablet.wait(9 * MINUTE)
    assert "last-round" not in tablet.elements
    tablet.wait(MINUTE + 5000)
    assert "last-round" in tablet.elements
    assert "This is the last round" in " ".join(tablet.effects("speech"))
    tapped = follow_the_hand(tablet, until="rest")
    assert not {"next", "rematch"} & set(tapped)
    return tablet


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_timer_lets_the_round_end_and_keeps_the_game(game_id):
    tablet = resting(game_id, {"rounds": 2} if game_id == "rummikub" else None)
    assert "resting" in tablet.elements
    [save] = [*tablet.library.contents()[0], *tablet.home.history.newest_first()][:1]
    assert bool(save.result) == (game_id not in ("junior-rummy", "rummikub", "brandeln"))


def test_the_rest_outlasts_a_reload_until_a_grown_up_or_two_hours_end_it():
    tablet = resting("junior-rummy")
    assert "home" in later(tablet, 125).elements
    tablet = later(tablet, 1)
    assert "resting" in tablet.elements
    tablet.tap("wake")
    pass_the_gate(tablet)
    follow_the_hand(tablet, until="next")
    assert tablet.session.scene.view.round == 2


def test_leaving_the_last_round_starts_no_new_game():
    tablet = household("full")
    tablet.tap("settings", "timer-10", "close", "game-junior-rummy", "start")
    tablet.wait(11 * MINUTE)
    tablet.tap("pause", "shelf", "game-junior-rummy", "start")
    assert "resting" in tablet.elements


def test_a_timer_that_is_switched_off_in_the_last_round_lets_the_game_go_on():
    tablet = household("full")
    tablet.tap("settings", "timer-10", "close", "game-junior-rummy", "start")
    tablet.wait(11 * MINUTE)
    tablet.tap("pause", "settings", "timer-0", "close", "play-on")
    assert "rest" not in follow_the_hand(tablet, until="next")
