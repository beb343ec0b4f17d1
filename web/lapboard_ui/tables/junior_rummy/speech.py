"""What the Junior Rummy table says."""

from lapboard.errors import Refusal
from lapboard.games.junior_rummy.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.i18n import listed
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.speech import Prompt, Speech

from . import advice, knocking, pieces, words
from .ui_state import UiState


class JuniorRummySpeech(Speech[View, UiState]):
    def prompt(self, scene: Scene[View]) -> Prompt:
        return self.curtain_prompt() or words.prompt(scene, self.ui, self.ui.aid)

    def spoken_prompt(self, public: Scene[View]) -> str:
        return words.spoken_prompt(public)

    def curtain_prompt(self) -> Prompt | None:
        is_asking = self.scene.has_secrets and knocking.asked_people(self.scene)
        return words.who_knocks(self.scene) if is_asking else None

    def narrate(self, event: Event) -> str | None:
        return words.narrate(event, self.scene)

    def explain_refusal(self, refusal: Refusal) -> str | None:
        return advice.explain_refusal(refusal.code)

    def peeked_cards(self, view: View) -> str:
        return listed(map(pieces.card_name, sorted(view.hand)))

    def last_words(self) -> str:
        return words.last_words(self.scene)
