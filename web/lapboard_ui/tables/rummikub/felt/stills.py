"""A past turn as a series of stills, from the table that it found to the one that it left."""

from collections.abc import Mapping
from typing import NamedTuple

from lapboard.games.rummikub.help.draft import NEW_ROW, Draft
from lapboard.games.rummikub.help.past_turns import PastTurn
from lapboard.games.rummikub.help.steps import steps_toward
from lapboard.games.rummikub.rules.view import View
from lapboard_ui.play.tabletop.notes import Notes

from .board import Board
from .grid import Grid, Shape, Spot, Wish


class Still(NamedTuple):
    """`moved` are the table's tiles that the turn takes elsewhere. It touches no row of `idle`."""

    turn: PastTurn
    board: Board
    moved: frozenset[int]
    idle: frozenset[int]


def recap_note(seat: int) -> str:
    """Where the rows lay as this seat's last turn ended."""
    return f"table-{seat}"


def stills_of(turn: PastTurn, public: View, notes: Notes, shape: Shape) -> list[Still]:
    view = public._replace(
        seat=turn.seat, table=turn.before, rack=turn.event.cards, opened=(True,) * len(public.seen)
    )
    start = Draft.begin(view)
    first = Board.from_note(start, notes.get(recap_note(turn.previous)), shape)
    steps = list(steps_toward(start, turn.after)) if turn.event.cards else []
    end = steps[-1][1] if steps else start
    left_note = notes.get(recap_note(turn.seat))
    left = Board.from_note(Draft.begin(view._replace(table=turn.after, rack=())), left_note, shape)
    grid = _laid_like(left, end, shape)
    spots = {tile: grid.spots[row.id] for row in end.rows for tile in row.tiles if left_note}
    boards = [first]
    for step, _draft in steps:
        spot = spots.get(step.tiles[0]) if step.to == NEW_ROW else None
        boards.append(boards[-1].moved(step, shape, spot))
    if left_note:
        boards[-1] = boards[-1]._replace(home=grid)
    idle = frozenset(row.id for row in start.rows if row in end.rows)
    moved = _moved_tiles(start, end)
    return [Still(turn, board, moved, idle) for board in boards]


def _laid_like(model: Board, draft: Draft, shape: Shape) -> Grid:
    """Each row where the model has the same tiles."""
    grid = model.home.fitted(shape)
    spots: dict[tuple[str, ...], list[Spot]] = {}
    for row in model.draft.rows:
        cards = tuple(sorted(model.draft.cards_of(row.tiles)))
        spots.setdefault(cards, []).append(grid.spots[row.id])
    wishes = [
        Wish(row.id, len(row.tiles), spots[tuple(sorted(draft.cards_of(row.tiles)))].pop(0))
        for row in draft.rows
    ]
    return Grid(grid.shape, grid.lines, wishes)


def _moved_tiles(start: Draft, end: Draft) -> frozenset[int]:
    """Of each old row, all but its largest part. Where two rows join, the second one moves."""
    now_in: Mapping[int, int] = {tile: row.id for row in end.rows for tile in row.tiles}
    moved: set[int] = set()
    homes: set[int] = set()
    for row in start.rows:
        places = [now_in[tile] for tile in row.tiles]
        free = (place for place in places if place not in homes)
        home = max(free, key=places.count, default=None)
        moved.update(tile for tile in row.tiles if now_in[tile] != home)
        homes.update(() if home is None else (home,))
    return frozenset(moved)
