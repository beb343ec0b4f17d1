"""Asking a new person, in pictures, whether they can read."""

from collections.abc import Callable

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import control


def reading_answers(act: str) -> Html:
    """Each sends `act` with the help that goes with it."""
    listening = picture("emoji:speaker-high-volume", "small"), picture("emoji:ear")
    reading = picture("emoji:input-latin-letters", "small"), picture("emoji:open-book")
    answers = [
        control(
            "seat-card",
            span("answer-picture", pictures),
            span("label", label),
            act=act,
            arg=level,
        )
        for level, pictures, label in (
            ("full", listening, _("Not yet")),
            ("some", reading, _("I can read")),
        )
    ]
    return div("reading-answers", answers, role="group", aria_label=_("Can you read?"))


def spoken_question() -> str:
    return _("Can you read? Then tap the book. If not yet, tap the ear.")


class ReadingQuestion(Sheet):
    style = "narrow"
    way_back = "reading-full"

    def __init__(self, page: Page, answered: Callable[[str], None]) -> None:
        super().__init__(page)
        self._answered = answered

    def title(self) -> str:
        return _("Can you read?")

    def body(self) -> Child:
        return reading_answers("reading")

    def spoken(self) -> str:
        return spoken_question()

    def on_reading(self, level: str) -> None:
        self.page.close_sheet()
        self._answered(level)
