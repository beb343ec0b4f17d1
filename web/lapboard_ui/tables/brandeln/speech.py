"""What the Brandeln table says."""

from lapboard.errors import Refusal
from lapboard.games.brandeln.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.i18n import _
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.speech import Prompt, Speech

from . import advice, words
from .ui_state import UiState


class BrandelnSpeech(Speech[View, UiState]):
    def prompt(self, scene: Scene[View]) -> Prompt:
        deal = scene.view.deal
        if self.ui.packets is not None:
            return Prompt(words.narrate(Event("deal", deal.dealer), scene) or "", deal.dealer)
        if self.ui.trick_stays:
            winner = deal.finished[-1].winner
            return Prompt(_("{name} wins the trick.", name=scene.name(winner)), winner)
        if scene.more_to_come:
            name = scene.name(deal.declarer)
            return Prompt(Public(_("{name} claims the rest.", name=name)), deal.declarer)
        return words.prompt(scene, self.host)

    def narrate(self, event: Event) -> str | None:
        return words.narrate(event, self.scene)

    def explain_refusal(self, refusal: Refusal) -> str | None:
        return advice.explain_refusal(refusal)
