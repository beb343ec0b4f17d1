"""The middle of a tablet that lies between the players. Nothing in it is anybody's secret."""

from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.html import NOTHING, Child, Html, div, tag
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.widgets import button
from lapboard_ui.play.tabletop.scene import Scene

from .. import crib, words
from ..middle import middle, news
from ..places import Places
from ..turn import reactions, stage
from ..turn.window import Window
from ..ui_state import UiState

_CHANGE_PLACES = N_("Change places")


def flat_middle(
    scene: Scene[View], ui: UiState, places: Places, window: Window, note: str
) -> Child:
    """`note` stands under the latest event."""
    if ui.reseating:
        how = tag("p", _("Tap a name, then the place where they sit."), cls="caption")
        icon = "icon:check-bold"
        done = button(_("Done"), icon, act="reseat", style="go big", id="reseated", data_focus=True)
        return div("reactions", how, done)
    phase = scene.view.turn.phase
    if scene.busy or phase == "action" or not words.asked_people(scene):
        return middle(scene, ui, places, NOTHING, "", window)
    return reactions.shared_panel(scene, window) if phase in WINDOWS else stage.tableau(scene, note)


def heading_of(scene: Scene[View], ui: UiState) -> str:
    """What stands above the actions, for which the picture of the latest event has made room."""
    if ui.reseating or scene.busy or not words.awaits_a_persons_action(scene):
        return ""
    return news(scene) or _("Sit at your name, or change places.")


def faced_seat(scene: Scene[View], ui: UiState) -> int | None:
    """The middle turns to the one person whom the game is waiting for."""
    asked = words.asked_people(scene)
    if ui.reseating or not asked:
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


def corners(scene: Scene[View], ui: UiState) -> Html:
    reseat = button(
        _(_CHANGE_PLACES),
        "icon:users-three-fill",
        act="reseat",
        style="round",
        aria_pressed=ui.reseating,
    )
    who_does_what = button(_(crib.TITLE), "icon:cards-fill", act="crib", style="round")
    parts = (
        crib.court_pile(scene.view.court),
        crib.TREASURY,
        (who_does_what, crib.log_button()),
        reseat,
    )
    return div("table-corners", (div("table-corner", part) for part in parts))
