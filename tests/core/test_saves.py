"""Saves, migrations and backups."""

import json

import pytest

from lapboard import GAME_IDS, finish
from lapboard.files import limits, save
from lapboard.files.backup import Backup, write_backup
from lapboard.files.save import Save
from lapboard.replay import read_backup
from tests.core.samples import ZOE, backup_of, refusal, save_of

SAVE = save_of("junior-rummy").to_json()
SEAT = SAVE["seats"][0]


def read(value):
    return finish(read_backup(json.dumps(value).encode()))


def test_a_backup_of_every_game_comes_back_whole():
    backup = backup_of(*GAME_IDS)
    assert finish(read_backup(write_backup(backup).encode())) == backup


def test_a_single_save_reads_as_a_backup():
    assert read(SAVE) == Backup((save_of("junior-rummy"),))


def test_an_import_is_respelled_and_cannot_claim_to_be_finished():
    moves = [f" {move.upper()} " for move in SAVE["moves"]]
    assert read({**SAVE, "game": "JUNIOR-RUMMY", "moves": moves, "finished": True}) == read(SAVE)


def test_a_seat_s_help_and_level_read_in_any_case_and_spacing():
    seat = save.Seat.from_json({**SEAT, "help": " Full ", "level": "EASY"})
    assert (seat.help, seat.level) == ("full", "easy")


def test_reading_pauses_often():
    backup = Backup((save_of("junior-rummy", 200),))
    assert len(list(read_backup(write_backup(backup).encode()))) >= 10


def test_an_older_save_goes_through_each_migration(monkeypatch):
    monkeypatch.setattr(save, "FORMAT", 3)
    monkeypatch.setitem(save.MIGRATIONS, 1, lambda data: {**data, "id": data["id"] + "-two"})
    monkeypatch.setitem(save.MIGRATIONS, 2, lambda data: {**data, "id": data["id"] + "-three"})
    assert Save.from_json({**SAVE, "id": "a", "format": 1}).id == "a-two-three"
    assert Save.from_json({**SAVE, "id": "a", "format": 2}).id == "a-three"


def test_every_older_format_has_a_migration():
    assert sorted(save.MIGRATIONS) == list(range(1, save.FORMAT))


@pytest.mark.parametrize(
    ("changes", "code", "cause"),
    [
        ({"format": 99}, "newer-version", "format 99"),
        ({"rules": 99}, "newer-version", "rules version 99"),
        ({"id": "../x"}, "wrong-type", "'id'"),
        ({"seed": 2**53}, "wrong-type", "'seed'"),
        ({"seats": [SEAT]}, "wrong-type", "'seats'"),
        ({"seats": [{**SEAT, "name": "n" * 41}] * 4}, "name-too-long", "40"),
        ({"seats": [{**SEAT, "avatar": '"><b>'}] * 4}, "wrong-type", "'avatar'"),
        ({"seats": [{**SEAT, "level": ["easy"]}] * 4}, "wrong-type", "'level'"),
        ({"moves": ["0 next"] * (limits.MOVES + 1)}, "too-many-moves", "20000"),
        ({"moves": [*SAVE["moves"], "0 fly"]}, "malformed-move", "game 2: move 31"),
    ],
)
def test_one_bad_save_refuses_the_whole_backup(changes, code, cause):
    refused = refusal(read, {"format": 1, "saves": [{**SAVE, "id": "good"}, {**SAVE, **changes}]})
    assert refused.code == code
    assert cause in str(refused)


@pytest.mark.parametrize(
    ("value", "code"),
    [
        ([], "not-a-backup"),
        ({"game": "coup", "moves": []}, "not-a-backup"),
        ({"format": 2, "saves": "changed"}, "newer-version"),
        ({"format": 1, "saves": [SAVE, SAVE]}, "repeated-id"),
        ({"format": 1, "saves": [{}] * 1001}, "too-many-entries"),
        ({"format": 1, "saves": [], "family": [ZOE.to_json()] * 2}, "repeated-id"),
        (
            {"format": 1, "saves": [], "family": [{**ZOE.to_json(), "wins": {"coup": -1}}]},
            "wrong-type",
        ),
    ],
)
def test_a_bad_backup_is_refused(value, code):
    assert refusal(read, value).code == code


def test_too_many_moves_in_all_are_refused_before_any_is_played():
    saves = [{**SAVE, "id": str(number), "moves": ["?"] * limits.MOVES} for number in range(6)]
    assert refusal(read, {"format": 1, "saves": saves}).code == "too-many-moves"


def test_half_a_surrogate_pair_does_not_reach_a_name():
    (imported,) = read({**SAVE, "seats": [{**SEAT, "name": "a\ud83d"}] * 4}).saves
    assert imported.seats[0].name == "a?"
