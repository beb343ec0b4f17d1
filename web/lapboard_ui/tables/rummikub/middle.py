"""The felt and the rows on it."""

from lapboard.games.rummikub.help.verdict import Joker
from lapboard.games.rummikub.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, span
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.pieces import Piece, Place, Size, zone
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.scene import Scene

from . import advice, words
from .felt.grid import CELL, Grid, Spot
from .pieces import TILE, imprint, tile_class, tile_name
from .taps import meaning
from .ui_state import UiState

_ROW_MARGIN = 10
_FLAG = Size(10, 10)
# Below this scale a flag can't be read, and the prompt alone names the fault.
_SMALLEST_FLAG = 0.72
_Tile = tuple[str, str, Joker | None, str]
"""A tile's key, its CSS classes, what it stands for, and the element it arrives from."""


@remembered(512)
def tile_button(key: str, styles: str, joker: Joker | None) -> Html:
    card = key[:-1]
    name = words.joker_name(joker) if joker else tile_name(card)
    if "fresh" in styles:
        name = _("{tile}, new", tile=name)
    elif "hinted" in styles:
        name = _("{tile}, suggested", tile=name)
    faces = (joker.locked_to or joker.faces) if joker else ()
    held = "held" in styles
    return control(
        f"{tile_class(card)} {styles}".strip(),
        imprint(card, faces, locked=bool(joker and joker.locked_to)),
        act="tile",
        arg=key,
        drag=key,
        repeat=True,
        data_carried=held,
        data_follows="follows" in styles,
        aria_pressed=held,
        aria_label=name,
    )


def felt(scene: Scene[View], ui: UiState, covering: Child) -> Html:
    held = ui.selection if ui.on_turn else ()
    takers = meaning.takers(ui) if held and scene.help != "none" else set()
    pieces = [] if ui.recap else _rows(ui, takers, scene.holder)
    emblem = None if pieces or ui.recap else picture("art:jester", "felt-emblem")
    if held and not ui.recap:
        pieces.append(_new_row(ui))
    cloth = zone(
        "cloth",
        pieces,
        id="felt",
        act="felt",
        arg="",
        drop="felt",
        data_where=True,
        data_may_shrink=True,
        role="group",
        aria_label=_("The table"),
        inert=bool(covering),
    )
    return div("felt", emblem, cloth, covering)


def _rows(ui: UiState, takers: set[int], holder: int | None) -> list[Piece]:
    board, jokers, grid = ui.shown, ui.verdict.jokers, ui.grid
    faults = {} if ui.rival or ui.showing_hint else ui.verdict.faults
    styles, room = _styles(ui, holder), ui.size_of("felt")
    rival_tiles = board.draft.laid if ui.rival else ()
    origins = dict.fromkeys(rival_tiles, f"seat-{board.draft.view.seat}")
    pieces: list[Piece] = []
    flags = []
    for row in board.draft.rows:
        tiles = [(board.keys[t], styles[t], jokers.get(t), origins.get(t, "")) for t in row.tiles]
        place = place_of(grid, grid.spots[row.id], len(tiles), room)
        fault = faults[row.id].code if row.id in faults else ""
        pieces += _drawn_row(row.id, tuple(tiles), place, fault, row.id in takers)
        if fault and place.scale >= _SMALLEST_FLAG:
            flags.append(_flag(row.id, advice.fault_tag(fault, len(tiles)), place))
    return pieces + flags


def _styles(ui: UiState, holder: int | None) -> dict[int, str]:
    draft = ui.shown.draft
    styles = dict.fromkeys(range(len(draft.cards)), "")
    styles |= dict.fromkeys(ui.fresh_for(holder), "fresh") | dict.fromkeys(draft.laid, "laid")
    styles |= {tile: "laid" for tile, key in enumerate(ui.shown.keys) if key in ui.just_moved}
    for row in () if ui.rival else draft.rows:
        if row.id in ui.verdict.faults:
            # Green would say that the tile fits.
            styles |= {tile: "" for tile in row.tiles if styles[tile] == "laid"}
    for tile in () if ui.rival else ui.selection:
        alone = len(ui.selection) == 1 and len(draft.tail(tile)) > 1
        styles[tile] += " held has-tail" if alone else " held"
    return styles


@remembered(128)
def _drawn_row(
    number: int, tiles: tuple[_Tile, ...], place: Place, fault: str, takes: bool
) -> list[Piece]:
    """A mat that takes drops and names the row, and the tiles on it."""
    label = listed(tile_name(tile[0][:-1]) for tile in tiles)
    mat = div(
        classes("meld-row", faulty=fault, takes=takes),
        id=f"row-{number}",
        drop=f"row-{number}",
        role="group",
        aria_label=f"{label}. {_(advice.REFUSALS[fault])}" if fault else label,
        aria_owns=" ".join(f"tile-{tile[0]}" for tile in tiles),
    )
    pieces = [Piece(f"row-{number}", mat, _mat_size(len(tiles)), place)]
    for index, (key, styles, joker, origin) in enumerate(tiles):
        at = place.shifted((index - (len(tiles) - 1) / 2) * CELL.width, 0)
        pieces.append(Piece(f"tile-{key}", tile_button(key, styles, joker), TILE, at, origin))
    return pieces


def _flag(number: int, text: Child, row: Place) -> Piece:
    """Between two lines, where it covers no number."""
    above = row.shifted(0, -CELL.height / 2)
    return Piece(f"flag-{number}", div("", span("flag", text), aria_hidden=True), _FLAG, above)


def _new_row(ui: UiState) -> Piece:
    """The free place that takes the selection, for those who do not choose one."""
    label = _("Put on an empty place")
    face = control(
        "new-row", picture("icon:plus-bold"), act="new-row", drop="spot", aria_label=label
    )
    place = place_of(ui.grid, ui.grid.vacancy, 1, ui.size_of("felt"))
    return Piece("new-row", face, _mat_size(1), place)


def _mat_size(tiles: int) -> Size:
    return Size(tiles * CELL.width + _ROW_MARGIN, CELL.height)


def place_of(grid: Grid, spot: Spot, tiles: int, room: Size) -> Place:
    half_tile, line = room.width / grid.width, room.height / grid.lines
    scale = min(2 * half_tile / CELL.width, line / CELL.height)
    # From its left end, so that a row's first tile stays put as it grows or is split.
    middle = (spot.x + 0.5) * half_tile + tiles * CELL.width * scale / 2
    return Place(middle, (spot.line + 0.5) * line, scale)
