"""What the Coup table says."""

from lapboard.errors import Refusal
from lapboard.games.coup.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.i18n import _
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.speech import Prompt, Speech

from . import advice, middle, pieces, seats, words
from .places import Places
from .turn.reactions import offered_blocks
from .ui_state import (
    UiState,
    giving_in,
    has_ever_peeked,
)


class CoupSpeech(Speech[View, UiState]):
    def prompt(self, scene: Scene[View]) -> Prompt:
        may_block = any(offered_blocks(scene, seat) for seat in words.asked_people(scene))
        all_peeked = all(has_ever_peeked(self.host, seat) for seat in scene.people)
        gives_in = bool(giving_in(scene, self.host))
        return words.prompt(scene, self.ui.aiming, may_block, all_peeked, gives_in)

    def news(self) -> str:
        return middle.news(self.scene) if self.scene.shows.commentary else ""

    def narrate(self, event: Event) -> str | None:
        return words.narrate(event, self.scene)

    def explain_refusal(self, refusal: Refusal) -> str | None:
        text = advice.explain_refusal(refusal)
        return text and Public(text)

    def peeked_cards(self, view: View) -> str:
        held = Places(self.host.notes).face_down(view)
        sentences = [seats.holds(held)] if held else []
        if view.shown and view.turn.seat == view.me:
            owner = _("Shown by {name}", name=self.scene.name(view.turn.target))
            sentences.append(f"{owner}: {pieces.card_name(view.shown)}.")
        return " ".join(sentences)
