"""The middle of a tablet that lies between the players. Nothing in it is anybody's secret."""

from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.html import NOTHING, Child, Html, div, tag
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.widgets import button
from lapboard_ui.play.tabletop.scene import Scene

from .. import crib, words
from ..carpet import reactions, stage
from ..carpet.window import Window
from ..desk import Desk
from ..middle import middle, news
from ..places import Places

_CHANGE_PLACES = N_("Change places")


def centre(scene: Scene[View], desk: Desk, places: Places, window: Window, note: str) -> Child:
    """`note` stands under the latest event."""
    if desk.reseating:
        how = tag("p", _("Tap a name, then the place where they sit."), cls="caption")
        icon = "icon:check-bold"
        done = button(_("Done"), icon, act="reseat", look="go big", id="reseated", data_focus=True)
        return div("reactions", how, done)
    phase = scene.view.turn.phase
    if scene.busy or phase == "action" or not words.asked_people(scene):
        return middle(scene, desk, places, NOTHING, "", window)
    return reactions.shared_panel(scene, window) if phase in WINDOWS else stage.tableau(scene, note)


def heading(scene: Scene[View], desk: Desk) -> str:
    """What stands above the actions, for which the picture of the latest event has made room."""
    is_choosing = scene.view.turn.phase == "action" and words.asked_people(scene)
    if desk.reseating or scene.busy or not is_choosing:
        return ""
    return news(scene) or _("Sit at your name, or change places.")


def faced_seat(scene: Scene[View], desk: Desk) -> int | None:
    """The middle turns to the one person whom the game is waiting for."""
    asked = words.asked_people(scene)
    if desk.reseating or not asked:
        return None
    return _most_concerned(scene) if scene.view.turn.phase in WINDOWS else asked[0]


def _most_concerned(scene: Scene[View]) -> int | None:
    """It does not depend on who has answered, or the middle would spin as they do."""
    view = scene.view
    [claim] = stage.open_claim(view)
    others = [seat for seat in scene.people if view.hidden[seat] and seat != claim.seat]
    if claim.target in others:
        return claim.target
    return others[0] if len(others) == 1 else None


def corners(scene: Scene[View], desk: Desk) -> Html:
    reseat = button(
        _(_CHANGE_PLACES),
        "icon:users-three-fill",
        act="reseat",
        look="round",
        aria_pressed=desk.reseating,
    )
    who_does_what = button(_(crib.TITLE), "icon:cards-fill", act="crib", look="round")
    parts = (
        crib.court_pile(scene.view.court),
        crib.TREASURY,
        (who_does_what, crib.log_button()),
        reseat,
    )
    return div("table-corners", (div("table-corner", part) for part in parts))
