"""A backup holds everything, and importing one is a union."""

import json
from dataclasses import replace

import pytest

from lapboard import Match, Record
from lapboard.files.edited import Person
from lapboard.files.save import Save
from lapboard_cli.records import read_games
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.lineups import Lineup
from tests.command import lapboard
from tests.family.household import (
    BEN,
    FAMILY,
    MIA,
    RIVAL,
    at_home,
    duel,
    entries_of,
    finish_game,
    records,
    take_in,
    whole_game,
)
from tests.family.test_night import planned, win_the_next_game
from tests.family.years import with_games
from tests.ui.fake_device import FakeTablet
from tests.ui.test_shell import pass_the_gate


def unfinished(tablet):
    return [key for key in tablet.reloaded().elements if key.startswith("resume-")]


def play_to_the_end(tablet, save_id, record):
    tablet.library.keep(replace(tablet.library.read(save_id), record=record))
    tablet.app.go.resume(save_id)
    tablet.wait()


def test_a_backup_from_mid_game_leaves_the_game_finished():
    tablet, whole = at_home(), whole_game("coup", 2, 900, 0)
    save_id = tablet.library.begin(replace(whole, moves=whole.moves[:4]), Lineup([MIA, BEN], {}))
    mid_game = tablet.backup()
    play_to_the_end(tablet, save_id, whole)
    for seed in range(12):
        duel(tablet, seed, winner=1)
    finished = tablet.backup()
    for other in (take_in(tablet, mid_game), take_in(FakeTablet(), mid_game, finished, mid_game)):
        assert unfinished(other) == []
        assert other.tally(MIA.person).wins == {"coup": 1}
    tablet.device.database.clear()
    assert unfinished(take_in(tablet, mid_game)) == []


def test_also_if_its_last_move_was_taken_back_before_the_game_went_on():
    setup = {"hands": ["y4 y5 y6 y3", "g1 p6"], "stock": "b2"}
    start = Record("junior-rummy", 2, {"stars_to_win": 1}, setup=setup)
    tried = ("0 draw stock", "0 meld y3 y4 y5")
    chosen = ("0 draw stock", "0 meld y3 y4 y5 y6", "0 discard b2")
    tablet = at_home()
    save_id = tablet.library.begin(replace(start, moves=tried), Lineup([MIA, BEN], {}))
    mid_game = tablet.backup()
    play_to_the_end(tablet, save_id, Match(replace(start, moves=chosen)).record)
    assert len(entries_of(tablet)) == 1 and unfinished(take_in(tablet, mid_game)) == []


def test_a_damaged_month_comes_back_from_a_backup_and_five_wins_are_five():
    tablet = at_home()
    for seed in range(5):
        duel(tablet, seed)
    backup = tablet.backup()
    tablet.device.storage["lapboard:history:2027-01"] = "{torn"
    assert b"{torn" in tablet.reloaded().backup()
    take_in(tablet, backup, backup)
    assert tablet.tally(MIA.person).wins == {"coup": 5}
    assert "{torn" in tablet.device.storage.values()


def lived_in():
    tablet = planned("coup", "coup")
    win_the_next_game(tablet, 1)
    tablet.tap("shelf", "game-rummikub", "rule-set-children", "lesson", "next-step")
    tablet.app.go.shelf()
    tablet.device.storage["lapboard:save:torn"] = "{torn"
    tablet.home.deleted_games.delete(
        tablet.library.begin(Record("coup", 2), Lineup([MIA, BEN], {}))
    )
    tablet.family.remove("c-max")
    tablet.app.settings.change("theme", "dark")
    tablet.wait()
    return tablet


def locked_backup(tablet):
    for name in ("child_lock", "hidden-coup"):
        tablet.app.settings.change(name, True)
    tablet.app.receive("act", "")
    tablet.tap("settings")
    pass_the_gate(tablet)
    tablet.tap("export-everything-settings")
    tablet.wait(1)
    return tablet.device.shared[-1][1]


def test_a_fresh_device_ends_up_with_all_that_the_first_one_has():
    def kept_by(tablet):
        tablet.wait()
        storage = {**tablet.device.storage}
        settings = json.loads(storage.pop("lapboard:settings"))
        return storage, tablet.device.database, settings

    first = lived_in()
    storage, database, settings = kept_by(take_in(FakeTablet(), locked_backup(first)))
    assert (storage, database) == kept_by(first)[:2]
    assert settings == {
        "theme": "dark",
        "child_lock": True,
        "hidden-coup": True,
    }
    assert len(database) == 1 and len(storage) > 12


def test_the_locks_code_stays_behind_and_the_new_device_asks_for_one():
    first, fresh = lived_in(), FakeTablet()
    backup = locked_backup(first)
    assert '"4711"' in first.device.storage["lapboard:settings"] and '"4711"' not in backup
    fresh.import_file(backup)
    fresh.tap("close-done")
    fresh.enter_code("2580")
    fresh.tap("settings")
    assert "Ask a grown-up" in fresh.text
    fresh.enter_code("2580")
    assert "export-everything-settings" in fresh.elements


def test_a_used_device_keeps_its_preferences():
    used = take_in(at_home([Person("dan", "Dan", "cat")]), locked_backup(lived_in()))
    assert (used.frame["theme"], used.frame["prefers"]) == ("auto", "")
    assert not any(":lineup:" in key for key in used.device.storage)
    assert used.home.nights.current().points


def test_an_import_never_weakens_a_lock():
    fresh, hidden = FakeTablet(), ("hidden-coup", "hidden-brandeln", "hidden-rummikub")
    for name in ("child_lock", *hidden):
        fresh.app.settings.change(name, True)
    theirs = {
        "child_lock": False,
        "hidden-coup": False,
        "hidden-junior-rummy": True,
        "pace": "slow",
    }
    take_in(fresh, json.dumps({"format": 2, "saves": [], "preferences": {"settings": theirs}}))
    assert fresh.app.settings.shelved_games() == ["junior-rummy"]
    assert fresh.app.settings.choice("pace") == "slow"


def test_one_game_brings_its_people_and_nobody_else():
    tablet = at_home()
    tablet.app.go.export(duel(tablet, 0))
    other = take_in(FakeTablet(), tablet.device.shared[-1][1])
    assert records(other) == records(tablet)[:2]
    assert [person.name for person in other.family.people()] == ["Mia", "Ben"]


@pytest.mark.parametrize(
    ("answer", "wins"), [("same-person", [("Mia", 2)]), ("two-people", [("mia ", 1), ("Mia", 1)])]
)
def test_a_namesake_is_asked_about_once(answer, wins):
    twin = Person("0-mia", "mia ", "fox")
    safari, installed = at_home([twin]), at_home(FAMILY[:1])
    for seed, tablet in enumerate((safari, installed)):
        seated = (seat_for(tablet.family.people()[0]), RIVAL)
        finish_game(tablet, whole_game("coup", 2, 50 * seed, 0), seated)
    before = dict(installed.device.storage)
    assert "Is this the same Mia?" in installed.import_file(safari.backup())
    assert installed.device.storage == before
    installed.tap(answer)
    installed.wait()
    for tablet in (take_in(installed, safari.backup()), take_in(safari, installed.backup())):
        people = tablet.family.people()
        assert [(it.name, tablet.tally(it.id).wins["coup"]) for it in people] == wins
        assert len({person.avatar for person in people}) == len(people)


def test_an_export_says_when_the_database_does_not_answer():
    tablet = with_games(3).reloaded()
    tablet.device.database = None
    tablet.tap("settings", "export-everything-settings")
    tablet.wait(1)
    assert "The moves of 3 games can't be read" in tablet.text and not tablet.device.shared


def test_a_damaged_game_in_the_database_spoils_no_backup_and_an_import_mends_it():
    tablet = with_games(3)
    whole, sound = tablet.backup(), dict(tablet.device.database)
    tablet.device.database[min(sound)] = '{"torn'
    other = take_in(FakeTablet(), tablet.backup())
    assert (len(other.device.database), len(entries_of(other))) == (2, 3)
    assert take_in(tablet, whole).device.database == sound


def test_without_a_database_an_import_keeps_the_moves_in_storage_once():
    backup = with_games(3).backup()
    tablet = take_in(FakeTablet({}), backup, backup)
    assert len(tablet.library.finished()) == len(entries_of(tablet)) == 3
    assert len(json.loads(tablet.backup())["saves"]) == 3


@pytest.mark.slow
def test_ten_years_round_trip_without_a_move_being_played(monkeypatch, tmp_path):
    tablet = with_games(3653)
    monkeypatch.setattr(Match, "play", None)
    backup = tablet.backup()
    other = take_in(FakeTablet(), backup)
    assert len(backup) > 10 * 2**20
    assert other.device.database == tablet.device.database
    assert entries_of(other) == entries_of(tablet) and records(other) == records(tablet)
    (tmp_path / "years.json").write_bytes(backup)
    assert len(read_games(str(tmp_path / "years.json"))) == 3653


def test_the_command_gives_a_line_for_each_game_whose_moves_a_backup_holds(tmp_path):
    tablet = with_games(2, games=["coup"])
    tablet.library.keep(Save("begun", Record("coup", 2), (MIA, BEN)))
    (tmp_path / "backup.json").write_bytes(tablet.backup())
    for command in ("replay", "review"):
        results = lapboard(command, tmp_path / "backup.json").results
        assert [(it["played"] > 0, it["refused"]) for it in results] == [
            (False, None),
            (True, None),
            (True, None),
        ]


def test_a_damaged_month_also_comes_back_from_the_database():
    tablet = with_games(3)
    before = records(tablet)
    tablet.device.storage["lapboard:history:2027-01"] = "{torn"
    tablet = tablet.reloaded()
    tablet.wait()
    assert records(tablet) == before and "{torn" in tablet.device.storage.values()


def test_an_export_says_when_the_database_was_emptied():
    tablet = with_games(3).reloaded()
    tablet.device.database.clear()
    tablet.tap("settings", "export-everything-settings")
    tablet.wait(1)
    assert "The moves of 3 games can't be read" in tablet.text


def test_a_copy_that_went_another_way_outlasts_a_database_that_does_not_answer():
    here, whole = at_home(), whole_game("coup", 2, 900, 0)
    save_id = here.library.begin(replace(whole, moves=()), Lineup([MIA, BEN], {}))
    there = take_in(FakeTablet(), here.backup())
    first = Match(replace(whole, moves=())).to_act[0]
    other_way = replace(whole, moves=(f"{first} exchange", f"{1 - first} allow"))
    there.library.keep(replace(there.library.read(save_id), record=other_way))
    play_to_the_end(here, save_id, whole)
    take_in(here, there.backup())
    here.device.database = None
    assert len(unfinished(take_in(here, at_home().backup(), there.backup()))) == 1


def test_ending_a_stale_copy_of_a_night_takes_nobodys_cup():
    here = planned("coup", "coup", "coup")
    win_the_next_game(here, 0)
    there = take_in(FakeTablet(), here.backup())
    here.tap("night")
    for _ in range(2):
        win_the_next_game(here, 1)
    cups = here.home.nights.cups()
    there.device.now = here.device.now + 10**8
    there.tap("night", "end-night", "yes")
    assert take_in(here, there.backup()).home.nights.cups() == cups
    assert [person for person in cups if cups[person]] == [BEN.person]
