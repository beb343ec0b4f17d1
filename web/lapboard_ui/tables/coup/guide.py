"""Hints at Coup, and where the pointing hand goes."""

from lapboard.games.coup.rules.choices import (
    has_card_choice,
)
from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard.move import Move
from lapboard.thinking import Hint
from lapboard_ui.kit.widgets import control_id
from lapboard_ui.play.tabletop.guide import Guide
from lapboard_ui.play.tabletop.scene import Scene

from . import advice, hand
from .places import Places, face_down_count
from .ring.stations import picks_a_card
from .turn.actions import suggested_action, suggested_target
from .ui_state import (
    UiState,
    giving_in,
    has_ever_peeked,
    with_new_card,
)


class CoupGuide(Guide[View, UiState]):
    def explain(self, hint: Hint | None, step: int) -> str:
        return advice.explain_hint(hint, self.scene)

    def no_hint_reason(self) -> str | None:
        return advice.how_to_get_one(self.scene)

    def point_towards(self, move: Move) -> str | None:
        scene, ui, places = self.scene, self.ui, Places(self.host.notes)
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

    def point_unseen(self, seat: int, has_peeked: bool) -> str | None:
        scene = self.scene
        if self.ui.reseating:
            return "reseated"
        if scene.lies_flat and seat in scene.peeks:
            return None
        if scene.lies_flat and self._needs_a_peek(seat, has_peeked):
            return control_id("seat", seat)
        return _safe_step(scene, self.ui, seat, giving_in(self.scene, self.host))

    def _needs_a_peek(self, seat: int, has_peeked: bool) -> bool:
        view = self.scene.view
        if view.turn.phase in ("keep", "decide") and not has_peeked:
            return True
        return seat in with_new_card(self.host, view) or not has_ever_peeked(self.host, seat)


def _safe_step(scene: Scene[View], ui: UiState, seat: int, gives_in: str) -> str | None:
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
