"""How long things take. All of it follows from public facts, so no pause gives a card away."""

from collections.abc import Sequence

from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard.log import Event
from lapboard_ui.play.tabletop.pacing import Pacing, Pauses
from lapboard_ui.play.tabletop.scene import Scene

from .turn import stage
from .ui_state import UiState

_THINKING = {"action": 900, "reveal": 1500, "lose": 900, "keep": 1100, "show": 1100, "decide": 1500}
_TIME_TO_PEEK = 7000
_FIRST_REACTION = 1000
_NEXT_REACTION = 220
_SHOWING = {
    "coins": 900,
    "blocked": 1500,
    "challenge": 900,
    "proved": 3200,
    "caught": 1700,
    "lose": 1800,
    "double-loss": 2200,
    "refund": 1800,
    "keep": 700,
    "show": 900,
    "return": 1200,
    "replace": 1800,
    "out": 700,
}


class CoupPacing(Pacing[View, UiState]):
    def computer_pause(self, seat: int) -> int:
        """It is many times longer than the thinking."""
        scene, turn = self.scene, self.scene.view.turn
        if self.ui.is_rushing:
            return 0
        if scene.lies_flat and not scene.played:
            return _TIME_TO_PEEK
        if turn.phase not in WINDOWS:
            return _hurried(scene, _THINKING[turn.phase])
        others = sum(map(bool, scene.view.hidden)) - 1
        is_first = len(turn.waiting) == others or (
            turn.phase == "block" and turn.target is not None
        )
        return _hurried(scene, _FIRST_REACTION if is_first else _NEXT_REACTION)

    def after(self, events: Sequence[Event]) -> Pauses:
        if self.ui.is_rushing:
            return
        for event in events:
            stage.send_pieces(self.host, event)
        if time := sum(_SHOWING.get(event.kind, 0) for event in events):
            yield _hurried(self.scene, time)


def _hurried(scene: Scene[View], milliseconds: int) -> int:
    """Once every person is out, the computer players finish briskly."""
    someone_is_in = any(scene.view.hidden[seat] for seat in scene.people)
    just_out = any(
        event.kind == "out" for event in scene.view.log.since(max(len(scene.view.log) - 3, 0))
    )
    return milliseconds if someone_is_in or just_out else milliseconds // 2
