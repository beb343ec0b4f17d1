"""Beside the felt: the players, the pool, and the buttons that end a turn."""

from lapboard.games.rummikub.state import View
from lapboard_ui.art import avatar, picture
from lapboard_ui.html import Child, Html, classes, div, span, tag
from lapboard_ui.i18n import _, listed, ngettext, pgettext
from lapboard_ui.scene import Scene
from lapboard_ui.tables.rummikub.desk import Desk
from lapboard_ui.tables.rummikub.pieces import tile_back
from lapboard_ui.widgets import button, control, spoken_only

_HURRY_SECONDS = 10


def players(scene: Scene[View], desk: Desk) -> Html:
    seats = [_player(scene, desk, seat) for seat in range(len(scene.seats))]
    return tag("ul", seats, cls="racks-of", vars={"seats": len(seats)})


def table_tools(desk: Desk) -> Child:
    put_back = button(
        _("Put everything back"),
        "icon:arrow-counter-clockwise-bold",
        act="put-back",
        look="round tool",
        aria_disabled=desk.untouched,
    )
    return put_back, button(
        _("Score sheet"), "icon:list-numbers-bold", act="scores", look="round tool"
    )


def turn_buttons(scene: Scene[View], desk: Desk, seconds: int | None) -> Html:
    view = scene.view
    left = ngettext("{n} tile in the pool", "{n} tiles in the pool", view.pool_size)
    heap = [tile_back() for _ in range(min(view.pool_size, 3))]
    # A new turn guards both again, so that a second tap can't spend it.
    turn = str(len(view.log))
    label = pgettext("take a tile", "Draw") if view.pool_size else pgettext("lay no tile", "Pass")
    draw = control(
        "button big draw",
        span("pool", heap, span("pool-count", view.pool_size), aria_hidden=True),
        span("label", label),
        spoken_only(left),
        act="draw",
        guard=turn,
        aria_disabled=not desk.on_turn,
    )
    ready = desk.on_turn and desk.review.move is not None
    done = button(
        _("Done"),
        "icon:check-bold",
        act="done",
        look=classes("big", "done", go=ready),
        guard=turn,
        aria_disabled=not desk.on_turn,
    )
    return div("turn-buttons", draw, done, None if seconds is None else _clock(seconds))


def _player(scene: Scene[View], desk: Desk, seat: int) -> Html:
    view = scene.view
    on_turn = seat == view.turn
    count = view.rack_sizes[seat] - (len(desk.shown.draft.laid) if on_turn else 0)
    facts = [ngettext("{n} tile", "{n} tiles", count)]
    if not view.opened[seat]:
        facts.append(_("has not opened yet"))
    return tag(
        "li",
        avatar(scene.seats[seat]),
        span("name", scene.name(seat)),
        span("holds", tile_back(), count, aria_hidden=True),
        None if view.opened[seat] else picture("icon:lock-simple-fill", "unopened"),
        span("far-rack", span("", vars={"tiles": count})),
        spoken_only(listed(facts)),
        cls=classes("rack-of", on_turn=on_turn),
        id=f"seat-{seat}",
        aria_current=on_turn,
    )


def _clock(seconds: int) -> Html:
    look = classes("clock", hurry=seconds <= _HURRY_SECONDS)
    label = ngettext("{n} second", "{n} seconds", seconds)
    return span(
        look, picture("icon:timer-bold"), seconds, id="clock", role="timer", aria_label=label
    )
