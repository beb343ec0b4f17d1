"""Puzzles from a seed, through the command."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest

from bench.practice.simple_players import any_move, solves
from lapboard import Match, Record, finish
from lapboard.files.save import STAND_IN, Save, Seat
from lapboard.games.rummikub.players.plays import single_plays
from lapboard.games.rummikub.players.solver import Problem, most_tiles
from lapboard.practice.puzzles import PuzzleMatch, make_puzzle, missed_win
from lapboard.replay import Timeline
from lapboard.rng import Rng
from tests.command import lapboard

GOALS = {
    "junior-rummy": "go-out",
    "rummikub": "empty-rack",
    "brandeln": "make-contract",
    "coup": "win",
}
LEVELS = range(1, 6)
# Families compare puzzles between devices, so a change to any of these must be meant.
DIGESTS = {
    "junior-rummy": "25ca8028ffb9",
    "rummikub": "3fdb1048a481",
    "brandeln": "70bb9e6cb356",
    "coup": "fb4d9c4b5968",
}
DIGEST = """
import hashlib
from lapboard import finish
from lapboard.practice.puzzles import make_puzzle
made = [finish(make_puzzle(%r, level, seed)) for level in range(1, 6) for seed in range(3)]
digest = hashlib.sha256(repr(made).encode()).hexdigest()[:12]
"""


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game_id", GOALS)
def test_each_solution_replays_to_the_goal(game_id, level):
    lines = lapboard("puzzle", game_id, "--level", level, "--seed", 7, "--count", 3).results
    assert len({json.dumps(line) for line in lines}) == 3
    for line in lines:
        match = Match(Record.from_json(line))
        goal = "defeat-contract" if match.summary().get("declarer") else GOALS[game_id]
        assert (line["seat"], line["level"], line["goal"]) == (0, level, goal)
        assert match.to_act == (0,)
        for move in line["solution"]:
            match.play(move)
        end = match.summary()
        assert end["turn"] is None
        if game_id == "brandeln":
            assert end["scores"][0] > 0
        else:
            assert end["winners"] == [0] if game_id == "coup" else end["hands"][0] == ""


@pytest.mark.parametrize("game_id", GOALS)
def test_a_seed_gives_the_same_puzzle_in_any_process(game_id):
    for hash_seed in "12":
        printed = subprocess.check_output(
            [sys.executable, "-c", DIGEST % game_id + "print(digest)"],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            text=True,
        )
        assert printed.strip() == DIGESTS[game_id]


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("coup --option jokers=false", "unknown option 'jokers'"),
        ("chess", "unknown game 'chess'"),
        ("rummikub --level 6", "'level' must be a whole number from 1 to 5"),
        ("rummikub --level 0", "'level' must be a whole number from 1 to 5"),
        ("rummikub --seed -1", "'--seed' must be"),
        ("rummikub --count 0", "'--count' must be"),
    ],
)
def test_a_bad_request_gets_one_line(arguments, complaint):
    assert complaint in lapboard("puzzle", *arguments.split()).complaint


@pytest.mark.parametrize("seed", range(0, 12, 3))
def test_the_hardest_rummikub_has_a_tile_that_tempts_and_a_joker_that_must_be_freed(seed):
    view = PuzzleMatch(finish(make_puzzle("rummikub", 5, seed)).record).view(0)
    assert single_plays(view.table, view.rack)
    pinned = tuple(tuple(tile.removeprefix("J=") for tile in meld) for meld in view.table)
    assert finish(most_tiles(Problem.of(view)._replace(table=pinned), len(view.rack))) is None


@pytest.mark.parametrize("level", LEVELS)
def test_junior_hands_are_as_large_as_a_game_leaves_them(level):
    for seed in range(5):
        view = PuzzleMatch(finish(make_puzzle("junior-rummy", level, seed)).record).view(0)
        dealt = 8 * len(view.opened) + (view.phase != "draw")
        assert sum(view.hand_sizes) + sum(map(len, view.table)) == dealt
        assert all(
            size <= 6 for size, laid in zip(view.hand_sizes, view.opened, strict=True) if laid
        )


def test_the_defence_never_lets_a_lost_contract_be_made():
    record, rng, outcomes = finish(make_puzzle("brandeln", 2, 0)).record, Rng(1), set()
    for _ in range(30):
        match, was_lost = PuzzleMatch(record), []

        def watched(match, rng, was_lost=was_lost):
            was_lost.append(finish(match.hint(0)) is None)
            return any_move(match, rng)

        outcomes.add(solves(match, watched, rng))
        assert not (match.outcome and any(was_lost))
    assert outcomes == {True, False}


def test_a_failed_contract_that_could_be_made_comes_back():
    puzzle = finish(make_puzzle("brandeln", 5, 0)).record
    match = PuzzleMatch(puzzle)
    assert not solves(match, any_move, Rng(2))
    assert finish(missed_win(Timeline(match.record), 0)) == puzzle
    assert finish(missed_win(Timeline(match.record), 1)) is None


def test_a_missed_way_out_comes_back_from_the_solvers_seat():
    setup = {"hands": ["g4 g5 b1", "p1 p2 y6"], "stock": "b3", "discard": "p3", "first": 1}
    game = Record("junior-rummy", setup=setup, moves=("1 draw stock", "1 discard b3"))
    match = PuzzleMatch(finish(missed_win(Timeline(game), 1)))
    assert match.summary()["hands"] == ["p1 p2 y6", "g4 g5 b1"]
    assert str(finish(match.hint(0)).move) == "0 draw discard"
    assert finish(missed_win(Timeline(replace(game, moves=())), 1)) is None


def test_a_missed_win_at_coup_comes_back_from_the_solvers_seat():
    setup = {"hands": ["duke", "captain"], "coins": [7, 7], "first": 1}
    lost = Record("coup", setup=setup, moves=("1 income", "0 coup 1", "1 lose captain"))
    match = PuzzleMatch(finish(missed_win(Timeline(lost), 1)))
    assert match.summary()["hands"] == ["captain", "duke"]
    assert str(finish(match.hint(0)).move) == "0 coup 1"
    assert finish(missed_win(Timeline(lost), 0)) is None


def test_a_stand_in_s_miss_is_not_the_person_s():
    setup = {"hands": ["duke", "captain"], "coins": [7, 7]}
    lost = Record("coup", setup=setup, moves=("0 income", "1 coup 0", "0 lose duke"))
    seated = (Seat("Mia", "fox"), Seat("Ben", "owl"))
    save = Save("lost", lost, seated, marks=(STAND_IN,))
    assert finish(missed_win(Timeline(lost), 0))
    assert finish(missed_win(Timeline(lost), 0, save)) is None
