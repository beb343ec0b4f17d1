"""What a solver would say that a puzzle is about, read from its position and solution."""

from collections import Counter

import pytest

from lapboard import Match, finish
from lapboard.games.coup.game import GAME as COUP
from lapboard.practice.puzzles import PuzzleMatch, make_puzzle, request_for, themes_of
from lapboard.rng import Rng
from tests.command import lapboard
from tests.games.coup.test_sure_wins import wins_against_anything
from tests.games.features import WITH_PUZZLES

LEVELS = range(1, 6)


def junior_rummy(table, solution):
    verbs = [move.verb for move in solution]
    if verbs[0] == "draw":
        return "open-card"
    if "swap" in verbs:
        return "swap"
    if "J" in table["hands"][0].split():
        return "own-joker"
    return "meld" if "meld" in verbs else "lay-off"


def rummikub(table, solution):
    if not table["opened"][0]:
        return "opening"
    if "J" in table["hands"][0].split():
        return "own-joker"
    if "J" in " ".join(table["table"]):
        return "free-joker"
    after = [set(meld.split()) for meld in " ".join(solution[0].args).split(", ")]
    before = [set(meld.split()) for meld in table["table"]]
    groups = [meld for meld in before if len({tile[1:] for tile in meld}) == 1]
    return "runs" if all(any(it <= meld for meld in after) for it in groups) else "groups"


def brandeln(table, solution):
    if table["declarer"]:
        return "defence"
    if solution[0].verb == "trump":
        return "trumps"
    if table["contract"] == "bettel":
        return "bettel"
    return "trump-lead" if solution[0].args[0][0] == table["trump"] else "side-lead"


def coup(table, solution):
    in_sight = Counter(" ".join([table["hands"][0], *table["lost"]]).split())
    verb = solution[0].verb
    counted = {"assassinate": "contessa", "aid": "duke"}.get(verb)
    if counted and in_sight[counted] == 3:
        return f"count-{counted}s"
    return {"challenge": "call-bluff", "allow": "keep-calm"}.get(verb, verb)


READERS = {"junior-rummy": junior_rummy, "rummikub": rummikub, "brandeln": brandeln, "coup": coup}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game_id", WITH_PUZZLES)
def test_each_puzzle_shows_its_theme_and_none_fills_over_half_of_a_level(game_id, level):
    seeds = range(20, 20 + len(themes_of(game_id, level)))
    puzzles = [finish(make_puzzle(game_id, level, seed)) for seed in seeds]
    seen = [READERS[game_id](Match(record).summary(), solution) for record, solution in puzzles]
    assert seen == [request_for(game_id, level, seed).theme for seed in seeds]
    assert max(Counter(seen).values()) <= len(seen) / 2


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("game_id", "option", "absent"),
    [("junior-rummy", "jokers=false", "J"), ("coup", "inquisitor=true", "ambassador")],
)
def test_a_card_that_the_house_rules_leave_out_is_in_no_puzzle(game_id, option, absent, level):
    lines = lapboard("puzzle", game_id, "--level", level, "--count", 2, "--option", option).results
    assert len({line["theme"] for line in lines}) == 2
    assert all(absent not in str([line["setup"], line["solution"]]) for line in lines)


@pytest.mark.parametrize(
    ("game_id", "rules"),
    [
        ("junior-rummy", {"wrap": True}),
        ("rummikub", {"jokers": 1, "joker_rule": "table", "opening": 50}),
    ],
)
def test_a_solution_holds_under_the_house_rules(game_id, rules):
    for level, seed in ((1, 2), (2, 2), (2, 3), (4, 0)):
        record, solution = finish(make_puzzle(game_id, level, seed, rules))
        match = PuzzleMatch(record)
        for move in solution:
            match.play(move)
        assert record.options == rules and match.outcome


def test_a_clock_does_not_follow_a_family_into_its_puzzles():
    timed = finish(make_puzzle("rummikub", 1, 0, {"timer": [30, 0]}))
    assert timed == finish(make_puzzle("rummikub", 1, 0))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("inquisitor", [False, True])
def test_a_coup_puzzle_is_won_against_any_hidden_cards_and_any_answers(level, inquisitor):
    rng = Rng(level)
    for seed in range(3):
        record = finish(make_puzzle("coup", level, seed, {"inquisitor": inquisitor})).record
        assert wins_against_anything(COUP.redeal(Match(record)._state, 0, rng), 0, rng)


@pytest.mark.parametrize("level", LEVELS)
def test_at_coup_no_other_first_move_solves_it_however_the_cards_lie(level):
    for seed in range(3):
        record, solution = finish(make_puzzle("coup", level, seed))
        for move in set(Match(record).legal_moves(0)) - {solution[0]}:
            match = PuzzleMatch(record)
            match.play(move)
            while match.outcome is None:
                [seat] = match.to_act
                match.play(finish(match.think(seat)) if seat else match.legal_moves(0)[0])
            assert match.outcome is False
