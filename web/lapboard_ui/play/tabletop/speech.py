"""What a table says."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.log import Event
from lapboard_ui.kit.html import Child
from lapboard_ui.kit.i18n import _
from lapboard_ui.play.tabletop.part import Part, U, V
from lapboard_ui.play.tabletop.scene import Scene


class Prompt(NamedTuple):
    """What to do now."""

    text: str
    seat: int | None = None
    pictures: Child = None
    aloud: str = ""
    """Public words that only the voice adds."""


class Speech(Part[V, U], ABC):
    @abstractmethod
    def prompt(self, scene: Scene[V]) -> Prompt: ...

    @abstractmethod
    def narrate(self, event: Event) -> str | None:
        """A public event as a sentence in the present tense, naming its player."""

    def spoken_prompt(self, public: Scene[V]) -> str:
        """What the voice says while a secret hand is open. It draws on the public scene alone."""
        return self.prompt(public).text

    def curtain_prompt(self) -> Prompt | None:
        """What the table asks before the device is passed on."""
        return None

    def news(self) -> str:
        """The latest events, if the table itself shows them."""
        return ""

    def shows_events(self) -> bool:
        """While the table does, the bar leaves them out."""
        return bool(self.news())

    def explain_refusal(self, refusal: Refusal) -> str | None:
        """In a child's words, naming no hidden card. None gives a general sentence."""
        return None

    def peeked_cards(self, view: V) -> str:
        """For a screen reader."""
        return ""

    def last_words(self) -> str:
        """What the voice adds to the winners' names."""
        return ""

    def refuse(self, refusal: Refusal, near: str | None = None) -> None:
        is_early = refusal.code == "not-your-turn"
        general = self.scene.why_wait() if is_early else _("That can't be done right now.")
        self.host.refuse(self.explain_refusal(refusal) or general, near)
