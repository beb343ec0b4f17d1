"""What a tap or a drop means. The engine says what comes of it."""

from lapboard.games.rummikub.help.draft import NEW_ROW, RACK, Draft, Row, Step
from lapboard.games.rummikub.help.rows import Ids, could_meld, fault_of
from lapboard.melds import JOKER
from lapboard_ui.kit.screen import Drop
from lapboard_ui.play.tabletop.hand_order import STEPS

from ..desk import Desk
from ..felt.grid import Spot
from ..rack.slots import Slot

Placing = tuple[Step, Spot | Slot | None]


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
    held, group = desk.selection, desk.followers or desk.selection
    kind, _dash, name = drop.target.partition("-")
    if kind == "row":
        row = next((row for row in desk.draft.rows if str(row.id) == name), None)
        return row and _on_row(desk, row, drop.x)
    if kind == "rack":
        return on_rack(desk, drop.x, drop.y, desk.tile_named(drop.source))
    if kind == "felt" and desk.followers:
        spot = desk.grid.spot_at(drop.x, drop.y, len(group), group.index(held[0]))
        return Step(group, NEW_ROW), spot
    if kind == "felt":
        return on_felt(desk, drop.x, drop.y)
    if kind in STEPS:
        return shift_on_rack(desk, STEPS[kind])
    return (Step(group, NEW_ROW), None) if kind == "spot" else None


def on_felt(desk: Desk, across: float, down: float) -> Placing:
    """Just past the end of a row that takes them, tiles join it. Elsewhere they start a row."""
    held, fitting = desk.selection, takers(desk)
    rows = {row.id: row for row in desk.draft.rows}
    for row, at_left in desk.grid.rows_beside(across, down) if desk.on_turn else ():
        if row in fitting:
            return _into(rows[row], held, 0 if at_left else len(rows[row].tiles)), None
    return Step(held, NEW_ROW), desk.grid.spot_at(across, down, len(held))


def on_rack(desk: Desk, across: float, down: float, under_finger: int | None = None) -> Placing:
    held = _in_rack_order(desk)
    tier, column = desk.rack.slot_at(across, down)
    before = held.index(under_finger) if under_finger in held else 0
    return Step(held, RACK), Slot(tier, column - before)


def takers(desk: Desk) -> set[int]:
    """The rows that the selection fits. A locked joker fits only as the tile it stands for."""
    draft, held = desk.draft, desk.selection
    rows = draft.takers(held)
    for tile, joker in desk.verdict.jokers.items():
        if tile in held and joker.locked_to:
            drafts = {row: draft.moved(Step(held, row)) for row in rows}
            rows = {row for row in rows if _can_be(drafts[row], tile, joker.locked_to)}
    return rows


def shift_on_rack(desk: Desk, direction: int) -> Placing | None:
    """Move the selected rack tiles one slot along."""
    held = _in_rack_order(desk)
    if not held or not set(held) <= set(desk.draft.rack):
        return None
    return Step(held, RACK), desk.rack.slot_beside(held, direction)


def _in_rack_order(desk: Desk) -> Ids:
    slots, held = desk.rack.slots, desk.selection
    is_on_rack = set(held) <= set(desk.draft.rack)
    return tuple(sorted(held, key=slots.__getitem__)) if is_on_rack else held


def _on_row(desk: Desk, row: Row, across: float) -> Placing:
    """Of a group from the rack, a row takes all or the dragged tile. Else it lies nearby."""
    tiles = desk.selection
    if desk.followers:
        fitting = (it for it in (desk.followers, tiles) if row.id in desk.draft.takers(it))
        tiles = next(fitting, ())
    if not tiles:
        return Step(desk.followers, NEW_ROW), desk.grid.spots.get(row.id)
    return _into(row, tiles, round(across * len(row.tiles))), None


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
