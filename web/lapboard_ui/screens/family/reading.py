"""Asking a new person, in pictures, whether they can read."""

from collections.abc import Callable

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import control


def answers() -> dict[str, str]:
    """By the help that goes with each."""
    return {"full": _("Can't read yet"), "some": _("Can read")}


def answer_picture(level: str) -> Html:
    listening = picture("emoji:speaker-high-volume", "small"), picture("emoji:ear")
    reading = picture("emoji:input-latin-letters", "small"), picture("emoji:open-book")
    return span("answer-picture", listening if level == "full" else reading)


class ReadingQuestion(Sheet):
    style = "narrow"
    way_back = "reading-full"

    def __init__(self, page: Page, answered: Callable[[str], None]) -> None:
        super().__init__(page)
        self._answered = answered

    def title(self) -> str:
        return _("Can you read?")

    def body(self) -> Child:
        cards = [
            control(
                "seat-card", answer_picture(level), span("label", label), act="reading", arg=level
            )
            for level, label in answers().items()
        ]
        return div("reading-answers", cards)

    def spoken(self) -> str:
        return _("Can you read? Then tap the book. If not yet, tap the ear.")

    def on_reading(self, level: str) -> None:
        self.page.close_sheet()
        self._answered(level)
