"""Deleting asks for a sum that a small child won't get right by accident."""

from collections.abc import Callable

from lapboard.move import small_number, words
from lapboard_ui.kit.html import Child, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button


class ConfirmDeletion(Sheet):
    look = "narrow"

    def __init__(
        self, page: Page, question: Callable[[], str], delete: Callable[[], None], number: int
    ) -> None:
        super().__init__(page)
        self._question = question
        self._delete = delete
        self._factors = (6 + number % 4, 3 + number // 4 % 5)
        self._answer = ""

    def title(self) -> str:
        return _("Ask a grown-up")

    def body(self) -> Child:
        first, second = self._factors
        answer = tag(
            "input",
            id="answer",
            type="text",
            inputmode="numeric",
            maxlength=3,
            autocomplete="off",
            value=self._answer,
            data_input="answer",
            data_enter="delete-for-good",
        )
        sum_text = _("To delete, type the answer: {a} × {b}", a=first, b=second)
        return (
            tag("p", self._question()),
            tag("label", span("field-label", sum_text, id="sum"), answer, cls="field"),
        )

    def actions(self) -> Child:
        return (
            button(_("Delete"), "icon:trash-fill", act="delete-for-good", look="danger"),
            button(_("Keep"), "icon:check-bold", act="close", arg="keep", look="go"),
        )

    def on_answer(self, typed: str) -> None:
        self._answer = typed

    def on_delete_for_good(self, arg: str) -> None:
        first, second = self._factors
        if small_number("".join(words(self._answer))) != first * second:
            self.page.effects.notice = _("That is not the answer. Nothing was deleted.")
            self.page.effects.notice_near = "answer"
            return
        self.page.close_sheet()
        self._delete()
