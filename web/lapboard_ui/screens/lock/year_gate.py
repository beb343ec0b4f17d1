"""Asks for a year of birth, where there is no code to ask for."""

import time
from collections.abc import Callable

from lapboard.move import small_number, words
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, div, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, text_field

_EARLIEST_BIRTH = 1900
_GROWN_UP_AT = 18
# A device whose clock has been reset must not lock anybody out.
_EARLIEST_TODAY = 2026


class YearGate(Sheet):
    style = "narrow"

    def __init__(self, page: Page, then: Callable[[], None]) -> None:
        super().__init__(page)
        self._then = then
        self._answer = ""

    def title(self) -> str:
        return _("Ask a grown-up")

    def spoken(self) -> str:
        return _("This is for grown-ups. Tap the cross to go back.")

    def body(self) -> Child:
        keeper = picture("emoji:person-beard"), picture("emoji:locked-with-key")
        answer = text_field(
            _("Your year of birth"),
            self._answer,
            act="answer",
            enter="pass-gate",
            note=_("It is not stored."),
            inputmode="numeric",
            maxlength=4,
        )
        return div("gate-picture", keeper), answer

    def actions(self) -> Child:
        return button(_("Open"), "icon:lock-simple-open-fill", act="pass-gate")

    def refusal(self) -> str:
        return _("Only a grown-up's year of birth, with four digits, opens this.")

    def on_answer(self, typed: str) -> None:
        self._answer = typed

    def on_pass_gate(self, arg: str) -> None:
        today = max(_EARLIEST_TODAY, time.gmtime(self.page.timers.clock() / 1000).tm_year)
        born = small_number("".join(words(self._answer))) or 0
        if _EARLIEST_BIRTH <= born <= today - _GROWN_UP_AT:
            self.page.close_sheet()
            self._then()
        else:
            self.page.effects.notice = self.refusal()
            self.page.effects.notice_near = "answer"


class ConfirmDeletion(YearGate):
    def __init__(self, page: Page, question: Callable[[], str], delete: Callable[[], None]) -> None:
        super().__init__(page, delete)
        self._question = question

    def body(self) -> Child:
        return tag("p", self._question()), super().body()

    def actions(self) -> Child:
        return (
            button(_("Delete"), "icon:trash-fill", act="pass-gate", style="danger"),
            button(_("Keep"), "icon:check-bold", act="close", arg="keep", style="go"),
        )

    def refusal(self) -> str:
        return _("Nothing was deleted. It takes a grown-up's year of birth, with four digits.")
