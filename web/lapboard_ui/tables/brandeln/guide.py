"""Hints at Brandeln, and where the pointing hand goes."""

from lapboard.games.brandeln.rules.view import View
from lapboard.move import Move
from lapboard.slices import Thinking
from lapboard.thinking import Hint
from lapboard_ui.kit.widgets import control_id
from lapboard_ui.play.tabletop.guide import Guide

from . import advice
from .middle import call_id
from .ui_state import UiState


class BrandelnGuide(Guide[View, UiState]):
    def explain(self, hint: Hint | None, step: int) -> str:
        return advice.explain_hint(hint, self.scene.view)

    def point_towards(self, move: Move) -> str | None:
        if self.ui.trick_stays or self.ui.packets is not None:
            return None
        match move.verb:
            case "play":
                is_picked = self.ui.picked == move.args[0]
                return "play-card" if is_picked else control_id("card", move.args[0])
            case "trump":
                return control_id("trump", move.args[0])
            case "next":
                return "next"
        return call_id(move)

    def study(self, best: Thinking[Hint | None]) -> Thinking[None]:
        scene = self.scene
        self.ui.promising, self.ui.may_claim = (), False
        if scene.shows.shortcuts and scene.viewer == scene.view.deal.declarer:
            yield
            from lapboard.games.brandeln.help.claim import sure_card

            self.ui.may_claim = len(scene.view.hand) > 1 and sure_card(scene.view) is not None
        if scene.help == "full":
            from lapboard.games.brandeln.help.aids import worth_a_look

            # A lesson teaches the rule of thumb, and has no hints to contradict it.
            agrees_with = (yield from best) if scene.shows.hints else None
            self.ui.promising = worth_a_look(scene.view, agrees_with)
