"""A sheet lies over the screen."""

from abc import ABC, abstractmethod

from lapboard_ui.kit.html import Child, Html, div, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.screen import Screen
from lapboard_ui.kit.widgets import button


class Sheet(Screen, ABC):
    style = ""
    way_back: str | None = "close"

    def __init__(self, page: Page) -> None:
        self.page = page

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def body(self) -> Child: ...

    def actions(self) -> Child:
        return None

    def render(self) -> Html:
        heading = tag("h2", self.title(), id="sheet-title")
        close = button(_("Close"), "icon:x-bold", act="close", style="round quiet")
        actions = self.actions()
        dialog = div(
            f"sheet {self.style}",
            div("sheet-head", heading, close),
            div("sheet-body", self.body(), tabindex=0, role="group", aria_labelledby="sheet-title"),
            div("sheet-actions", actions) if actions else None,
            role="dialog",
            aria_modal=True,
            aria_labelledby="sheet-title",
        )
        return div("backdrop", dialog, id=f"sheet-{type(self).__name__}")

    def on_close(self, arg: str) -> None:
        self.page.close_sheet()

    def on_escape(self, arg: str) -> None:
        self.on_close(arg)
