"""What a tap or a drop means. The engine says what comes of it."""

from collections.abc import Mapping

from lapboard.games.rummikub.help.draft import NEW_ROW, RACK, Draft, Row, Step
from lapboard.games.rummikub.help.rows import could_meld, fault_of
from lapboard.melds import JOKER
from lapboard_ui.kit.screen import Drop

from ..desk import Desk
from ..felt.grid import Spot

Placing = tuple[Step, Mapping[str, Spot]]


def tap_tile(desk: Desk, tile: int) -> Step | None:
    """Change the selection, or return the step that takes it to the tapped tile."""
    draft, held = desk.draft, desk.selection
    row = draft.row_of(tile)
    source = draft.row_of(held[0]) if held else None
    if row is None:
        if source and set(held) <= set(draft.own):
            return Step(held, RACK)
        desk.selection = _rack_selection(desk, tile, held)
    elif tile in held:
        tail = draft.tail(tile)
        desk.selection = tail if held == (tile,) and len(tail) > 1 else ()
    elif held and (row != source or draft.cards_of(held) == (JOKER,)):
        place = row.tiles.index(tile)
        return _into(row, held, place + (2 * place + 1 >= len(row.tiles)))
    else:
        desk.select(tile)
    return None


def drop_step(desk: Desk, drop: Drop) -> Placing | None:
    """Where the selection goes when it is let go."""
    draft, held = desk.draft, desk.selection
    kind, _dash, name = drop.target.partition("-")
    if kind == "row":
        row = next((row for row in draft.rows if str(row.id) == name), None)
        return row and (_into(row, held, round(drop.x * len(row.tiles))), {})
    if kind == "slot":
        tile = desk.tile_named(name)
        if tile in draft.own:
            after = draft.own[draft.own.index(tile) + (drop.x > 0.5) :]
            return Step(held, RACK, next((t for t in after if t not in held), None)), {}
    if kind == "felt":
        return on_felt(desk, name, drop.x, drop.y)
    if kind == "spot":
        return Step(held, NEW_ROW), {}
    return (Step(held, RACK), {}) if kind == "rack" else None


def on_felt(desk: Desk, shape: str, across: float, down: float) -> Placing:
    """Just past the end of a row that takes them, tiles join it. Elsewhere they start a row."""
    held = desk.selection
    grid = next(grid for grid in desk.board.grids if grid.shape.name == shape)
    fitting = takers(desk)
    rows = {row.id: row for row in desk.draft.rows}
    for row, at_left in grid.rows_beside(across, down):
        if row in fitting:
            return _into(rows[row], held, 0 if at_left else len(rows[row].tiles)), {}
    return Step(held, NEW_ROW), {shape: grid.spot_at(across, down, len(held))}


def takers(desk: Desk) -> set[int]:
    """The rows that the selection fits. A locked joker fits only as the tile it stands for."""
    draft, held = desk.draft, desk.selection
    rows = draft.takers(held)
    for tile, joker in desk.verdict.jokers.items():
        if tile in held and joker.locked_to:
            drafts = {row: draft.moved(Step(held, row)) for row in rows}
            rows = {row for row in rows if _can_be(drafts[row], tile, joker.locked_to)}
    return rows


def shift_on_rack(desk: Desk, direction: int) -> Step:
    """Move the selected rack tiles one place along."""
    rack, held = desk.draft.rack, desk.selection
    others = [tile for tile in rack if tile not in held]
    place = max(0, min(map(rack.index, held)) + direction)
    return Step(held, RACK, others[place] if place < len(others) else None)


def _can_be(draft: Draft, joker: int, faces: tuple[str, ...]) -> bool:
    row = next(row.tiles for row in draft.rows if joker in row.tiles)
    spelled = (tuple(face if t == joker else draft.cards[t] for t in row) for face in faces)
    return any(fault_of(cards) in (None, "meld-too-short") for cards in spelled)


def _into(row: Row, tiles: tuple[int, ...], place: int) -> Step:
    return Step(tiles, row.id, row.tiles[place] if place < len(row.tiles) else None)


def _rack_selection(desk: Desk, tile: int, held: tuple[int, ...]) -> tuple[int, ...]:
    """Tiles that could share a meld are picked up together, also with some from the table."""
    if tile in held:
        return tuple(other for other in held if other != tile)
    return (*held, tile) if could_meld(desk.draft.cards_of((*held, tile))) else (tile,)
