"""A screen fills the page. A sheet lies over it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from lapboard_ui.html import Child, Html, div, tag
from lapboard_ui.i18n import _
from lapboard_ui.table import Drop
from lapboard_ui.widgets import button

if TYPE_CHECKING:
    from lapboard_ui.app import App


class Screen(ABC):
    """A tap on `act="some-thing"` calls `on_some_thing(arg)`."""

    open_save: str | None = None
    """The game or lesson to come back to after a reload."""
    anytime_acts: tuple[str, ...] = ()
    """These count even if the moment has changed under the finger."""

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def render(self) -> Html: ...

    def handle(self, act: str, arg: str) -> None:
        call_handler(self, act, arg)

    def moment(self) -> str:
        """A gesture is dropped if this changes between its start and its end."""
        return ""

    def pointer(self) -> str | None:
        """The id of the element that the pointing hand shows."""
        return None

    def dropped(self, drop: Drop) -> None:
        return

    def enter(self) -> None:
        return

    def leave(self) -> None:
        return

    def conceal(self) -> None:
        """The app has gone to the background."""
        return

    def storage_changed(self) -> None:
        """Another tab has written something."""
        return

    def uncovered(self) -> None:
        """The last sheet over this screen has closed."""
        return

    def on_shelf(self, arg: str) -> None:
        self.app.show_shelf()

    def on_escape(self, arg: str) -> None:
        self.app.show_shelf()

    def on_back(self, arg: str) -> None:
        """The device's Back button or swipe."""
        self.on_escape(arg)


class Sheet(Screen):
    look = ""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def body(self) -> Child: ...

    def actions(self) -> Child:
        return None

    def render(self) -> Html:
        heading = tag("h2", self.title(), id="sheet-title")
        close = button(_("Close"), "icon:x-bold", act="close", look="round quiet")
        actions = self.actions()
        dialog = div(
            f"sheet {self.look}",
            div("sheet-head", heading, close),
            div("sheet-body", self.body(), tabindex=0, role="group", aria_labelledby="sheet-title"),
            div("sheet-actions", actions) if actions else None,
            role="dialog",
            aria_modal=True,
            aria_labelledby="sheet-title",
        )
        return div("backdrop", dialog, id=f"sheet-{type(self).__name__}")

    def on_close(self, arg: str) -> None:
        self.app.close_sheet()

    def on_escape(self, arg: str) -> None:
        self.on_close(arg)


def call_handler(owner: object, act: str, arg: str) -> bool:
    handler = getattr(owner, "on_" + act.replace("-", "_"), None)
    if handler:
        handler(arg)
    return handler is not None
