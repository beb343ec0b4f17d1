"""The strong player: it knows the most that it could lay, and when not to lay it.

A tile on the rack serves its owner as well as one on the table, which serves everyone. So once a
rival is close to going out, it gives the table nothing more until it can go out itself. Holding
back all game long wins even more often, but makes a dull opponent.
"""

from lapboard.games.rummikub.gentle import Budget, gentlest
from lapboard.games.rummikub.plays import no_jokers
from lapboard.games.rummikub.solver import Puzzle, most_tiles
from lapboard.games.rummikub.state import View
from lapboard.games.rummikub.tiles import Table, laid_tiles
from lapboard.melds import JOKER
from lapboard.thinking import Thinking

CLOSE_TO_OUT = 3
"""A rival with this many tiles or fewer. See bench/rummikub_tuning.py."""

_TIDYING_SLICES = 100


def strong(view: View, close_to_out: int = CLOSE_TO_OUT) -> Thinking[Table | None]:
    puzzle = Puzzle.of(view)
    found = yield from most_tiles(puzzle)
    if found is None:
        return None
    laid = laid_tiles(view.table, found)
    pool_runs_out = view.pool_size < len(view.rack_sizes)
    if len(laid) < len(view.rack) and not pool_runs_out:
        fewest = min(size for seat, size in enumerate(view.rack_sizes) if seat != view.seat)
        if puzzle.opened and fewest <= close_to_out:
            return None
        if JOKER in laid:
            thrifty = puzzle._replace(rack=no_jokers(view.rack))
            if without_joker := (yield from most_tiles(thrifty)):
                puzzle, found = thrifty, without_joker
            elif puzzle.opened:
                return None
    return (yield from gentlest(puzzle, found, Budget(_TIDYING_SLICES)))
