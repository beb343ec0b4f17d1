"""The wooden rack, and the buttons that order it."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from lapboard.games.rummikub.help.hints import hinted_tiles
from lapboard.games.rummikub.rules.pieces import RACK_SIZE
from lapboard.games.rummikub.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, join
from lapboard_ui.kit.i18n import _, language
from lapboard_ui.kit.pieces import Piece, Place, Size, zone
from lapboard_ui.kit.widgets import button, control, player_label
from lapboard_ui.play.tabletop.scene import Scene

from .desk import Desk
from .middle import tile_button
from .pieces import TILE, still_meld
from .rack.slots import CELL

_TRAY_HEIGHT = 84
# A tile stands on the ledge, which is the lowest part of its tier.
_STANDING = -46


def rack(scene: Scene[View], desk: Desk, curtain: Html) -> Html:
    if scene.viewer is None:
        return div("rack", zone("slots bare", (), id="rack"), curtain)
    marks, shown = _marks(scene, desk), desk.rack
    slots = zone(
        classes("slots", with_hint=any("hinted" in mark for mark in marks.values())),
        _pieces(desk, marks),
        id="rack",
        act="slot",
        arg="",
        drop="rack",
        data_where=True,
        data_may_shrink=len(desk.draft.own) > RACK_SIZE,
        vars={"tiers": len(shown.tiers), "columns": shown.columns},
        role="group",
        aria_label=_("{name}'s rack", name=scene.name(scene.viewer)),
    )
    owner = not scene.takes_moves and div("rack-owner", player_label(scene.seats[scene.viewer]))
    return div("rack", slots, _way_back(desk), owner)


def _pieces(desk: Desk, marks: dict[int, str]) -> list[Piece]:
    shown, room, locale = desk.rack.without(desk.draft.laid), desk.size_of("rack"), language()
    width, height = room.width / shown.columns, room.height / len(shown.tiers)
    scale = min(width / CELL.width, height / CELL.height)
    places = {
        tile: Place((column + 0.5) * width, (tier + 1) * height, scale).shifted(0, _STANDING)
        for tile, (tier, column) in shown.slots.items()
    }
    pieces = []
    for meld in desk.rack_melds:
        first, last = places[meld[0]], places[meld[-1]]
        size = Size((last.x - first.x) / scale + TILE.width + 8, _TRAY_HEIGHT)
        middle = first._replace(x=(first.x + last.x) / 2)
        pieces.append(Piece(f"tray-{desk.board.keys[meld[0]]}", div("tray"), size, middle))
    for tile, place in places.items():
        face = tile_button(desk.board.keys[tile], marks[tile], None, locale)
        origin = "draw" if "fresh" in marks[tile] else ""
        pieces.append(Piece(desk.board.element(tile), face, TILE, place, origin))
    return pieces


def rack_tools(desk: Desk) -> Html:
    if desk.selection and desk.draft.row_of(desk.selection[0]) is None:
        return _shift_buttons(language())
    return _sort_buttons(desk.view.seat is not None, language())


@lru_cache(maxsize=1)
def _shift_buttons(locale: str) -> Html:
    shifts = (
        (-1, _("Move left on the rack"), "icon:arrow-left-bold"),
        (1, _("Move right on the rack"), "icon:arrow-right-bold"),
    )
    return join(
        button(label, icon, act="shift", arg=way, look="round tool", repeat=True)
        for way, label, icon in shifts
    )


@lru_cache(maxsize=4)
def _sort_buttons(usable: bool, locale: str) -> Html:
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


def _marks(scene: Scene[View], desk: Desk) -> dict[int, str]:
    draft = desk.draft
    glowing: Iterable[str] = ()
    look = "hinted"
    if scene.hint and (scene.hint_step > 1 or scene.help == "full"):
        glowing = hinted_tiles(desk.view, scene.hint)
    elif scene.help == "full" and scene.leads and desk.on_turn:
        glowing, look = desk.playable, "belongs"
    left = Counter(glowing) - Counter(draft.cards_of(draft.laid))
    marks = dict.fromkeys(draft.own, "")
    for tile in draft.rack:
        if left[draft.cards[tile]] > 0:
            left[draft.cards[tile]] -= 1
            marks[tile] = look
    for tile in draft.own[len(draft.own) - len(desk.view.drawn) :]:
        marks[tile] += " fresh"
    for tile in set(desk.selection) & set(marks):
        marks[tile] += " held"
    for tile in desk.followers if desk.on_turn else ():
        marks[tile] += " follows"
    return marks


def _way_back(desk: Desk) -> Child:
    held = desk.selection
    if not held or not set(held) <= set(desk.draft.laid):
        return None
    label = _("Back to the rack")
    return control("to-rack", picture("icon:arrow-down-bold"), act="to-rack", aria_label=label)
