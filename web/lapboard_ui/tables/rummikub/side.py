"""Beside the felt: the players, the pool, and the buttons that end a turn."""

from functools import lru_cache

from lapboard.games.rummikub.state import View
from lapboard.save import Seat
from lapboard_ui.art import avatar, name_of, picture
from lapboard_ui.html import Child, Html, classes, div, join, span, tag
from lapboard_ui.i18n import _, language, listed, ngettext, pgettext
from lapboard_ui.scene import Scene
from lapboard_ui.tables.rummikub.desk import Desk
from lapboard_ui.tables.rummikub.pieces import tile_back
from lapboard_ui.tables.rummikub.rack import rack_tools
from lapboard_ui.widgets import button, control, spoken_only

_HURRY_SECONDS = 10


def side(scene: Scene[View], desk: Desk, seconds: int | None) -> Html:
    if scene.mode == "review":
        return div("side", _players(scene, desk))
    tools = div("tools", rack_tools(desk), _table_tools(desk.untouched, language()))
    return div("side", _players(scene, desk), _turn_buttons(desk, seconds), tools)


def _players(scene: Scene[View], desk: Desk) -> Html:
    view, laid = scene.view, len(desk.shown.draft.laid)
    items = []
    for number, seat in enumerate(scene.seats):
        on_turn = number == view.turn
        count = view.rack_sizes[number] - (laid if on_turn else 0)
        to_open = None if view.opened[number] else view.rules.opening
        items.append(_player(number, seat, count, to_open, on_turn, language()))
    return tag("ul", items, cls="racks-of", vars={"seats": len(items)})


def _turn_buttons(desk: Desk, seconds: int | None) -> Html:
    # A new turn guards both buttons again, so that a second tap can't spend it.
    turn = str(len(desk.view.log))
    draw = _draw_button(desk.view.pool_size, turn, desk.on_turn, language())
    ready = desk.on_turn and desk.review.move is not None
    done = control(
        classes("button big done", go=ready, waiting=not ready),
        _opening_meter(desk) or picture("icon:check-bold"),
        span("label", _("Done")),
        act="done",
        guard=turn,
        aria_disabled=not desk.on_turn,
    )
    return div("turn-buttons", draw, done, None if seconds is None else _clock(seconds))


def _opening_meter(desk: Desk) -> Child:
    """On the button that it holds back, where it covers no tile."""
    needed = desk.view.rules.opening
    if not desk.on_turn or desk.view.has_opened or not needed:
        return None
    points = desk.review.points
    return span(
        "opening-meter",
        f"{points} / {needed}",
        id="opening",
        role="img",
        aria_label=_("Opening: {points} of {needed}", points=points, needed=needed),
        vars={"share": round(min(points / needed, 1), 2)},
    )


@lru_cache(maxsize=4)
def _table_tools(untouched: bool, locale: str) -> Html:
    put_back = button(
        _("Put everything back"),
        "icon:broom-fill",
        act="put-back",
        look="round tool",
        aria_disabled=untouched,
    )
    scores = button(_("Score sheet"), "icon:trophy-fill", act="scores", look="round tool")
    return join(put_back, scores)


@lru_cache(maxsize=4)
def _draw_button(pool_size: int, turn: str, on_turn: bool, locale: str) -> Html:
    heap = [tile_back() for _ in range(min(pool_size, 3))]
    label = pgettext("take a tile", "Draw") if pool_size else pgettext("lay no tile", "Pass")
    return control(
        "button big draw",
        span("pool", heap, span("pool-count", pool_size), aria_hidden=True),
        span("label", label),
        spoken_only(ngettext("{n} tile in the pool", "{n} tiles in the pool", pool_size)),
        act="draw",
        guard=turn,
        aria_disabled=not on_turn,
    )


@lru_cache(maxsize=16)
def _player(
    number: int, seat: Seat, count: int, to_open: int | None, on_turn: bool, locale: str
) -> Html:
    facts = [ngettext("{n} tile", "{n} tiles", count)]
    if to_open is not None:
        facts.append(_("has not opened yet"))
    return tag(
        "li",
        avatar(seat),
        span("name", name_of(seat)),
        span("holds", tile_back(), count, aria_hidden=True),
        span("unopened", f"{to_open}+", aria_hidden=True) if to_open else None,
        span("far-rack", span("", vars={"tiles": count})),
        spoken_only(listed(facts)),
        cls=classes("rack-of", on_turn=on_turn),
        id=f"seat-{number}",
        aria_current=on_turn,
    )


def _clock(seconds: int) -> Html:
    look = classes("clock", hurry=seconds <= _HURRY_SECONDS)
    label = ngettext("{n} second", "{n} seconds", seconds)
    icon = picture("icon:timer-bold")
    return span(look, icon, seconds, id="clock", role="timer", aria_label=label)
