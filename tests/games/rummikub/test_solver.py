import json
from collections import Counter
from itertools import combinations, islice
from pathlib import Path

import pytest

from bench.games.rummikub.positions import random_puzzle, three_copy_puzzles, varied_puzzles
from lapboard.errors import Refusal
from lapboard.games.rummikub.game import GAME
from lapboard.games.rummikub.players.solver import Problem, most_tiles
from lapboard.games.rummikub.players.tidying import Budget, broken_melds, least_change
from lapboard.games.rummikub.rules.openings import openings
from lapboard.games.rummikub.rules.pieces import laid_tiles, other_melds
from lapboard.games.rummikub.rules.referee import judge
from lapboard.games.rummikub.rules.variant import Variant
from lapboard.position import Position
from lapboard.rng import Rng
from lapboard.slices import finish
from tests.games.rummikub import brute_force
from tests.games.rummikub.positions import table_of

CASES = Path(__file__).parents[2] / "cases"


def laid(problem, table):
    """How many tiles a table lays, once the referee has accepted it."""
    return len(judge(problem.table, table, *problem[1:]).laid) if table else 0


def solve(position):
    return GAME.solve(Position(position, GAME.spell), GAME.variant(position.get("options", {})))


@pytest.mark.parametrize("name", ["rummikub-solve.jsonl", "rummikub-house-solve.jsonl"])
def test_the_referee_accepts_the_answer_to_every_case(name):
    for case in map(json.loads, (CASES / name).read_text().splitlines()):
        answer = solve(case)
        assert answer["tiles"] == case["expect"]["tiles"], case["name"]
        variant = GAME.variant(case["options"])
        before, after = (table_of(", ".join(side["table"])) for side in (case, answer))
        problem = Problem(before, tuple(case["rack"].split()), case["opened"], variant)
        assert laid(problem, after) == answer["tiles"] if answer["tiles"] else after == before


@pytest.mark.parametrize("seats", [4, 6])
@pytest.mark.parametrize("joker_rule", ["rack", "table", "free"])
def test_it_agrees_with_brute_force(joker_rule, seats):
    rng = Rng(len(joker_rule) + seats)
    for _ in range(60):
        low = rng.choice((1, 4, 9))
        variant = Variant(
            jokers=rng.choice((1, 2, 4)),
            joker_rule=joker_rule,
            opening=rng.choice((0, 25, 30, 40, 50)),
            opening_table=rng.chance(0.7),
        )
        sizes = rng.below(7), 1 + rng.below(5)
        problem = random_puzzle(rng, *sizes, variant, range(low, low + 5), seats)
        problem = problem._replace(opened=rng.chance(0.6))
        assert laid(problem, finish(most_tiles(problem))) == brute_force.most_tiles(*problem), (
            problem
        )


def awkward_openings(rng, joker_rule):
    """Positions that can be opened, but not with the turn that lays the most tiles."""
    while True:
        opening = rng.choice((0, 25, 30))
        variant = Variant(jokers=4, joker_rule=joker_rule, opening=opening, opening_table=True)
        problem = random_puzzle(rng, 3 + rng.below(9), 7, variant, range(3, 12), seats=6)
        if any(openings(problem.rack, opening)):
            most = laid_tiles(problem.table, finish(most_tiles(problem)) or ())
            if not any(openings(most, opening)):
                yield problem


@pytest.mark.parametrize("joker_rule", ["rack", "table", "free"])
def test_an_opening_with_the_table_lays_the_largest_part_of_the_rack_that_can(joker_rule):
    """Too large for the brute force: each part of the rack is tried as a later turn instead."""
    for later in islice(awkward_openings(Rng(len(joker_rule)), joker_rule), 5):
        melds = list(brute_force.fillings(Counter(later.rack)))
        parts = (part for size in range(7, 2, -1) for part in combinations(later.rack, size))
        expected = next(
            len(part)
            for part in parts
            if brute_force.can_open(Counter(part), later.variant.opening, melds)
            and finish(most_tiles(later._replace(rack=part), len(part)))
        )
        first = later._replace(opened=False)
        assert laid(first, finish(most_tiles(first))) == expected, first


def test_crowded_three_copy_plays_are_legal_and_stay_so_when_tidied():
    for problem in three_copy_puzzles(40, seed=1):
        if found := finish(most_tiles(problem)):
            gentle = finish(least_change(problem, found, Budget(40)))
            assert laid(problem, gentle) == laid(problem, found) > 0


@pytest.mark.parametrize(
    ("table", "rack", "opened", "tiles"),
    [
        ([], "J J J", False, 3),
        ([], "J J", True, 0),
        (["k5 b5 r5 y5"], "J", True, 0),
        (["k5 b5 r5 y5"], "J J", True, 2),
        (["k5 b5 r5 y5", "k5 b5 r5 y5"], "J", True, 1),
        (["k5 b5 r5 J=y5"], "y5", True, 0),
        (["k5 b5 r5 J=y5"], "y5 k9 b9 r9 y9", True, 4),
        ([], "k1 k2 k3 k9 J J", False, 6),
        ([], "k1 k2 k3 k4 k13 J", False, 0),
        ([], "k1 k2 k3 k4 k13 J J", False, 7),
        ([], "k1 b1 r1 k2 b2 r2 k10 J J", False, 9),
        ([f"{' '.join(f'k{n}' for n in range(1, 14))}"], "J", True, 1),
    ],
)
def test_spare_jokers_need_a_place(table, rack, opened, tiles):
    position = {"table": table, "rack": rack, "opened": opened, "options": {"jokers": 4}}
    assert solve(position)["tiles"] == tiles


@pytest.mark.parametrize(
    ("table", "rack", "code"),
    [
        (["k1 k2 k3"], "k1 k1", "too-many-copies"),
        ([], "J J J", "too-many-copies"),
        (["k1 k2 k4"], "k5", "run-has-gap"),
        (["k1 k2 J"], "k5", "unnamed-joker"),
        ([], "k14", "unknown-card"),
        ([], "J=k1", "unknown-card"),
        ([], 5, "wrong-type"),
    ],
)
def test_an_impossible_position_is_named(table, rack, code):
    with pytest.raises(Refusal) as refused:
        solve({"table": table, "rack": rack})
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ({"rack": "k1 k1 k1"}, "a third copy needs 5 or 6 players, not 4"),
        ({"rack": "k1 k1 k1 k1", "players": 5}, "too many copies of 'k1': the game has 3"),
        ({"players": 7}, "'players' must be a whole number from 2 to 6"),
        ({"options": {"timer": [60, 0]}}, "'timer' needs one entry for each of the 4 seats"),
    ],
)
def test_the_number_of_players_must_suit_the_position(position, words):
    with pytest.raises(Refusal, match=words):
        solve(position)


def test_gentle_plays_lay_as_much_and_break_far_less():
    plain_breaks = gentle_breaks = 0
    for problem in varied_puzzles(60, seed=1):
        if found := finish(most_tiles(problem)):
            gentle = finish(least_change(problem, found, Budget(150)))
            assert laid(problem, gentle) == laid(problem, found)
            plain_breaks += len(broken_melds(problem.table, found))
            gentle_breaks += len(broken_melds(problem.table, gentle))
    assert gentle_breaks < plain_breaks * 0.6


def test_a_simple_addition_touches_one_meld():
    table = table_of("k1 k2 k3, b1 b2 b3, r1 r2 r3, y4 y5 y6, y7 y8 y9")
    problem = Problem(table, ("y10", "k13"), True, Variant())
    gentle = finish(least_change(problem, finish(most_tiles(problem)), Budget(150)))
    assert other_melds(gentle, table) == table_of("y7 y8 y9 y10")


def test_a_spent_budget_still_leaves_a_legal_play():
    problem = random_puzzle(Rng(3), 70, 12, Variant())
    found = finish(most_tiles(problem))
    assert (
        laid(problem, finish(least_change(problem, found, Budget(0)))) == laid(problem, found) > 0
    )
