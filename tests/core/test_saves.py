"""Saves and backups."""

import json
import re

import pytest

from lapboard import GAME_IDS, finish
from lapboard.files import limits, long_json, save
from lapboard.files.backup import Backup, write_backup
from lapboard.files.reading import parse_json
from lapboard.importing import read_backup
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
        ({"format": 3, "saves": "changed"}, "newer-version"),
        ({"format": 1, "saves": [SAVE, SAVE]}, "repeated-id"),
        ({"format": 1, "saves": [{}] * (limits.BACKUP_ENTRIES + 1)}, "too-many-entries"),
        ({"format": 1, "saves": [], "family": [ZOE.to_json()] * 2}, "repeated-id"),
        (
            {"format": 1, "saves": [], "family": [{**ZOE.to_json(), "wins": {"coup": -1}}]},
            "wrong-type",
        ),
    ],
)
def test_a_bad_backup_is_refused(value, code):
    assert refusal(read, value).code == code


def test_a_backup_past_the_size_limit_is_refused_unread():
    class Huge:
        def __len__(self):
            return limits.BACKUP_BYTES + 1

    assert str(refusal(finish, read_backup(Huge()))) == "a file may be at most 256 MiB"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-be"])
@pytest.mark.parametrize("chunk", [64, 101, 999])
def test_a_backup_reads_the_same_wherever_its_slices_end(monkeypatch, encoding, chunk):
    backup = backup_of(*GAME_IDS)
    edited = json.dumps(
        json.loads(write_backup(backup)), indent=1, ensure_ascii=False, sort_keys=True
    )
    monkeypatch.setattr(long_json, "_CHUNK", chunk)
    assert finish(read_backup(edited.replace("\n", "\r\n").encode(encoding))) == backup


@pytest.mark.parametrize("indent", [None, 1])
def test_a_fault_is_placed_as_the_reader_of_short_files_places_it(monkeypatch, indent):
    text = json.dumps(json.loads(write_backup(backup_of("coup", "brandeln"))), indent=indent)
    monkeypatch.setattr(long_json, "_CHUNK", 64)
    for place in [found.end() for found in re.finditer('": ', text)]:
        broken = text[:place] + "?" + text[place:]
        assert str(refusal(finish, read_backup(broken.encode()))) == str(
            refusal(parse_json, broken)
        )


def test_half_a_surrogate_pair_does_not_reach_a_name():
    (imported,) = read({**SAVE, "seats": [{**SEAT, "name": "a\ud83d"}] * 4}).saves
    assert imported.seats[0].name == "a?"
