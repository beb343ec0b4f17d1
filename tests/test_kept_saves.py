"""Saves that the app wrote in mid-play. Every later version must open them whole."""

import json
from pathlib import Path

import pytest

from lapboard import GAME_IDS
from lapboard.files.migrations.notes import upgraded_notes
from tests.command import lapboard
from tests.ui.fake_device import FakeTablet

FOLDER = Path(__file__).parent / "saves"
MID_GAME = FOLDER / "3fe5816" / "mid-game"
SAVES = sorted(FOLDER.glob("*.save.json"))


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def position_of(path):
    return read(path.with_name(path.name.replace(".save.", ".position.")))


def test_every_game_has_one():
    assert {read(path)["game"] for path in SAVES} == set(GAME_IDS)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_it_replays_to_the_same_position(path):
    (result,) = lapboard("replay", path).results
    assert position_of(path).items() <= result.items()
    assert (result["played"], result["refused"]) == (len(read(path)["moves"]), None)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_the_app_opens_it_from_storage_and_plays_on(path):
    save = read(path)
    tablet = FakeTablet({f"lapboard:save:{save['id']}": path.read_text(encoding="utf-8")})
    tablet.tap(f"resume-{save['id']}")
    session = tablet.session
    assert session.match.played == len(save["moves"])
    assert [seat.name for seat in session.seats] == [seat["name"] for seat in save["seats"]]
    for _ in range(12):
        tablet.step()
    assert session.match.played > len(save["moves"])


def released_storage():
    return read(MID_GAME / "storage.json")


def from_released_storage():
    return FakeTablet(released_storage())


def from_released_backup():
    tablet = FakeTablet({})
    tablet.app.receive_file((MID_GAME / "backup.json").read_bytes())
    tablet.wait()
    tablet.tap("close-done")
    return tablet


both_ways = pytest.mark.parametrize("arrive", [from_released_storage, from_released_backup])


@both_ways
def test_the_family_and_its_games_are_all_there(arrive):
    tablet = arrive()
    assert [(each.name, tablet.tally(each.id).wins) for each in tablet.family.people()] == [
        ("", {"junior-rummy": 1}),
        ("Zoë", {}),
    ]
    saves, unreadable = tablet.library.contents()
    stored = {key: json.loads(text) for key, text in released_storage().items()}
    assert (len(saves), unreadable) == (3, [])
    for save in saves:
        assert list(save.record.moves) == stored[f"lapboard:save:{save.id}"]["moves"]


def test_the_settings_and_the_last_players_are_still_used():
    tablet = from_released_storage()
    assert (tablet.frame["theme"], tablet.frame["pace"]) == ("dark", 0.5)
    tablet.tap("game-junior-rummy", "start")
    assert tablet.session.seats[0].person == tablet.family.people()[0].id


@both_ways
def test_a_draft_and_its_clock_go_on(arrive):
    tablet = arrive()
    tablet.tap("resume-draft")
    assert tablet.elements["clock"]["aria-label"] == "40 seconds"
    tablet.tap("done")
    assert tablet.session.match.summary()["table"] == ["k1 k2 k3 k4"]


@both_ways
def test_a_block_that_was_announced_early_is_still_made(arrive):
    tablet = arrive()
    tablet.tap("resume-early-block")
    tablet.wait()
    tablet.tap("pass")
    assert "0 block captain" in tablet.session.match.record.moves


def test_a_note_from_an_earlier_turn_is_not_taken_up():
    notes = {"draft": "3,0 0 1|", "clock": "3 40", "early-answer": "3 allow", "table": "6"}
    assert upgraded_notes(notes, lambda: 4) == {"table": "6"}


def test_rummikubs_four_grids_and_its_way_to_sort_are_read_as_one_grid_and_an_order():
    notes = {"table": "a;b;6 0 1;d", "draft": "3,0 1|a;b;c;d", "rack-0": "0:groups"}
    expected = {"table": "255:6 0 1", "turn:draft": "0 1|255:c", "sort-0": "groups"}
    assert upgraded_notes(notes, lambda: 3) == expected
