"""The felt and the rows on it."""

from functools import lru_cache

from lapboard.games.rummikub.help.verdict import Joker
from lapboard.games.rummikub.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, span
from lapboard_ui.kit.i18n import _, language, listed
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.scene import Scene

from . import advice, words
from .desk import Desk
from .felt.grid import Spot
from .pieces import imprint, tile_class, tile_name
from .taps import meaning

_Tile = tuple[str, str, Joker | None, str]
"""A tile's key, the marks it bears, what it stands for, and the element it arrives from."""


@lru_cache(maxsize=512)
def tile_button(key: str, marks: str, joker: Joker | None, origin: str, locale: str) -> Html:
    """The markup holds translated text, so `locale` is part of the cache's key."""
    card = key[:-1]
    name = words.joker_name(joker) if joker else tile_name(card)
    if "fresh" in marks:
        name = _("{tile}, new", tile=name)
    elif "hinted" in marks:
        name = _("{tile}, suggested", tile=name)
    faces = (joker.locked_to or joker.faces) if joker else ()
    held = "held" in marks
    return control(
        f"{tile_class(card)} {marks}".strip(),
        imprint(card, faces, locked=bool(joker and joker.locked_to)),
        act="tile",
        arg=key,
        drag=key,
        fly=origin or True,
        repeat=True,
        data_carried=held,
        aria_pressed=held,
        aria_label=name,
    )


def felt(scene: Scene[View], desk: Desk) -> Html:
    board = desk.shown
    held = desk.selection if desk.on_turn else ()
    takers = meaning.takers(desk) if held and scene.help != "none" else set()
    sizes: dict[str, float] = {}
    for grid in board.grids:
        sizes |= {f"{grid.shape.name}-across": grid.width, f"{grid.shape.name}-lines": grid.lines}
    # The style sheet shows one of these, which tells a tap or a drop the shape of the felt.
    cloths = [
        div(
            f"cloth {name}",
            id=f"felt-{name}",
            act="felt",
            arg=name,
            drop=f"felt-{name}",
            data_where=True,
        )
        for name in (grid.shape.name for grid in board.grids)
    ]
    rows = _rows(desk, takers)
    surface = div(
        "felt-grid",
        cloths,
        rows,
        _new_row(desk) if held else None,
        vars=sizes,
        data_may_shrink=True,
    )
    emblem = None if rows else picture("art:jester", "felt-emblem")
    return div("felt", emblem, surface, id="felt", role="group", aria_label=_("The table"))


def _rows(desk: Desk, takers: set[int]) -> list[Html]:
    board, jokers = desk.shown, desk.verdict.jokers
    faults = {} if desk.rival or desk.showing_hint else desk.verdict.faults
    marks = _marks(desk)
    rival_tiles = board.draft.laid if desk.rival else ()
    origins = dict.fromkeys(rival_tiles, f"seat-{board.draft.view.seat}")
    rows = []
    for row in board.draft.rows:
        tiles = [(board.keys[t], marks[t], jokers.get(t), origins.get(t, "")) for t in row.tiles]
        spots = tuple([(grid.shape.name, grid.spots[row.id]) for grid in board.grids])
        fault = faults[row.id].code if row.id in faults else ""
        rows.append(_drawn_row(row.id, tuple(tiles), spots, fault, row.id in takers, language()))
    return rows


def _marks(desk: Desk) -> dict[int, str]:
    draft = desk.shown.draft
    marks = dict.fromkeys(range(len(draft.cards)), "")
    marks |= dict.fromkeys(desk.fresh, "fresh") | dict.fromkeys(draft.laid, "laid")
    for row in () if desk.rival else draft.rows:
        if row.id in desk.verdict.faults:
            # Green would say that the tile fits.
            marks |= {tile: "" for tile in row.tiles if marks[tile] == "laid"}
    for tile in () if desk.rival else desk.selection:
        alone = len(desk.selection) == 1 and len(draft.tail(tile)) > 1
        marks[tile] += " held has-tail" if alone else " held"
    return marks


@lru_cache(maxsize=128)
def _drawn_row(
    number: int,
    tiles: tuple[_Tile, ...],
    spots: tuple[tuple[str, Spot], ...],
    fault: str,
    takes: bool,
    locale: str,
) -> Html:
    label = listed(tile_name(tile[0][:-1]) for tile in tiles)
    flag: Child = None
    if fault:
        label = f"{label}. {_(advice.REFUSALS[fault])}"
        flag = span("flag", advice.fault_tag(fault, len(tiles)), aria_hidden=True)
    return div(
        classes("meld-row", faulty=fault, takes=takes),
        [tile_button(*tile, locale) for tile in tiles],
        flag,
        id=f"row-{number}",
        drop=f"row-{number}",
        role="group",
        aria_label=label,
        vars=_place(spots, len(tiles)),
    )


def _new_row(desk: Desk) -> Html:
    """The free place that takes the selection, for those who do not choose one."""
    spots = tuple((grid.shape.name, grid.vacancy) for grid in desk.board.grids)
    return control(
        "new-row",
        picture("icon:plus-bold"),
        act="new-row",
        drop="spot",
        aria_label=_("Put on an empty place"),
        vars=_place(spots, 1),
    )


def _place(spots: tuple[tuple[str, Spot], ...], tiles: int) -> dict[str, float]:
    place: dict[str, float] = {"tiles": tiles}
    for name, spot in spots:
        place |= {f"{name}-x": spot.x, f"{name}-y": spot.line}
    return place
