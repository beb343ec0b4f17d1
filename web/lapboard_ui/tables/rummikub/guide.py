"""Hints at Rummikub, which give a move away in steps, and where the pointing hand goes."""

from lapboard.games.rummikub.help.draft_hints import hint_from, still_holds, way_out_from
from lapboard.games.rummikub.help.hints import hinted_table
from lapboard.games.rummikub.rules.view import View
from lapboard.move import Move
from lapboard.slices import Thinking
from lapboard.thinking import Hint
from lapboard_ui.play.tabletop.guide import Guide
from lapboard_ui.play.tabletop.pacing import Pauses

from . import advice
from .pacing import build
from .taps.route import Route
from .ui_state import UiState

_HINT_STEPS = 3


class RummikubGuide(Guide[View, UiState]):
    def steps(self) -> int:
        """The hand points at once for a child, and for a draw, which has no more to give away."""
        if self.scene.help == "full":
            return 1
        hint, step = self.scene.hint, self.scene.hint_step
        lays_nothing_new = hint and (hint.move.verb != "play" or hint.reason in advice.DRAFT_HINTS)
        return 1 if lays_nothing_new and step == 1 else _HINT_STEPS

    def explain(self, hint: Hint | None, step: int) -> str:
        if step == self.ui.spent_hint_step:
            return ""
        return advice.explain_hint(hint, step, self.scene)

    def think(self, usual: Thinking[Hint | None]) -> Thinking[Hint | None]:
        self.ui.spent_hint_step = 0
        if self.ui.untouched:
            return usual
        is_a_game = self.scene.shows.unasked_help
        return hint_from(self.ui.draft) if is_a_game else way_out_from(self.ui.draft)

    def holds(self, hint: Hint) -> bool:
        ui = self.ui
        return not self.scene.shows.unasked_help or still_holds(hint, ui.draft, ui.verdict)

    def point_unasked(self) -> str | None:
        return "hand-on" if self.ui.drawer == self.scene.viewer else None

    _route: tuple[UiState, Route] | None = None

    def point_towards(self, move: Move) -> str | None:
        ui = self.ui
        if self._route is None or self._route[0] is not ui or self._route[1].move != move:
            self._route = (ui, Route(move))
        return None if ui.showing_hint or ui.recap else self._route[1].next_element(ui)

    def act_out(self, hint: Hint) -> Pauses:
        """Build the move on the draft, which one undo takes back. A child builds it by hand."""
        ui = self.ui
        target = () if self.scene.help == "full" else hinted_table(hint)
        self.host.stop_animating()
        ui.showing_hint = True
        ui.spent_hint_step = 0
        self.host.whisper(self.explain(hint, self.steps()))
        try:
            yield from build(self, target)
        finally:
            ui.showing_hint = False
