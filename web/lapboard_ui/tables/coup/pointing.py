"""Where the pointing hand goes."""

from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard.move import Move
from lapboard_ui.kit.widgets import control_id
from lapboard_ui.play.tabletop.scene import Scene

from . import advice, hand
from .middle import has_card_choice
from .places import Places, face_down_count
from .ring.stations import picks_a_card
from .turn.actions import suggested_action, suggested_target
from .ui_state import UiState


def towards(scene: Scene[View], ui: UiState, places: Places, move: Move) -> str | None:
    """On the way to a move that the viewer has been told of."""
    if scene.pressed is not None or scene.busy:
        return None
    if scene.hint:
        move = advice.advised_move(scene.hint)
    if move.verb in scene.view.variant.actions:
        if not ui.aiming:
            return control_id("action", move.verb)
        return control_id("target", move.args[0]) if ui.aiming == move.verb else "unaim"
    if move.verb == "allow":
        return "pass"
    if move.verb in ("challenge", "block"):
        return control_id(move.verb, " ".join((str(move.seat), *move.args)))
    if move.verb in ("return", "replace"):
        return control_id("decide", move.verb)
    if has_card_choice(scene.view):
        return hand.card_to_tap(places.face_down(scene.view), ui.picked, move.args)
    return "turn-over"


def wanders(scene: Scene[View], gives_in: str) -> bool:
    """From card to card, each second. Resting on one would be advice, and might be bad advice."""
    is_asked = any(map(scene.is_child, scene.to_act))
    return scene.lies_flat and is_asked and picks_a_card(scene.view, gives_in)


def safe_step(scene: Scene[View], ui: UiState, seat: int, gives_in: str) -> str | None:
    """One that is legal with any hand, since everybody sees where the hand points."""
    view, phase = scene.view, scene.view.turn.phase
    if phase == "action" and ui.aiming:
        return control_id("target", suggested_target(view, ui.aiming))
    if phase == "action":
        return control_id("action", suggested_action(view))
    if phase in WINDOWS:
        return control_id("allow", seat) if scene.lies_flat else "pass"
    if not scene.lies_flat:
        return None if has_card_choice(view) else "turn-over"
    if picks_a_card(view, gives_in):
        free = [pick for pick in range(face_down_count(view, seat)) if pick not in ui.picked]
        return control_id("card", free[ui.seconds_open(view) % len(free)])
    return {"reveal": "prove", "decide": "decide-return"}.get(phase)
