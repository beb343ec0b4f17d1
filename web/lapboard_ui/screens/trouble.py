"""What the family sees when something has gone wrong."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lapboard.errors import Refusal
from lapboard_ui.art import picture
from lapboard_ui.html import Child, Html, div, span, tag
from lapboard_ui.i18n import _
from lapboard_ui.screen import Screen, Sheet
from lapboard_ui.screens.confirm import ConfirmDeletion
from lapboard_ui.widgets import button

if TYPE_CHECKING:
    from lapboard_ui.app import App


def calm_screen(title: str, text: str, *actions: Child) -> Html:
    return tag(
        "main",
        picture("emoji:teddy-bear", "calm-picture"),
        tag("h1", title),
        tag("p", text),
        div("calm-actions", actions),
        cls="calm",
        id="calm",
    )


def storage_trouble() -> str:
    return _("This device is not saving your games. Export them to keep them.")


def export_trouble() -> str:
    return _("The file could not be shared. Please try again.")


def storage_warning() -> Html:
    text = storage_trouble()
    export = button(_("Export"), "icon:export-bold", act="export-everything")
    warning = picture("icon:warning-fill")
    return div(
        "storage-warning", warning, span("", text), export, role="alert", id="storage-warning"
    )


def file_trouble(refusal: Refusal) -> Child:
    """Why a save or backup can't be read, and the engine's exact words for whoever can mend it."""
    if refusal.code in ("newer-version", "unknown-game"):
        reason = _("It comes from a newer Lapboard. Update this one, and it will open.")
    else:
        reason = _("It is damaged, too large, or not from Lapboard.")
    return tag("p", reason), tag("p", str(refusal), cls="note", lang="en", id="cause")


class _WayBack(Screen):
    def __init__(self, app: App, save_id: str | None) -> None:
        super().__init__(app)
        self._save_id = save_id

    def buttons(self, label: str) -> Child:
        shelf = button(_("Shelf"), "icon:house-fill", act="shelf")
        if self._save_id is None:
            return shelf
        return shelf, button(label, "icon:play-fill", act="resume", look="go big", guard=True)

    def on_resume(self, arg: str) -> None:
        if self._save_id and self.app.library.text_of(self._save_id):
            self.app.resume(self._save_id)
        else:
            self.app.show_shelf()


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
    look = "narrow"

    def __init__(self, app: App, save_id: str, refusal: Refusal) -> None:
        super().__init__(app)
        self._save_id = save_id
        self._refusal = refusal

    def title(self) -> str:
        return _("A game that can't be opened")

    def body(self) -> Child:
        kept = _("It has been set aside exactly as it was. Your other games are fine.")
        return file_trouble(self._refusal), tag("p", kept)

    def actions(self) -> Child:
        return (
            button(_("Delete"), "icon:trash-fill", act="delete", look="danger"),
            button(_("Export"), "icon:export-bold", act="export"),
        )

    def on_export(self, arg: str) -> None:
        text = self.app.library.text_of(self._save_id) or ""
        self.app.device.share("lapboard-set-aside.json", text)

    def on_delete(self, arg: str) -> None:
        app = self.app
        app.close_sheet()

        def question() -> str:
            return _("Delete the game that can't be opened?")

        app.open_sheet(ConfirmDeletion(app, question, lambda: app.library.delete(self._save_id)))
