"""A good move and why. A table shows it in steps: that there is one, its tiles, then the move."""

from lapboard.games.rummikub.bots import medium
from lapboard.games.rummikub.gentle import Budget, broken_melds, gentlest
from lapboard.games.rummikub.plays import move_for, no_jokers
from lapboard.games.rummikub.solver import Puzzle, most_tiles
from lapboard.games.rummikub.state import View
from lapboard.games.rummikub.tiles import Table, Tiles, laid_tiles, written_melds
from lapboard.melds import JOKER
from lapboard.thinking import Hint, Thinking

_TIDYING_SLICES = 150


def hint(view: View) -> Thinking[Hint | None]:
    if view.seat is None or view.winners or view.turn not in (None, view.seat):
        return None
    if view.turn is None:
        return Hint(move_for(view, None), "next-round")
    puzzle = Puzzle.of(view)
    found = yield from most_tiles(puzzle)
    if found is None:
        reason = "nothing-fits" if view.has_opened else "cannot-open"
        return Hint(move_for(view, None), reason)
    laid = laid_tiles(view.table, found)
    can_wait = len(laid) < len(view.rack) and view.pool_size > 0
    # A play that is easy to follow helps more than one that lays another tile or two.
    if can_wait and view.has_opened:
        modest = yield from medium(view._replace(rack=no_jokers(view.rack)))
        if modest and modest != view.table:
            return advice(view, modest)
    if can_wait and JOKER in laid:
        thrifty = puzzle._replace(rack=no_jokers(view.rack))
        if without_joker := (yield from most_tiles(thrifty)):
            puzzle, found = thrifty, without_joker
    return advice(view, (yield from gentlest(puzzle, found, Budget(_TIDYING_SLICES))))


def hinted_table(given: Hint) -> Table:
    """The table that a hint leads to; empty if it is to lay nothing."""
    return written_melds(given.move.args) if given.move.args else ()


def hinted_tiles(view: View, given: Hint) -> Tiles:
    return laid_tiles(view.table, hinted_table(given))


def advice(view: View, table: Table) -> Hint:
    return Hint(move_for(view, table), _reason(view, table))


def _reason(view: View, table: Table) -> str:
    if len(laid_tiles(view.table, table)) == len(view.rack):
        return "go-out"
    if not view.has_opened:
        return "open"
    return "rearrange" if broken_melds(view.table, table) else "lay"
