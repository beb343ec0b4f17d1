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
from lapboard_ui.kit.widgets import button, control, player_label
from lapboard_ui.play.tabletop.scene import Scene

from .desk import Desk
from .middle import tile_button
from .pieces import still_meld

_MOST_SHELVES = 5
_PLACES_ADDED = 4


def rack(scene: Scene[View], desk: Desk, curtain: Html) -> Html:
    if scene.viewer is None:
        return div("rack", div("shelves"), curtain, id="rack")
    draft = desk.draft
    marks = _marks(scene, desk)
    laid = set(draft.laid)
    slots = []
    for tile in draft.own:
        key = desk.board.keys[tile]
        # A laid tile leaves its place empty, so that the others stay under the finger.
        slots.append(_slot(key, None if tile in laid else marks[tile], language()))
    count = _places_for(len(slots))
    across = {f"across-{rows}": -(-count // rows) for rows in range(1, _MOST_SHELVES + 1)}
    look = classes("slots", with_hint=any("hinted" in mark for mark in marks.values()))
    return div(
        "rack",
        div("shelves", div(look, slots, vars=across, data_may_shrink=count > RACK_SIZE)),
        _way_back(desk),
        not scene.takes_moves and div("rack-owner", player_label(scene.seats[scene.viewer])),
        id="rack",
        drop="rack",
        role="group",
        aria_label=_("{name}'s rack", name=scene.name(scene.viewer)),
    )


def rack_tools(desk: Desk) -> Html:
    if desk.selection and desk.draft.row_of(desk.selection[0]) is None:
        return _shift_buttons(language())
    return _sort_buttons(desk.sorted_by, desk.view.seat is not None, language())


def _places_for(tiles: int) -> int:
    """A rack never has fewer places than at the deal and grows in steps, so tiles keep a size."""
    return RACK_SIZE if tiles <= RACK_SIZE else tiles + -tiles % _PLACES_ADDED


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
def _sort_buttons(sorted_by: str, usable: bool, locale: str) -> Html:
    sorts = (("runs", _("Sort by runs"), "b1 b2 b3"), ("groups", _("Sort by groups"), "k7 r7 b7"))
    return join(
        control(
            "button tool sort",
            still_meld(sample),
            act="sort",
            arg=how,
            title=label,
            aria_label=label,
            aria_pressed=sorted_by == how,
            aria_disabled=not usable,
        )
        for how, label, sample in sorts
    )


@lru_cache(maxsize=128)
def _slot(key: str, marks: str | None, locale: str) -> Html:
    if marks is None:
        return div("slot", drop=f"slot-{key}")
    tile = tile_button(key, marks, None, "draw" if "fresh" in marks else "", locale)
    return div("slot", tile, drop=f"slot-{key}")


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
    if desk.view.drawn:
        marks[len(draft.cards) - 1] += " fresh"
    for tile in set(desk.selection) & set(marks):
        marks[tile] += " held"
    return marks


def _way_back(desk: Desk) -> Child:
    held = desk.selection
    if not held or not set(held) <= set(desk.draft.laid):
        return None
    label = _("Back to the rack")
    return control("to-rack", picture("icon:arrow-down-bold"), act="to-rack", aria_label=label)
