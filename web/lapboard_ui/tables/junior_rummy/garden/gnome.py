"""The gnome who lives in the garden, and shows a child what to do."""

from lapboard.games.junior_rummy.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import NOTHING, Child, Html, div, part, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene

from .praise import deed_in, praise

_POSES = {
    "waiting": "art:guide-waiting",
    "showing": "art:guide-showing",
    "cheering": "art:guide-cheering",
    "comforting": "art:guide-comforting",
    "asking": "art:guide-asking",
}


class Gnome:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._deeds: list[str] = []
        self.is_cheering = False

    def watch(self, scene: Scene[View], seat: int | None, more_to_come: bool) -> None:
        """She sees each move, and keeps her praise until all that one tap lays is down."""
        is_helped = seat in scene.people and scene.seats[seat or 0].help != "none"
        if is_helped and scene.leads and (deed := deed_in(scene.view)):
            self._deeds.append(deed)
        self.is_cheering = bool(self._deeds) and not more_to_come
        if self.is_cheering:
            self._host.tell(praise(self._deeds, scene.name(seat)), near="gnome", sound="cheer")
            self._deeds = []

    def touch(self, scene: Scene[View]) -> None:
        """She waves to those for whom she has no hint."""
        self.is_cheering = not (scene.offers_hints or self.is_cheering)
        self._host.sound("boing")

    def forget(self) -> None:
        self._deeds, self.is_cheering = [], False

    def render(self, scene: Scene[View], next_step: Child) -> Html:
        if not scene.takes_moves:
            return NOTHING
        is_led = scene.help == "full" and scene.leads and (scene.points_out or scene.hint)
        shows = next_step and is_led and scene.pressed is None
        pose = "cheering" if self.is_cheering else "showing" if shows else "waiting"
        figure = control("gnome", _figure(pose), act="gnome", aria_label=_("The garden gnome"))
        bubble = bool(shows) and span("gnome-bubble", next_step, aria_hidden=True)
        return part("gnome-place", div("gnome-spot", figure, bubble), id="gnome-place")


def gnome_says(pose: str, text: str) -> Html:
    return div("gnome-says", _figure(pose), tag("p", text))


def _figure(pose: str) -> Html:
    return picture(_POSES[pose], f"pose-{pose}")
