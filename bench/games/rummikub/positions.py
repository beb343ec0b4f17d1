"""Seeded Rummikub positions, from empty tables to crowded ones."""

from collections import Counter

from lapboard import Match, Record
from lapboard.games.rummikub.players.solver import Problem
from lapboard.games.rummikub.rules.pieces import COLOURS, HIGHEST, Table, full_set, tiles_of
from lapboard.games.rummikub.rules.variant import Variant
from lapboard.games.rummikub.rules.view import View
from lapboard.melds import JOKER, Meld, joker_for
from lapboard.rng import Rng

_ATTEMPTS = 2000
_JOKER_RATE = 0.15


def random_puzzle(
    rng: Rng,
    table_size: int,
    rack_size: int,
    variant: Variant,
    numbers: range = range(1, HIGHEST + 1),
    seats: int = 4,
) -> Problem:
    """About `table_size` tiles in melds and a rack, all with the given numbers."""
    tiles = full_set(variant.jokers, seats)
    pool = Counter(tile for tile in tiles if tile == JOKER or int(tile[1:]) in numbers)
    table: Table = ()
    for _ in range(_ATTEMPTS):
        if len(tiles_of(table)) >= table_size:
            break
        meld = _random_meld(rng, numbers)
        if Counter(tiles_of([meld])) <= pool:
            pool -= Counter(tiles_of([meld]))
            table += (meld,)
    return Problem(table, tuple(rng.shuffled(pool.elements())[:rack_size]), True, variant)


def varied_puzzles(count: int, seed: int) -> list[Problem]:
    """Tables of 0 to 90 tiles and racks of 1 to 30, with two copies. One in six is an opening."""
    rng = Rng(seed)
    problems = []
    for _ in range(count):
        variant = Variant(
            jokers=rng.choice((1, 2, 2, 4)), joker_rule="rack" if rng.chance(0.5) else "free"
        )
        problem = random_puzzle(rng, rng.below(91), 1 + rng.below(30), variant)
        problems.append(problem._replace(opened=rng.below(6) > 0))
    return problems


def three_copy_puzzles(count: int, seed: int) -> list[Problem]:
    """Tables of 0 to 130 tiles and racks of 1 to 30, under every rule that bears on a turn."""
    rng = Rng(seed)
    problems = []
    for _ in range(count):
        variant = Variant(
            jokers=rng.choice((2, 4, 4)),
            joker_rule=rng.choice(("rack", "table", "free")),
            opening=rng.choice((0, 25, 30, 40, 50)),
            opening_table=rng.chance(0.5),
        )
        problem = random_puzzle(rng, rng.below(131), 1 + rng.below(30), variant, seats=6)
        problems.append(problem._replace(opened=rng.below(6) > 0))
    return problems


def view_for(problem: Problem) -> View:
    view: View = Match(Record("rummikub", first=0)).view(0)
    return view._replace(
        table=problem.table,
        rack=problem.rack,
        opened=(problem.opened, True),
        variant=problem.variant,
    )


def _random_meld(rng: Rng, numbers: range) -> Meld:
    if rng.chance(0.5):
        number = rng.choice(numbers)
        faces = [f"{colour}{number}" for colour in rng.shuffled(COLOURS)[: 3 + rng.below(2)]]
    else:
        colour, start = rng.choice(COLOURS), rng.below(len(numbers) - 2)
        faces = [f"{colour}{number}" for number in numbers[start : start + 3 + rng.below(4)]]
    while rng.chance(_JOKER_RATE):
        place = rng.below(len(faces))
        faces[place] = joker_for(faces[place].removeprefix("J="))
    return tuple(faces)
