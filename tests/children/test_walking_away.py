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
    tablet.tap("settings", "lock")
    tablet.enter_code()
    tablet.tap(*more, "close")
    tablet.app.receive("status", "", '{"install": "android"}')
    return tablet


def later(tablet, minutes):
    now = tablet.device.now + minutes * MINUTE
    return FakeTablet(tablet.device.storage, tablet.frame["openSave"] or "", now)


@pytest.mark.parametrize(("taps", "sheet"), GUARDED)
def test_the_lock_stops_a_child_and_lets_a_grown_up_through(taps, sheet):
    tablet = locked()
    tablet.tap(*taps)
    for guess in ("1988", "1990", "0000"):
        tablet.enter_code(guess)
        assert tablet.notice == "That is not the code."
    assert f"sheet-{sheet}" not in tablet.elements
    tablet.enter_code()
    assert f"sheet-{sheet}" in tablet.elements


def test_a_lock_without_a_code_takes_a_year_of_birth_once_and_then_has_a_code():
    tablet = household("full")
    tablet.app.settings.change("child_lock", True)
    tablet.tap("settings")
    for guess in ("", "36", "2017", "2021", "9999", "0000", "abcd"):
        pass_the_gate(tablet, guess)
        assert "year of birth" in tablet.notice
    pass_the_gate(tablet, "１９８８")
    assert "Guided Access" in tablet.text and "sheet-SettingsSheet" in tablet.elements
    assert "1988" not in "".join(tablet.device.storage.values())
    tablet.tap("close", "settings")
    assert "sheet-CodeGate" in tablet.elements


def test_a_new_code_shows_whole_for_a_moment_in_which_it_can_be_mended():
    tablet = household("full")
    tablet.tap("settings", "lock", "digit-4", "digit-7", "digit-1", "digit-2")
    tablet.wait(600)
    assert "4712" in tablet.text.replace(" ", "")
    tablet.tap("erase")
    tablet.wait(5000)
    tablet.enter_code("1")
    tablet.tap("close", "settings")
    tablet.enter_code("4711")
    assert "sheet-SettingsSheet" in tablet.elements


def test_guessing_is_slow_also_across_a_reload():
    tablet = locked()
    tablet.tap("settings")
    for guess in range(1000, 1005):
        tablet.enter_code(str(guess))
    tablet = later(tablet, 0)
    tablet.tap("settings")
    tablet.enter_code()
    assert "Too many" in tablet.notice
    tablet.wait(MINUTE)
    tablet.enter_code()
    assert "sheet-SettingsSheet" in tablet.elements


def test_a_forgotten_code_lapses_after_a_day_in_plain_sight_unless_it_is_entered():
    tablet = locked()
    tablet.tap("settings", "forgot")
    assert "lapses in 24 hours" in tablet.text
    tablet = later(tablet, 23 * 60 + 30)
    assert "lapses in 1 hour." in tablet.text
    lapsed = later(FakeTablet(dict(tablet.device.storage), now=tablet.device.now), 30)
    assert "has lapsed" in lapsed.text
    lapsed.tap("settings")
    pass_the_gate(lapsed)
    lapsed.tap("close")
    assert "lapse" not in lapsed.elements
    tablet.tap("lapse")
    tablet.enter_code()
    assert "lapse" not in later(tablet, 60).elements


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
    assert "sheet-CodeGate" in tablet.elements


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
    tablet.tap("pause", "shelf", "settings", "lock")
    tablet.enter_code()
    tablet.tap("shelve-coup", "close")
    for tapped_while_loading, open_save in (("coup", ""), ("", save_id), ("", "lesson:coup")):
        tablet.app.start(tapped_while_loading, open_save)
        assert tablet.frame["atHome"]
    assert "game-coup" not in tablet.html
    tablet.tap("settings")
    pass_the_gate(tablet)
    tablet.tap("lock", "close")
    assert {"game-coup", f"resume-{save_id}"} <= set(tablet.elements)


def test_one_box_stays_on_the_shelf():
    tablet = locked(*(f"shelve-{game_id}" for game_id in GAME_IDS))
    assert [key for key in tablet.elements if key.startswith("game-")] == [f"game-{GAME_IDS[-1]}"]


def resting(game_id, options=None):
    tablet = household("full", game=game_id, options=options)
    tablet.tap("settings", "minutes-10", "close", f"game-{game_id}", "start")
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
    tablet.tap("settings", "minutes-10", "close", "game-junior-rummy", "start")
    tablet.wait(11 * MINUTE)
    tablet.tap("pause", "shelf")
    assert "resting" in tablet.elements


@pytest.mark.parametrize(
    "taps",
    [(), ("game-coup",), ("game-coup", "lesson"), ("game-coup", "rules"), ("daily",)],
    ids=str,
)
def test_away_from_a_game_the_app_rests_by_itself_when_the_time_is_up(taps):
    tablet = household("full")
    tablet.tap("settings", "minutes-10", "close", *taps)
    tablet.wait(10 * MINUTE - 1000)
    assert "resting" not in tablet.elements
    tablet.wait(1000)
    assert "resting" in tablet.elements and tablet.frame["pointer"] is None


def test_a_daily_allowance_counts_time_in_the_app_and_is_back_the_next_day():
    tablet = household("full")
    tablet.tap("game-junior-rummy", "timer", "minutes-10", "every-day", "close-done")
    tablet.wait(4 * MINUTE)
    tablet = later(tablet, 30)
    tablet.app.receive("visibility", "hidden")
    tablet.wait(30 * MINUTE)
    tablet.app.receive("visibility", "visible")
    tablet.wait(5 * MINUTE)
    assert "resting" not in tablet.elements
    tablet.wait(2 * MINUTE)
    assert "resting" in tablet.elements and "resting" in later(tablet, 180).elements
    tablet = later(tablet, 24 * 60)
    assert "home" in tablet.elements
    tablet.wait(11 * MINUTE)
    assert "resting" in tablet.elements


def test_a_timer_that_is_switched_off_in_the_last_round_lets_the_game_go_on():
    tablet = household("full")
    tablet.tap("settings", "minutes-10", "close", "game-junior-rummy", "start")
    tablet.wait(11 * MINUTE)
    tablet.tap("pause", "settings", "minutes-0", "close", "play-on")
    assert "rest" not in follow_the_hand(tablet, until="next")
