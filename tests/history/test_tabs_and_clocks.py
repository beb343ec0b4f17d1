"""Results stay right with a second tab, a storage that fills up, and a clock that is wrong."""

from dataclasses import replace

import pytest

from lapboard import Record
from lapboard.arena import play_out
from lapboard.files.puzzle_path import PuzzlePath
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.open_puzzle import Task
from tests.family.household import (
    A_DAY,
    BEN,
    MIA,
    RIVAL,
    at_home,
    duel,
    entries_of,
    finish_game,
    to_the_shelf,
    whole_game,
)
from tests.ui.fake_device import FakeTablet

A_MINUTE = 60_000


def test_an_entry_that_had_to_wait_keeps_what_another_tab_stored_meanwhile():
    blocked = at_home()
    other = FakeTablet(blocked.device.storage, now=blocked.device.now + 1)
    blocked.device.refuses_writes = True
    duel(blocked, 0)
    duel(other, 1)
    other.app.go.shelf()
    other.app.receive("act", "")
    other.wait()
    blocked.device.refuses_writes = False
    blocked.app.receive("visibility", "hidden")
    assert other.tally(MIA.person).wins == {"coup": 2}


def test_a_tab_that_slept_through_the_ending_does_not_play_the_game_on():
    tablet, whole = at_home(), whole_game("coup", 2)
    save_id = tablet.library.begin(replace(whole, moves=()), Lineup([MIA, BEN], {}))
    sleeping = FakeTablet(tablet.device.storage, save_id)
    tablet.library.keep(replace(tablet.library.read(save_id), record=whole))
    to_the_shelf(FakeTablet(tablet.device.storage, save_id)).wait()
    sleeping.app.receive("storage")
    assert "another tab" in sleeping.text
    assert sleeping.library.contents() == ([], [])


def test_moves_leave_storage_only_once_they_have_been_read_back():
    tablet = at_home()
    tablet.device.write_to_database = lambda texts: True
    save = duel(tablet, 0)
    to_the_shelf(tablet).wait()
    assert tablet.library.finished() == [save]
    later = tablet.reloaded()
    later.wait()
    assert later.library.finished() == [] and list(later.device.database) == [save.result.id]


@pytest.mark.parametrize("damage", ["", "{", '["1-00000000",{}]', "seal"])
def test_a_damaged_cache_changes_no_figure(damage):
    tablet = at_home()
    duel(tablet, 0)
    storage = to_the_shelf(tablet).device.storage
    edited = storage["lapboard:totals"].replace('"coup":1', '"coup":7')
    storage["lapboard:totals"] = edited if damage == "seal" else damage
    assert tablet.reloaded().tally(MIA.person).wins == {"coup": 1}


def test_the_last_winner_is_the_last_whatever_the_clock_says():
    tablet = at_home()
    duel(tablet, 0)
    tablet.device.now -= 400 * A_DAY
    duel(tablet, 1, winner=1)
    assert "Last won by Ben" in to_the_shelf(tablet).html


def test_the_box_shows_both_who_won_together():
    games = (Record("junior-rummy", 3, {"together": True}, seed) for seed in range(20))
    matches = (play_out(record, ["strong", "strong", "easy"]) for record in games)
    tablet = at_home()
    finish_game(
        tablet, next(it for it in matches if it.winners == (0, 1)).record, (MIA, BEN, RIVAL)
    )
    assert "Last won by Mia and Ben" in to_the_shelf(tablet).html
    assert tablet.html.count('class="champion"') == 2 and len(entries_of(tablet)) == 1


def test_each_day_has_its_own_tick():
    def is_ticked(days_later):
        later = FakeTablet(tablet.device.storage, now=tablet.device.now + days_later * A_DAY)
        later.tap("game-rummikub", "puzzles")
        return 'aria-label="Solved!"' in later.html

    tablet = at_home()
    for day in (20270117, 20270115):
        tablet.family.puzzles.add(Task("day", seed=day).solved_on(PuzzlePath("a-mia", "rummikub")))
    assert list(map(is_ticked, range(4))) == [True, False, True, False]


@pytest.mark.parametrize(("reloads", "minutes_left"), [(False, 6), (True, 10)])
def test_a_clock_that_is_set_back_gives_no_more_time(reloads, minutes_left):
    tablet = at_home()
    tablet.tap("settings", "minutes-10", "close")
    tablet.wait(4 * A_MINUTE)
    tablet.tap("settings", "close")
    tablet.device.now -= A_DAY
    if reloads:
        tablet = FakeTablet(tablet.device.storage, now=tablet.device.now)
    tablet.tap("settings")
    assert f"{minutes_left} minutes are left" in tablet.text
    tablet.device.now += minutes_left * A_MINUTE
    assert tablet.home.time.is_up


def test_the_coach_leads_back_to_an_ending_that_another_tab_has_filed():
    tablet = at_home()
    duel(tablet, 0)
    tablet.tap("coach")
    FakeTablet(tablet.device.storage).wait()
    tablet.tap("escape")
    assert "ending" in tablet.elements and len(entries_of(tablet)) == 1


def test_a_sticker_is_new_only_once_after_a_game_under_a_later_date():
    tablet = at_home()
    tablet.device.now += 400 * A_DAY
    duel(tablet, 0, marks=("stand-in",))
    tablet.device.now -= 400 * A_DAY
    earned = []
    for seed in (0, 50):
        finish_game(tablet, whole_game("junior-rummy", 2, seed, 0), (MIA, RIVAL))
        earned.append(set(tablet.mode.awards.stickers[0]))
    assert "star" in earned[0] - earned[1]
