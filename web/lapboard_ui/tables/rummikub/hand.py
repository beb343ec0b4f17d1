"""The wooden rack, and the buttons that order it."""

from collections import Counter
from collections.abc import Iterable

from lapboard.games.rummikub.help.hints import hinted_tiles
from lapboard.games.rummikub.rules.pieces import RACK_SIZE
from lapboard.games.rummikub.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, join
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.pieces import Piece, Place, Size, zone
from lapboard_ui.kit.widgets import button, control, player_label
from lapboard_ui.play.tabletop.scene import Scene

from .middle import tile_button
from .pieces import TILE, still_meld
from .rack.slots import CELL
from .ui_state import UiState

_TRAY_HEIGHT = 84
# A tile stands on the ledge, which is the lowest part of its tier.
_STANDING = -46


def rack(scene: Scene[View], ui: UiState, curtain: Html) -> Html:
    if scene.viewer is None:
        return div("rack", zone("slots bare", (), id="rack"), curtain)
    styles, shown = _styles(scene, ui), ui.rack
    slots = zone(
        classes("slots", with_hint=any("hinted" in style for style in styles.values())),
        _pieces(ui, styles),
        id="rack",
        act="slot",
        arg="",
        drop="rack",
        data_where=True,
        data_may_shrink=max(len(ui.draft.own), shown.columns) > RACK_SIZE,
        vars={"tiers": len(shown.tiers), "columns": shown.columns},
        role="group",
        aria_label=_("{name}'s rack", name=scene.name(scene.viewer)),
    )
    owner = not scene.shows.controls and div("rack-owner", player_label(scene.seats[scene.viewer]))
    return div("rack", slots, _way_back(ui), owner)


def _pieces(ui: UiState, styles: dict[int, str]) -> list[Piece]:
    shown, room = ui.rack.without(ui.draft.laid), ui.size_of("rack")
    width, height = room.width / shown.columns, room.height / len(shown.tiers)
    scale = min(width / CELL.width, height / CELL.height)
    places = {
        tile: Place((column + 0.5) * width, (tier + 1) * height, scale).shifted(0, _STANDING)
        for tile, (tier, column) in shown.slots.items()
    }
    pieces = []
    for meld in ui.rack_melds:
        first, last = places[meld[0]], places[meld[-1]]
        size = Size((last.x - first.x) / scale + TILE.width + 8, _TRAY_HEIGHT)
        middle = first._replace(x=(first.x + last.x) / 2)
        pieces.append(Piece(f"tray-{ui.board.keys[meld[0]]}", div("tray"), size, middle))
    for tile, place in places.items():
        face = tile_button(ui.board.keys[tile], styles[tile], None)
        origin = "draw" if "fresh" in styles[tile] else ""
        pieces.append(Piece(ui.board.element(tile), face, TILE, place, origin))
    return pieces


def rack_tools(ui: UiState) -> Html:
    if ui.selection and ui.draft.row_of(ui.selection[0]) is None:
        return _shift_buttons()
    return _sort_buttons(ui.view.seat is not None)


@remembered(1)
def _shift_buttons() -> Html:
    shifts = (
        (-1, _("Move left on the rack"), "icon:arrow-left-bold"),
        (1, _("Move right on the rack"), "icon:arrow-right-bold"),
    )
    return join(
        button(label, icon, act="shift", arg=way, style="round tool", repeat=True)
        for way, label, icon in shifts
    )


@remembered(4)
def _sort_buttons(usable: bool) -> Html:
    sorts = (("runs", _("Sort by runs"), "b1 b2 b3"), ("groups", _("Sort by groups"), "k7 r7 b7"))
    return join(
        control(
            "button tool sort",
            still_meld(sample),
            act="sort",
            arg=how,
            title=label,
            aria_label=label,
            aria_disabled=not usable,
        )
        for how, label, sample in sorts
    )


def _styles(scene: Scene[View], ui: UiState) -> dict[int, str]:
    draft = ui.draft
    glowing: Iterable[str] = ()
    style = "hinted"
    if scene.hint and (scene.hint_step > 1 or scene.help == "full"):
        glowing = hinted_tiles(ui.view, scene.hint)
    elif scene.help == "full" and scene.shows.cues and ui.on_turn:
        glowing, style = ui.playable, "belongs"
    left = Counter(glowing) - Counter(draft.cards_of(draft.laid))
    styles = dict.fromkeys(draft.own, "")
    for tile in draft.rack:
        if left[draft.cards[tile]] > 0:
            left[draft.cards[tile]] -= 1
            styles[tile] = style
    for tile in draft.own[len(draft.own) - len(ui.view.drawn) :]:
        styles[tile] += " fresh"
    for tile in set(ui.selection) & set(styles):
        styles[tile] += " held"
    for tile in ui.followers if ui.on_turn else ():
        styles[tile] += " follows"
    return styles


def _way_back(ui: UiState) -> Child:
    held = ui.selection
    if not held or not set(held) <= set(ui.draft.laid):
        return None
    label = _("Back to the rack")
    return control("to-rack", picture("icon:arrow-down-bold"), act="to-rack", aria_label=label)
