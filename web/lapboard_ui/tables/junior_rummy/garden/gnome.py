"""The gnome who lives in the garden, and shows a child what to do."""

from lapboard.games.junior_rummy.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import NOTHING, Html, div, part, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene

from ..ui_state import UiState
from .praise import deed_in, praise
from .signs import next_step

_POSES = {
    "waiting": "art:guide-waiting",
    "showing": "art:guide-showing",
    "cheering": "art:guide-cheering",
    "comforting": "art:guide-comforting",
    "asking": "art:guide-asking",
}


def watch(scene: Scene[View], ui: UiState, host: Host, seat: int | None) -> None:
    """She sees each move, and keeps her praise until all that one tap lays is down."""
    is_helped = seat in scene.people and scene.seats[seat or 0].help != "none"
    if is_helped and scene.shows.commentary and (deed := deed_in(scene.view)):
        ui.deeds.append(deed)
    ui.gnome_cheers = bool(ui.deeds) and not scene.more_to_come
    if ui.gnome_cheers:
        host.tell(
            praise(ui.deeds, scene.name(seat)), near="gnome", sound="cheer", in_character=True
        )
        ui.deeds = []


def touch(scene: Scene[View], ui: UiState, host: Host) -> None:
    """She waves to those for whom she has no hint."""
    ui.gnome_cheers = not (scene.offers_hints or ui.gnome_cheers)
    host.sound("boing")


def gnome(scene: Scene[View], ui: UiState) -> Html:
    if not scene.shows.controls:
        return NOTHING
    is_guided = scene.is_guided or (scene.help == "full" and scene.hint)
    is_showing = is_guided and scene.pressed is None
    sign = next_step(scene, ui) if is_showing else None
    points = sign or (is_showing and ui.aid.moves)
    pose = "cheering" if ui.gnome_cheers else "showing" if points else "waiting"
    figure = control("gnome", _figure(pose), act="gnome", aria_label=_("The garden gnome"))
    bubble = bool(sign) and span("gnome-bubble", sign, aria_hidden=True)
    return part("gnome-place", div("gnome-spot", figure, bubble), id="gnome-place")


def gnome_says(pose: str, text: str) -> Html:
    return div("gnome-says", _figure(pose), tag("p", text))


def _figure(pose: str) -> Html:
    return picture(_POSES[pose], f"pose-{pose}")
