"""The middle of a tablet that lies between the players. Nothing in it is anybody's secret."""

from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import NOTHING, Child, Html, div, tag
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.widgets import button
from lapboard_ui.play.tabletop import looking
from lapboard_ui.play.tabletop.scene import Scene

from .. import crib, words
from ..carpet import reactions, stage
from ..desk import Desk
from ..middle import has_card_choice, middle

_CHANGE_PLACES = N_("Change places")


def centre(scene: Scene[View], desk: Desk, question: str, window: reactions.Window) -> Child:
    view = scene.view
    if desk.reseating:
        how = tag("p", _("Tap a name, then the place where they sit."), cls="caption")
        icon = "icon:check-bold"
        done = button(_("Done"), icon, act="reseat", look="go big", id="reseated", data_focus=True)
        return div("reactions", how, done)
    if scene.pressed is not None:
        warning = tag("p", looking.warning(scene), cls="caption", aria_hidden=True)
        return div("reactions look-away", picture("icon:eye-fill"), warning)
    if not scene.busy and words.asked_people(scene):
        if view.turn.phase in WINDOWS:
            return reactions.shared_panel(scene, window)
        if has_card_choice(view):
            return stage.tableau(scene, question)
    return middle(scene, desk, NOTHING, question, window)


def faced_seat(scene: Scene[View], desk: Desk) -> int | None:
    """The person who has to tap in the middle."""
    asked = words.asked_people(scene)
    if not asked or scene.busy or scene.pressed is not None or desk.reseating:
        return None
    return None if scene.view.turn.phase in WINDOWS or has_card_choice(scene.view) else asked[0]


def may_change_places(scene: Scene[View]) -> bool:
    """Not while somebody's cards lie open, or wait behind a curtain."""
    return scene.viewer is None and scene.waiting_for is None


def corners(scene: Scene[View], desk: Desk) -> Html:
    reseat = button(
        _(_CHANGE_PLACES),
        "icon:users-three-fill",
        act="reseat",
        look="round",
        aria_pressed=desk.reseating,
        aria_disabled=not may_change_places(scene),
    )
    who_does_what = button(_(crib.TITLE), "icon:cards-fill", act="crib", look="round")
    parts = (
        crib.court_pile(scene.view.court),
        crib.TREASURY,
        (who_does_what, crib.log_button()),
        reseat,
    )
    return div("table-corners", (div("table-corner", part) for part in parts))
