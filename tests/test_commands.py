"""The commands replay, solve and arena. How files are read is tested in core/test_reading.py."""

import io
import json

import pytest

from tests.command import lapboard

RECORD = {"game": "junior-rummy", "setup": {"hands": ["p1", "g2"], "stock": "y6"}}


@pytest.fixture
def stdin(monkeypatch):
    def give(*values):
        data = "\n".join(map(json.dumps, values)).encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        return "-"

    return give


def test_an_illegal_move_ends_its_record_but_not_the_file(stdin):
    moves = ["0 draw stock", "0 draw stock", "0 discard p1"]
    stopped, whole = lapboard("replay", stdin({**RECORD, "moves": moves}, RECORD)).results
    assert stopped == {
        "played": 1,
        "refused": "only one card is drawn in a turn",
        "turn": 0,
        "hands": ["p1 y6", "g2"],
        "table": [],
        "stars": [0, 0],
        "minus": [0, 0],
        "winners": [],
    }
    assert (whole["played"], whole["refused"]) == (0, None)


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    assert "missing.jsonl" in lapboard("replay", tmp_path / "missing.jsonl").complaint
    assert tmp_path.name in lapboard("replay", tmp_path).complaint


def test_a_position_need_not_name_its_game(stdin):
    position = {"rack": "r1 r2 r3 k9", "opened": True}
    assert lapboard("solve", "rummikub", stdin(position)).results[0]["tiles"] == 3


@pytest.mark.parametrize(
    ("game", "position", "complaint"),
    [
        ("coup", {}, "coup has no solver"),
        ("rummikub", {"game": "brandeln"}, "line 1: this position is for brandeln"),
        ("rummikub", {"rack": "r1 r1 r1"}, "line 1: too many copies"),
        ("rummikub", {"options": {"warp": 1}}, "line 1: unknown option"),
        ("brandeln", {"hands": 7}, "line 1: 'hands' must be a list"),
    ],
)
def test_a_bad_position_is_refused(stdin, game, position, complaint):
    assert complaint in lapboard("solve", game, stdin(position)).complaint


def test_the_arena_prints_shares_in_the_order_listed():
    arguments = ["arena", "junior-rummy", "random", "greedy", "--games", 4, "--seed", 1]
    outcome = lapboard(*arguments, "--option", "jokers=false", "--json")
    assert outcome.results[0]["wins"] == [0, 1]
    assert outcome.err.splitlines()[-1] == "4/4 games"
    assert lapboard(*arguments).out.splitlines()[1].startswith("greedy  wins 100.0%")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("chess easy easy", "unknown game 'chess'"),
        ("junior-rummy easy", "needs 2 to 4 players"),
        ("junior-rummy easy clever", "unknown player 'clever'; choose from random, easy"),
        ("junior-rummy easy easy --games 0", "'--games' must be"),
        ("junior-rummy easy easy --option wrap", "NAME=VALUE"),
        ("junior-rummy easy easy --option wrap=maybe", "'wrap' must be false or true"),
    ],
)
def test_a_bad_arena_is_refused(arguments, complaint):
    assert complaint in lapboard("arena", *arguments.split()).complaint
