"""Empty the rack in one turn.

A table is laid at random, and the rack grows tile by tile for as long as all of it can still be
laid, until the way out demands enough.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from lapboard.files.record import Record
from lapboard.help.coach import Decision
from lapboard.help.puzzle import SOLVER, Puzzle, PuzzleMaker, Request
from lapboard.melds import JOKER, Meld, face_of, joker_for
from lapboard.move import Move
from lapboard.options import Options
from lapboard.rng import Rng
from lapboard.seats import clockwise, with_entry
from lapboard.slices import Thinking
from lapboard.thinking import Hint

from ..players.plays import additions, no_jokers
from ..players.solver import Problem, most_tiles
from ..players.strong import way_out
from ..players.tidying import Budget, broken_melds, least_change
from ..rules.pieces import (
    COLOURS,
    HIGHEST,
    MELDS,
    NUMBER,
    Table,
    Tiles,
    full_set,
    is_group,
    other_melds,
    points_of,
    table_words,
    tiles_of,
    without,
)
from ..rules.variant import Variant
from ..rules.view import View
from .coach import missed_way_out
from .hints import advice


class _Level(NamedTuple):
    """The table's size, and what a solution must demand."""

    melds: int
    numbers: int
    tiles: range
    taken_apart: range
    themes: tuple[str, ...]
    has_trap: bool = False


_EVERY_THEME = ("runs", "groups", "own-joker", "free-joker")
_HARD_THEMES = ("free-joker", "groups", "own-joker")
_LEVELS = {
    1: _Level(4, 11, range(1, 3), range(1, 2), ("runs", "groups", "opening")),
    2: _Level(6, 8, range(2, 4), range(2, 3), _EVERY_THEME),
    3: _Level(7, 8, range(3, 5), range(3, 4), _HARD_THEMES),
    4: _Level(9, 9, range(4, 7), range(4, 6), _HARD_THEMES, has_trap=True),
    5: _Level(11, 9, range(6, 9), range(5, 12), _HARD_THEMES, has_trap=True),
}
_TIDYING_SLICES = 200
_RUN_LENGTHS = (3, 3, 3, 4, 4, 5, 6)
_MELDS_TO_OPEN = 2
_MELDS_A_RIVAL_LAID = 4
_RIVAL_RACKS = range(4, 12)


class RummikubPuzzles(PuzzleMaker[View]):
    house_rules = ("jokers", "joker_rule", "opening", "opening_table")

    def themes(self, level: int, variant: Variant) -> Sequence[str]:
        return _LEVELS[level].themes

    def goal(self, theme: str) -> str:
        return "empty-rack"

    def attempt(self, request: Request, rng: Rng) -> Thinking[Puzzle | None]:
        demand, theme = _LEVELS[request.level], request.theme
        if theme == "opening":
            found = _opening(demand, request.variant, rng)
        else:
            table = _random_table(demand, theme, rng)
            found = yield from _grown(_first_tiles(table, request, rng), demand, theme, rng)
        if found is None:
            return None
        problem, solution = found
        record = _record(problem, request.options, rng)
        return Puzzle(record, (Move(SOLVER, "play", table_words(solution)),))

    def missed_win(
        self, decision: Decision[View], views: Sequence[View]
    ) -> Thinking[Record | None]:
        if not (yield from missed_way_out(decision)):
            return None
        view, seats = decision.view, clockwise(decision.move.seat, len(views))
        setup = {
            "hands": [" ".join(views[seat].rack) for seat in seats],
            "table": [" ".join(meld) for meld in view.table],
            "opened": [view.opened[seat] for seat in seats],
        }
        return Record("rummikub", options=self.options_in(view.variant), setup=setup)

    def outcome(self, view: View) -> bool | None:
        return None if view.turn == SOLVER else not view.rack

    def hint(self, views: Sequence[View]) -> Thinking[Hint | None]:
        table = yield from way_out(views[SOLVER])
        return advice(views[SOLVER], table) if table else None


def _random_table(demand: _Level, theme: str, rng: Rng) -> Table:
    """Its numbers lie close together, so that the melds have to do with each other."""
    low = 1 + rng.below(HIGHEST - demand.numbers + 1)
    runs_in_four = 3 if theme == "runs" else 2
    # A group of four has a tile to spare.
    group_sizes = (3, 4, 4, 4) if theme == "groups" else (3, 3, 4)
    left: Tiles = MELDS.faces * 2
    table: list[Meld] = []
    while len(table) < demand.melds:
        if rng.below(4) < runs_in_four:
            length, colour = rng.choice(_RUN_LENGTHS), rng.choice(COLOURS)
            start = low + rng.below(demand.numbers - length + 1)
            meld = tuple(f"{colour}{start + step}" for step in range(length))
        else:
            number, colours = low + rng.below(demand.numbers), rng.shuffled(COLOURS)
            meld = tuple(f"{colour}{number}" for colour in colours[: rng.choice(group_sizes)])
        if not without(meld, left):
            table.append(meld)
            left = without(left, meld)
    return tuple(table)


def _opening(demand: _Level, variant: Variant, rng: Rng) -> tuple[Problem, Table] | None:
    """The rack is a few whole melds, to be found among its shuffled tiles."""
    melds = _random_table(demand._replace(melds=demand.melds + _MELDS_TO_OPEN), "opening", rng)
    own, table = melds[:_MELDS_TO_OPEN], melds[_MELDS_TO_OPEN:]
    if points_of(own) < variant.opening:
        return None
    return Problem(table, tuple(tiles_of(own)), False, variant), table + own


def _first_tiles(table: Table, request: Request, rng: Rng) -> Problem:
    """The rack begins with a tile that seems to fit, and with what the theme needs."""
    rack: list[str] = []
    if _LEVELS[request.level].has_trap:
        fitting = [tile for _table, tile in additions(table, _unused(table, ()))]
        rack += rng.shuffled(fitting)[:1]
    runs = [number for number, meld in enumerate(table) if not is_group(meld)]
    if request.theme == "free-joker" and runs:
        number = rng.choice(runs)
        run, place = table[number], rng.below(len(table[number]))
        table = with_entry(table, number, with_entry(run, place, joker_for(run[place])))
        rack.append(run[place])
    if request.theme == "own-joker":
        rack.append(JOKER)
    return Problem(table, tuple(rack), True, request.variant)


def _unused(table: Table, rack: Tiles) -> Tiles:
    return tuple(dict.fromkeys(without(MELDS.faces * 2, (*tiles_of(table), *rack))))


def _candidates(problem: Problem) -> list[str]:
    """Tiles that fit nowhere as the table lies, but have neighbours on it."""
    unused = _unused(problem.table, problem.rack)
    fitting = [tile for _table, tile in additions(problem.table, unused)]
    faces = {face_of(piece) for meld in problem.table for piece in meld}

    def has_partners(tile: str) -> bool:
        colour, number = tile[0], NUMBER[tile]
        near = [f"{colour}{number + step}" in faces for step in (-2, -1, 1, 2)]
        alike = sum(f"{other}{number}" in faces for other in COLOURS if other != colour)
        return alike >= 2 or any(map(all, pairwise(near)))

    return [tile for tile in without(unused, fitting) if has_partners(tile)]


def _grown(
    problem: Problem, demand: _Level, theme: str, rng: Rng
) -> Thinking[tuple[Problem, Table] | None]:
    for tile in rng.shuffled(_candidates(problem)):
        larger = problem._replace(rack=(*problem.rack, tile))
        if len(larger.rack) > demand.tiles[-1]:
            break
        solution = yield from most_tiles(larger, len(larger.rack))
        if solution is None:
            continue
        problem = larger
        # Tidying costs most, so it comes last.
        if not (yield from _is_promising(problem, demand, theme)):
            continue
        solution = yield from least_change(problem, solution, Budget(_TIDYING_SLICES))
        taken_apart = broken_melds(problem.table, solution)
        if len(taken_apart) >= demand.taken_apart[0]:
            fits = len(taken_apart) in demand.taken_apart and _shows(theme, taken_apart)
            return (problem, solution) if fits else None
    return None


def _is_promising(problem: Problem, demand: _Level, theme: str) -> Thinking[bool]:
    if len(problem.rack) < demand.tiles[0]:
        return False
    if theme in ("own-joker", "free-joker") and not (yield from _needs_a_joker(problem)):
        return False
    return not demand.has_trap or (yield from _has_trap(problem))


def _has_trap(problem: Problem) -> Thinking[bool]:
    """Whether a tile fits a meld at once, and leaving it there spoils everything."""
    for table, tile in additions(problem.table, problem.rack):
        untouched = other_melds(problem.table, other_melds(problem.table, table))
        rest = problem._replace(table=untouched, rack=without(problem.rack, [tile]))
        if not (yield from most_tiles(rest, len(rest.rack))):
            return True
    return False


def _shows(theme: str, taken_apart: Table) -> bool:
    if theme not in ("runs", "groups"):
        return True
    return any(map(is_group, taken_apart)) == (theme == "groups")


def _needs_a_joker(problem: Problem) -> Thinking[bool]:
    pinned = tuple(tuple(map(face_of, meld)) for meld in problem.table)
    jokerless = problem._replace(table=pinned, rack=no_jokers(problem.rack))
    return not (yield from most_tiles(jokerless, len(jokerless.rack)))


def _record(problem: Problem, options: Options, rng: Rng) -> Record:
    in_sight = (*tiles_of(problem.table), *problem.rack)
    left = rng.shuffled(without(full_set(problem.variant.jokers, 2), in_sight))
    hands = [" ".join(rng.shuffled(problem.rack))]
    for _rival in range(1 + len(problem.table) // _MELDS_A_RIVAL_LAID):
        hands.append(" ".join(left.pop() for _ in range(rng.choice(_RIVAL_RACKS))))
    table = [" ".join(meld) for meld in problem.table]
    opened = [problem.opened, *[True] * (len(hands) - 1)]
    setup = {"hands": hands, "table": table, "opened": opened}
    return Record("rummikub", options=options, setup=setup)
