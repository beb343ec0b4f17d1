import json
from pathlib import Path

import pytest

from bench.games.rummikub.positions import random_puzzle, varied_puzzles
from lapboard.errors import Refusal
from lapboard.games.rummikub.game import GAME
from lapboard.games.rummikub.players.solver import Puzzle, most_tiles
from lapboard.games.rummikub.players.tidying import Budget, broken_melds, least_change
from lapboard.games.rummikub.rules.pieces import other_melds
from lapboard.games.rummikub.rules.referee import judge
from lapboard.games.rummikub.rules.variant import Variant
from lapboard.position import Position
from lapboard.rng import Rng
from lapboard.thinking import finish
from tests.games.rummikub import brute_force
from tests.games.rummikub.positions import table_of

CASES = Path(__file__).parents[2] / "cases" / "rummikub-solve.jsonl"


def laid(puzzle, table):
    """How many tiles a table lays, once the referee has accepted it."""
    return len(judge(puzzle.table, table, *puzzle[1:]).laid) if table else 0


def solve(position):
    return GAME.solve(Position(position, GAME.spell), GAME.variant(position.get("options", {})))


def test_the_referee_accepts_the_answer_to_every_case():
    for case in map(json.loads, CASES.read_text().splitlines()):
        answer = solve(case)
        assert answer["tiles"] == case["expect"]["tiles"], case["name"]
        variant = GAME.variant(case["options"])
        before, after = (table_of(", ".join(side["table"])) for side in (case, answer))
        puzzle = Puzzle(before, tuple(case["rack"].split()), case["opened"], variant)
        assert laid(puzzle, after) == answer["tiles"] if answer["tiles"] else after == before


@pytest.mark.parametrize("strict", [True, False])
def test_it_agrees_with_brute_force(strict):
    rng = Rng(strict)
    for _ in range(120):
        low = rng.choice((1, 4, 9))
        variant = Variant(jokers=rng.choice((1, 2, 4)), joker_rule="rack" if strict else "free")
        puzzle = random_puzzle(rng, rng.below(6), 1 + rng.below(5), variant, range(low, low + 5))
        puzzle = puzzle._replace(opened=rng.chance(0.85))
        expected = brute_force.most_tiles(*puzzle[:3], strict, variant.opening)
        assert laid(puzzle, finish(most_tiles(puzzle))) == expected, puzzle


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


def test_gentle_plays_lay_as_much_and_break_far_less():
    plain_breaks = gentle_breaks = 0
    for puzzle in varied_puzzles(60, seed=1):
        if found := finish(most_tiles(puzzle)):
            gentle = finish(least_change(puzzle, found, Budget(150)))
            assert laid(puzzle, gentle) == laid(puzzle, found)
            plain_breaks += len(broken_melds(puzzle.table, found))
            gentle_breaks += len(broken_melds(puzzle.table, gentle))
    assert gentle_breaks < plain_breaks * 0.6


def test_a_simple_addition_touches_one_meld():
    table = table_of("k1 k2 k3, b1 b2 b3, r1 r2 r3, y4 y5 y6, y7 y8 y9")
    puzzle = Puzzle(table, ("y10", "k13"), True, Variant())
    gentle = finish(least_change(puzzle, finish(most_tiles(puzzle)), Budget(150)))
    assert other_melds(gentle, table) == table_of("y7 y8 y9 y10")


def test_a_spent_budget_still_leaves_a_legal_play():
    puzzle = random_puzzle(Rng(3), 70, 12, Variant())
    found = finish(most_tiles(puzzle))
    assert laid(puzzle, finish(least_change(puzzle, found, Budget(0)))) == laid(puzzle, found) > 0
