"""What a tap or a drop means. The engine says what comes of it."""

from lapboard.games.rummikub.help.draft import NEW_ROW, RACK, Draft, Row, Step
from lapboard.games.rummikub.help.rows import Ids, could_meld, fault_of
from lapboard.melds import JOKER
from lapboard_ui.kit.screen import Drop
from lapboard_ui.play.tabletop.hand_order import STEPS

from ..felt.grid import Spot
from ..rack.slots import Slot
from ..ui_state import UiState

Placing = tuple[Step, Spot | Slot | None]


def tap_tile(ui: UiState, tile: int) -> Step | None:
    """Change the selection, or return the step that takes it to the tapped tile."""
    draft, held = ui.draft, ui.selection
    row = draft.row_of(tile)
    source = draft.row_of(held[0]) if held else None
    if row is None:
        if source and set(held) <= set(draft.own):
            return Step(held, RACK)
        ui.selection = _rack_selection(ui, tile, held)
    elif tile in held:
        tail = draft.tail(tile)
        ui.selection = tail if held == (tile,) and len(tail) > 1 else ()
    elif held and (row != source or draft.cards_of(held) == (JOKER,)):
        place = row.tiles.index(tile)
        return _into(row, held, place + (2 * place + 1 >= len(row.tiles)))
    else:
        ui.select(tile)
    return None


def drop_step(ui: UiState, drop: Drop) -> Placing | None:
    """Where the selection goes when it is let go."""
    held, group = ui.selection, ui.followers or ui.selection
    kind, _dash, name = drop.target.partition("-")
    if kind == "row":
        row = next((row for row in ui.draft.rows if str(row.id) == name), None)
        return row and _on_row(ui, row, drop.x)
    if kind == "rack":
        return on_rack(ui, drop.x, drop.y, ui.tile_named(drop.source))
    if kind == "felt" and ui.followers:
        spot = ui.grid.spot_at(drop.x, drop.y, len(group), group.index(held[0]))
        return Step(group, NEW_ROW), spot
    if kind == "felt":
        return on_felt(ui, drop.x, drop.y)
    if kind in STEPS:
        return shift_on_rack(ui, STEPS[kind])
    return (Step(group, NEW_ROW), None) if kind == "spot" else None


def on_felt(ui: UiState, across: float, down: float) -> Placing:
    """Just past the end of a row that takes them, tiles join it. Elsewhere they start a row."""
    held, fitting = ui.selection, takers(ui)
    rows = {row.id: row for row in ui.draft.rows}
    for row, at_left in ui.grid.rows_beside(across, down) if ui.on_turn else ():
        if row in fitting:
            return _into(rows[row], held, 0 if at_left else len(rows[row].tiles)), None
    return Step(held, NEW_ROW), ui.grid.spot_at(across, down, len(held))


def on_rack(ui: UiState, across: float, down: float, under_finger: int | None = None) -> Placing:
    held = _in_rack_order(ui)
    tier, column = ui.rack.slot_at(across, down)
    before = held.index(under_finger) if under_finger in held else 0
    return Step(held, RACK), Slot(tier, column - before)


def takers(ui: UiState) -> set[int]:
    """The rows that the selection fits. A locked joker fits only as the tile it stands for."""
    draft, held = ui.draft, ui.selection
    rows = draft.takers(held)
    for tile, joker in ui.verdict.jokers.items():
        if tile in held and joker.locked_to:
            drafts = {row: draft.moved(Step(held, row)) for row in rows}
            rows = {row for row in rows if _can_be(drafts[row], tile, joker.locked_to)}
    return rows


def shift_on_rack(ui: UiState, direction: int) -> Placing | None:
    """Move the selected rack tiles one slot along."""
    held = _in_rack_order(ui)
    if not held or not set(held) <= set(ui.draft.rack):
        return None
    return Step(held, RACK), ui.rack.slot_beside(held, direction)


def _in_rack_order(ui: UiState) -> Ids:
    slots, held = ui.rack.slots, ui.selection
    is_on_rack = set(held) <= set(ui.draft.rack)
    return tuple(sorted(held, key=slots.__getitem__)) if is_on_rack else held


def _on_row(ui: UiState, row: Row, across: float) -> Placing:
    """Of a group from the rack, a row takes all or the dragged tile. Else it lies nearby."""
    tiles = ui.selection
    if ui.followers:
        fitting = (it for it in (ui.followers, tiles) if row.id in ui.draft.takers(it))
        tiles = next(fitting, ())
    if not tiles:
        return Step(ui.followers, NEW_ROW), ui.grid.spots.get(row.id)
    return _into(row, tiles, round(across * len(row.tiles))), None


def _can_be(draft: Draft, joker: int, faces: tuple[str, ...]) -> bool:
    row = next(row.tiles for row in draft.rows if joker in row.tiles)
    spelled = (tuple(face if t == joker else draft.cards[t] for t in row) for face in faces)
    return any(fault_of(cards) in (None, "meld-too-short") for cards in spelled)


def _into(row: Row, tiles: tuple[int, ...], place: int) -> Step:
    return Step(tiles, row.id, row.tiles[place] if place < len(row.tiles) else None)


def _rack_selection(ui: UiState, tile: int, held: tuple[int, ...]) -> tuple[int, ...]:
    """Tiles that could share a meld are picked up together, also with some from the table."""
    if tile in held:
        return tuple(other for other in held if other != tile)
    return (*held, tile) if could_meld(ui.draft.cards_of((*held, tile))) else (tile,)
