"""The move that leaves a table, and which moves come to the same."""

from lapboard.move import Move

from .pieces import Table, table_words, tiles_of, written_melds
from .view import View


def move_for(view: View, table: Table | None) -> Move:
    """The move that leaves `table`; with no new table, the one that lays nothing."""
    seat = view.seat or 0
    if view.turn is None:
        return Move(seat, "next")
    if table and table != view.table:
        return Move(seat, "play", table_words(table))
    return Move(seat, "draw" if view.pool_size else "pass")


def meaning(move: Move) -> tuple[int, str, list[list[str]]]:
    """The move less the order of its melds and tiles, and its jokers' labels."""
    melds = (sorted(tiles_of([meld])) for meld in written_melds(move.args))
    return move.seat, move.verb, sorted(melds)
