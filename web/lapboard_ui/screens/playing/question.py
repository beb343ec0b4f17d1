"""A question before something is done to a game in progress."""

from collections.abc import Callable

from lapboard_ui.kit.html import Child, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button


class Question(Sheet):
    """`words` gives the title, then the paragraphs. The green button changes nothing."""

    style = "narrow"

    def __init__(self, page: Page, words: Callable[[], list[str]], yes: Callable[[], None]) -> None:
        super().__init__(page)
        self._words = words
        self._yes = yes

    def title(self) -> str:
        return self._words()[0]

    def body(self) -> Child:
        return [tag("p", paragraph) for paragraph in self._words()[1:]]

    def actions(self) -> Child:
        return (
            button(_("Yes"), "icon:check-bold", act="yes", guard=True),
            button(_("No"), "icon:x-bold", act="close", arg="no", style="go"),
        )

    def on_yes(self, arg: str) -> None:
        self.page.close_sheet()
        self._yes()
