"""Warnings, and the calm screens after a fault."""

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.device import Device
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.screens.trouble.causes import file_trouble
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.library import Unreadable


def calm_screen(title: str, text: str, *actions: Child) -> Html:
    return tag(
        "main",
        picture("emoji:teddy-bear", "calm-picture"),
        tag("h1", title),
        tag("p", text),
        div("calm-actions", actions),
        cls="calm-screen",
        id="calm",
    )


def export_trouble() -> str:
    return _("The file could not be shared. Please try again.")


def storage_warning(may_make_room: bool) -> Html:
    text = _("This device is not saving your games. Export them to keep them.")
    return div(
        "storage-warning",
        picture("icon:warning-fill"),
        span("", text),
        may_make_room and button(_("Make room"), "icon:trash-fill", act="make-room", style="round"),
        button(_("Export"), "icon:export-bold", act="export-everything"),
        role="alert",
        id="storage-warning",
    )


def room_question() -> str:
    return _(
        "Erase deleted games, and then the moves of the oldest finished ones, until there is room? "
        "This can't be undone. The album and the wins stay."
    )


class _WayBack(FullScreen):
    way_back = "shelf"

    def __init__(self, page: Page, go: Routes, save_id: str | None) -> None:
        super().__init__(page, go)
        self._save_id = save_id

    def buttons(self, label: str) -> Child:
        shelf = button(_("Shelf"), "icon:house-fill", act="shelf")
        if self._save_id is None:
            return shelf
        return shelf, button(
            label, "icon:play-fill", act="resume", style="go big", guard=True, data_focus=True
        )

    def on_resume(self, arg: str) -> None:
        self.go.resume(self._save_id or "")


class Crashed(_WayBack):
    def render(self) -> Html:
        text = _("Your games are saved up to the last move.")
        return calm_screen(_("Oops, something slipped"), text, self.buttons(_("Back to the game")))


class PlayedElsewhere(_WayBack):
    def render(self) -> Html:
        title = _("This game went on in another tab")
        text = _("Nothing is lost. You can carry on from its latest move.")
        return calm_screen(title, text, self.buttons(_("Carry on here")))


class UnreadableSave(Sheet):
    style = "narrow"

    def __init__(
        self,
        page: Page,
        go: Routes,
        entry: Unreadable,
        home: Household,
        device: Device,
    ) -> None:
        super().__init__(page)
        self._go = go
        self._entry = entry
        self._home = home
        self._device = device

    def title(self) -> str:
        return _("A game that can't be opened")

    def body(self) -> Child:
        kept = _("It has been set aside exactly as it was. Your other games are fine.")
        return file_trouble(self._entry.refusal), tag("p", kept)

    def actions(self) -> Child:
        return (
            button(_("Delete"), "icon:trash-fill", act="delete", style="danger"),
            button(_("Export"), "icon:export-bold", act="export"),
        )

    def on_export(self, arg: str) -> None:
        text = self._home.library.text_of(self._entry.id) or ""
        parts = [self._device.file_part(text)]
        self._go.lock.pass_then(lambda: self._device.share("lapboard-set-aside.json", parts))

    def on_delete(self, arg: str) -> None:
        self.page.close_sheet()
        self._go.lock.confirm_deletion(
            lambda: _("Delete the game that can't be opened?"),
            lambda: self._home.deleted_games.delete(self._entry.id),
        )
