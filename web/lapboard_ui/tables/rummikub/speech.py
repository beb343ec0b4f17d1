"""What the Rummikub table says."""

from lapboard.errors import Refusal
from lapboard.games.rummikub.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.i18n import _
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.speech import Prompt, Speech

from . import advice, words
from .ui_state import UiState


class RummikubSpeech(Speech[View, UiState]):
    def prompt(self, scene: Scene[View]) -> Prompt:
        if self.ui.start_draws is not None:
            return Prompt(_("The highest tile starts"))
        return words.prompt(scene, self.ui)

    def spoken_prompt(self, public: Scene[View]) -> str:
        return words.spoken_prompt(public)

    def narrate(self, event: Event) -> str | None:
        # The news would give away who starts.
        return words.narrate(event, self.scene) if self.ui.start_draws is None else None

    def shows_events(self) -> bool:
        return self.ui.recap is not None

    def explain_refusal(self, refusal: Refusal) -> str | None:
        return advice.explain_refusal(refusal)
