"""Beside the felt: the pool, and the buttons that end a turn."""

from lapboard.games.rummikub.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, join, part, span
from lapboard_ui.kit.i18n import _, ngettext, pgettext
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.widgets import button, control, spoken_only
from lapboard_ui.play.tabletop.scene import Scene, Shows

from .hand import rack_tools
from .pieces import tile_back
from .seats import players
from .ui_state import UiState

_HURRY_SECONDS = 10


def side(scene: Scene[View], ui: UiState) -> Html:
    in_view = ui.recap.turn.seat if ui.recap else ui.drawer
    lit = scene.view.turn if in_view is None else in_view
    plates = players(scene, len(ui.shown.draft.laid), lit)
    if not scene.shows.controls:
        return div("side", plates)
    table_tools = _table_tools(ui.untouched, scene.shows)
    tools = part("tools", rack_tools(ui), table_tools, id="tools")
    turn_buttons = _turn_buttons(ui, scene.seconds_left, may_draw=scene.shows.ways_to_pass)
    return div("side", scene.shows.scores and plates, turn_buttons, tools)


def _turn_buttons(ui: UiState, seconds: int | None, may_draw: bool) -> Html:
    # A new turn guards both buttons again, so that a second tap can't spend it.
    turn = str(ui.played)
    draw = may_draw and _draw_button(ui.view.pool_size, turn, ui.on_turn)
    ready = ui.on_turn and ui.verdict.move is not None
    done = control(
        classes("button big done", go=ready, waiting=not ready),
        _opening_meter(ui) or picture("icon:check-bold"),
        span("label", _("Done")),
        act="done",
        guard=turn,
        aria_disabled=not ui.on_turn,
    )
    clock = None if seconds is None else _clock(seconds)
    return part("turn-buttons", draw, done, clock, id="turn-buttons")


def _opening_meter(ui: UiState) -> Child:
    """On the button that it holds back, where it covers no tile."""
    needed = ui.view.variant.opening
    if not ui.on_turn or ui.view.has_opened or not needed:
        return None
    points = ui.verdict.points
    return span(
        "opening-meter",
        f"{points} / {needed}",
        id="opening",
        role="img",
        aria_label=_("Opening: {points} of {needed}", points=points, needed=needed),
        vars={"share": round(min(points / needed, 1), 2)},
    )


@remembered(8)
def _table_tools(untouched: bool, shows: Shows) -> Html:
    """With nothing to put back, that place shows the last turns again."""
    label, icon, act = _("Put everything back"), "icon:broom-fill", "put-back"
    offers_recap = shows.scores and shows.commentary
    if untouched and offers_recap:
        label, icon, act = _("What happened"), "icon:clock-counter-clockwise-bold", "recap"
    is_idle = untouched and not offers_recap
    first = button(label, icon, act=act, style="round tool", aria_disabled=is_idle)
    scores = button(_("Score sheet"), "icon:trophy-fill", act="scores", style="round tool")
    return join(first, shows.scores and scores)


@remembered(4)
def _draw_button(pool_size: int, turn: str, on_turn: bool) -> Html:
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


def _clock(seconds: int) -> Html:
    style = classes("clock", hurry=seconds <= _HURRY_SECONDS)
    label = ngettext("{n} second", "{n} seconds", seconds)
    icon = picture("icon:timer-bold")
    return span(style, icon, seconds, id="clock", role="timer", aria_label=label)
