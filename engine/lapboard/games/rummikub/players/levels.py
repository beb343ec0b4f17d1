"""The computer players, and the baselines that they are measured against."""

from collections.abc import Callable, Mapping

from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Player, Thinking

from ..rules.choices import move_for
from ..rules.pieces import Table, laid_tiles, other_melds, without
from ..rules.view import View
from .plays import no_jokers, simple_opening, simple_play, with_table
from .solver import Puzzle, most_tiles
from .strong import strong
from .tidying import Budget, least_change

_MEDIUM_SLICES = 120
_MEDIUM_MELDS_CHANGED = 3


def easy(view: View) -> Thinking[Table | None]:
    """Lays the melds on its rack, and adds tiles to the ends of others."""
    yield
    return simple_play(Puzzle.of(view)).table


def beginner(view: View) -> Thinking[Table | None]:
    """Plays as the lesson teaches: simple plays, and what can be done with one meld at a time."""
    puzzle = Puzzle.of(view)
    if not puzzle.opened:
        return (yield from simple_opening(puzzle))
    puzzle = simple_play(puzzle)
    for meld in view.table:
        if meld in puzzle.table and (
            made := (yield from most_tiles(puzzle._replace(table=(meld,))))
        ):
            table = other_melds(puzzle.table, (meld,)) + made
            puzzle = with_table(puzzle, table)
    return puzzle.table


def medium(view: View) -> Thinking[Table | None]:
    """Makes the simple plays, then one small rearrangement."""
    puzzle = Puzzle.of(view)
    if not puzzle.opened:
        return (yield from simple_opening(puzzle))
    simple = simple_play(puzzle)
    budget = Budget(_MEDIUM_SLICES)
    # The search starts from the turn's own table: only there is it known which jokers are free.
    laid = laid_tiles(view.table, simple.table)
    best = yield from budget.spend(most_tiles(puzzle, len(laid) + 1))
    if best is None:
        return simple.table
    extra = without(laid_tiles(view.table, best), laid)
    allowed = len(other_melds(view.table, simple.table)) + _MEDIUM_MELDS_CHANGED
    for tiles in dict.fromkeys([extra, *((tile,) for tile in no_jokers(extra))]):
        smaller = puzzle._replace(rack=laid + tiles)
        if found := (yield from budget.spend(most_tiles(smaller, len(laid) + 1))):
            table = yield from least_change(smaller, found, budget)
            if len(other_melds(view.table, table)) <= allowed:
                return table
    return simple.table


def lays_most_tiles(view: View) -> Thinking[Table | None]:
    return most_tiles(Puzzle.of(view))


def as_player(choose_table: Callable[[View], Thinking[Table | None]]) -> Player[View]:
    def play(view: View, rng: Rng) -> Thinking[Move | None]:
        table = None if view.turn is None else (yield from choose_table(view))
        return move_for(view, table)

    return play


PLAYERS: Mapping[str, Player[View]] = {
    "easy": as_player(easy),
    "fair": as_player(beginner),
    "medium": as_player(medium),
    "strong": as_player(strong),
    "beginner": as_player(beginner),
    "most-tiles": as_player(lays_most_tiles),
}
