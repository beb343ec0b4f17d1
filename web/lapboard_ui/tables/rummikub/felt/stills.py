"""A past turn as a series of stills, from the table that it found to the one that it left."""

from collections.abc import Mapping
from typing import NamedTuple

from lapboard.games.rummikub.help.draft import Draft, Row
from lapboard.games.rummikub.help.past_turns import PastTurn
from lapboard.games.rummikub.help.steps import steps_toward
from lapboard.games.rummikub.rules.pieces import Table, Tiles
from lapboard.games.rummikub.rules.view import View
from lapboard_ui.play.tabletop.notes import Notes

from .board import Board
from .grid import Grid, Shape, Spot, Wish


class Lying(NamedTuple):
    """Where a tile is: in a row of `length` tiles at this spot."""

    spot: Spot
    length: int
    index_in_row: int


class Still(NamedTuple):
    """`moved` are the table's tiles that the turn takes elsewhere. It touches none of `idle`."""

    turn: PastTurn
    draft: Draft
    grid: Grid
    tiles: Mapping[int, Lying]
    moved: frozenset[int]
    idle: frozenset[int]


def places_note(seat: int) -> str:
    """Where the rows lay as this seat's last turn ended."""
    return f"table-{seat}"


def tiles_note(seat: int) -> str:
    """Which tile went where in that turn. The move itself does not tell twins apart."""
    return f"built-{seat}"


def as_everybody_saw(draft: Draft) -> str:
    """A note of the rows, which says nothing of the tiles that stayed on the rack."""
    laid = sorted(draft.laid, key=draft.cards.__getitem__)
    public = dict(zip(laid, draft.own, strict=False))
    rows = (Row(row.id, tuple(public.get(it, it) for it in row.tiles)) for row in draft.rows)
    return draft._replace(rows=tuple(rows)).to_note()


def stills_of(turn: PastTurn, public: View, notes: Notes, shape: Shape) -> list[Still]:
    """One before the turn, and one more as each row is finished."""
    start = _draft_of(public, turn.seat, turn.before, tuple(sorted(turn.event.cards)))
    end = _finished(start, turn.after, notes.get(tiles_note(turn.seat)))
    found = Board.from_note(start, notes.get(places_note(turn.previous)), shape)
    left = _draft_of(public, turn.seat, turn.after, ())
    if note := notes.get(places_note(turn.seat)):
        grid = _laid_like(Board.from_note(left, note, shape), end, shape)
    else:
        grid = _laid_like(found.followed_by(left, shape, (), fresh_eyes=True), end, shape)
    old = found.home.fitted(shape)
    wishes = [Wish(row.id, len(row.tiles), old.spots[row.id]) for row in start.rows]
    before = Grid(grid.shape, grid.lines, wishes)
    untouched = {row.tiles for row in start.rows} & {row.tiles for row in end.rows}
    idle, moved = frozenset(tile for row in untouched for tile in row), _moved_tiles(start, end)
    stills = [Still(turn, start, before, _lying(start.rows, before), moved, idle)]
    changed = [row for row in end.rows if row.tiles not in untouched]
    # A row that only loses tiles needs no still of its own.
    built = [row for row in changed if moved.union(end.own).intersection(row.tiles)]
    for row in built[:-1]:
        stills.append(stills[-1]._replace(tiles={**stills[-1].tiles, **_lying((row,), grid)}))
    last = Still(turn, end, grid, _lying(end.rows, grid), moved, idle)
    return [*stills, last] if built else stills


def _draft_of(public: View, seat: int, table: Table, rack: Tiles) -> Draft:
    opened = (True,) * len(public.opened)
    return Draft.begin(public._replace(seat=seat, table=table, rack=rack, opened=opened))


def _finished(start: Draft, table: Table, note: str) -> Draft:
    """As its player built it, or else with the least change."""
    built = start.restored(note)
    wanted = Draft.begin(start.view._replace(table=table))
    rows, wanted_rows = (sorted(_contents(it, row) for row in it.rows) for it in (built, wanted))
    if rows == wanted_rows:
        return built
    return [start, *(draft for _step, draft in steps_toward(start, table))][-1]


def _contents(draft: Draft, row: Row) -> Tiles:
    return tuple(sorted(draft.cards_of(row.tiles)))


def _lying(rows: tuple[Row, ...], grid: Grid) -> dict[int, Lying]:
    return {
        tile: Lying(grid.spots[row.id], len(row.tiles), index)
        for row in rows
        for index, tile in enumerate(row.tiles)
    }


def _laid_like(model: Board, draft: Draft, shape: Shape) -> Grid:
    """Each row where the model has the same tiles."""
    grid = model.home.fitted(shape)
    spots: dict[Tiles, list[Spot]] = {}
    for row in model.draft.rows:
        spots.setdefault(_contents(model.draft, row), []).append(grid.spots[row.id])
    wishes = [
        Wish(row.id, len(row.tiles), spots[_contents(draft, row)].pop(0)) for row in draft.rows
    ]
    return Grid(grid.shape, grid.lines, wishes)


def _moved_tiles(start: Draft, end: Draft) -> frozenset[int]:
    """Of each old row, all but its largest part. Where two rows join, the second one moves."""
    now_in = {tile: row.id for row in end.rows for tile in row.tiles}
    moved: set[int] = set()
    homes: set[int | None] = set()
    for row in start.rows:
        places = [now_in[tile] for tile in row.tiles]
        home = max((it for it in places if it not in homes), key=places.count, default=None)
        moved.update(tile for tile in row.tiles if now_in[tile] != home)
        homes.add(home)
    return frozenset(moved)
