"""Seeded damage to real moves, setups and files. Only a refusal may come of it."""

import json
from collections import Counter
from pathlib import Path

import pytest

from lapboard import GAME_IDS, Match, Record, Refusal, finish
from lapboard.files.backup import write_backup
from lapboard.importing import read_backup
from lapboard.rng import Rng
from tests.core.samples import backup_of, random_record

CASES = Path(__file__).parent.parent / "cases"
STRAY_WORDS = [
    *("", "*", ",", "=", "J", "J=", "J=J", "=p1", "{", "{0}", "%s", "\0", "\ud800", "²", "٣", "İ"),
    *("-1", "0", "1", "7", "99", "9999", "1.5", "9" * 500, "next", "null"),
]
STRAY_VALUES = [
    None,
    True,
    False,
    -1,
    0,
    1,
    3,
    2**53,
    1.5,
    "",
    "J",
    "x",
    [],
    [[]],
    [""],
    {},
    {"": 0},
]
STRAY_BYTES = [b"", b"\0", b"\xff", b'"', b"\\", b"[", b"}", b",", b"\n", b"-", b"e9", b"\\ud800"]


def attempt(call, *arguments):
    """`accepted`, or the code of a refusal that fits on one printable line."""
    try:
        call(*arguments)
    except Refusal as refusal:
        assert str(refusal).isprintable()
        assert 0 < len(str(refusal)) < 400
        return refusal.code
    return "accepted"


def damaged_text(text, vocabulary, rng):
    words = text.split()
    for _ in range(1 + rng.below(2)):
        start = rng.below(len(words) + 1)
        word = rng.choice(vocabulary if rng.chance(0.6) else STRAY_WORDS)
        words[start : start + rng.below(3)] = rng.choice(
            [[], [word], [word], [word[:-1]], [word * 2]]
        )
    return " ".join(words)


def damaged_value(value, rng):
    """The value with one part of it replaced, dropped or doubled."""
    if isinstance(value, dict) and value and rng.chance(0.95):
        key = rng.choice(list(value))
        return {**value, key: damaged_value(value[key], rng)}
    if isinstance(value, list) and value and rng.chance(0.85):
        index = rng.below(len(value))
        entries = rng.choice([[], [value[index]] * 2, *[[damaged_value(value[index], rng)]] * 3])
        return [*value[:index], *entries, *value[index + 1 :]]
    if isinstance(value, str) and value.split() and rng.chance(0.8):
        return damaged_text(value, value.split(), rng)
    return rng.choice(STRAY_VALUES)


def cases_of(game_id):
    lines = (CASES / f"{game_id}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def play_on(value, rng):
    """An accepted position must also be playable."""
    match = Match(Record.from_json(value))
    for _ in range(6):
        if not match.winners:
            match.summary()
            match.play(rng.choice(match.legal_moves(rng.choice(match.to_act))))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_damaged_moves(game_id):
    rng = Rng(1)
    record = random_record(game_id, 300)
    known = [*record.moves, *(move for case in cases_of(game_id) for move in case["moves"])]
    vocabulary = sorted({word for move in known for word in move.split()})
    match = Match(Record(game_id, record.players, seed=record.seed))
    outcomes = Counter()
    for move in record.moves:
        for _ in range(3000 // len(record.moves)):
            base = move if rng.chance(0.6) else f"{move.split()[0]} {rng.choice(known)[2:]}"
            outcomes[attempt(match.check, damaged_text(base, vocabulary, rng))] += 1
        match.play(move)
    assert outcomes["accepted"] > 10
    assert len(outcomes) > 5


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_damaged_setups(game_id):
    rng = Rng(2)
    cases = cases_of(game_id)
    outcomes = Counter()
    for _ in range(600):
        case = rng.choice(cases)
        field = "setup" if rng.chance(0.85) else "options"
        moves = case["moves"][: rng.below(len(case["moves"]) + 1)]
        damaged = {**case, field: damaged_value(case[field], rng), "moves": moves}
        outcomes[attempt(play_on, damaged, rng)] += 1
    assert outcomes["accepted"] > 10
    assert len(outcomes) > 5


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_damaged_backups(game_id):
    rng = Rng(3)
    backup = json.loads(write_backup(backup_of(game_id)))
    data = json.dumps(backup).encode()
    outcomes = Counter()
    for _ in range(300):
        start = rng.below(len(data))
        spliced = data[:start] + rng.choice(STRAY_BYTES) + data[start + rng.below(3) :]
        for damaged in (spliced, json.dumps(damaged_value(backup, rng)).encode()):
            outcomes[attempt(finish, read_backup(damaged))] += 1
        assert attempt(finish, read_backup(data[:start])) != "accepted"
    assert outcomes["accepted"] > 10
    assert len(outcomes) > 5
