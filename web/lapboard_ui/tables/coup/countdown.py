"""On a flat tablet, silence lets a claim pass, and a last card is lost or shown by itself."""

from lapboard.games.coup.rules.choices import (
    has_card_choice,
)
from lapboard.games.coup.rules.view import View
from lapboard.move import Move
from lapboard_ui.play.tabletop.pacing import Countdown
from lapboard_ui.play.tabletop.part import GameInPlay

from . import words
from .ring.stations import picks_a_card
from .turn.window import window_of
from .ui_state import (
    UiState,
    giving_in,
)

_LAST_CARD_SECONDS = 2


class CoupCountdown(Countdown[View, UiState]):
    def runs(self) -> bool:
        if self.scene.busy or self.scene.pressed is not None or self.ui.reseating:
            return False
        window = window_of(self.scene, self.ui, self.host)
        return window.seconds_left > 0 or window.is_held or self._has_no_choice() or self._wanders()

    def tick(self) -> None:
        if not window_of(self.scene, self.ui, self.host).is_held:
            self.ui.count_a_second(self.scene.view)
        elif self.scene.peeks:
            self.ui.wait_afresh()
        self.ui.touch_seconds += 1

    def start_over(self) -> None:
        self.ui.wait_afresh()

    def silent_answer(self) -> Move | None:
        if (window := window_of(self.scene, self.ui, self.host)).has_run_out:
            return Move(window.silent[0], "allow")
        has_waited = self.ui.seconds_open(self.scene.view) >= _LAST_CARD_SECONDS
        return last_card_move(self.game) if has_waited and self._has_no_choice() else None

    def _has_no_choice(self) -> bool:
        scene = self.scene
        is_due = scene.view.turn.phase in ("lose", "show") and words.asked_people(scene)
        return scene.lies_flat and bool(is_due) and not has_card_choice(scene.view)

    def _wanders(self) -> bool:
        """A child's pointing hand goes from card to card, because resting would be advice."""
        scene = self.scene
        is_asked = scene.lies_flat and any(map(scene.is_child, scene.to_act))
        return is_asked and picks_a_card(scene.view, giving_in(scene, self.host))


def last_card_move(game: GameInPlay) -> Move:
    seat = game.scene.to_act[0]
    return Move(seat, game.scene.view.turn.phase, game.unseen_view(seat).hand)
