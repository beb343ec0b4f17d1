"""What the family sees when something has gone wrong."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lapboard.errors import Refusal
from lapboard_ui.art import picture
from lapboard_ui.html import Child, Html, div, span, tag
from lapboard_ui.i18n import _
from lapboard_ui.screen import Screen, Sheet
from lapboard_ui.screens.causes import file_trouble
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


def export_trouble() -> str:
    return _("The file could not be shared. Please try again.")


def storage_warning(app: App) -> Html:
    text = _("This device is not saving your games. Export them to keep them.")
    may_help = app.library.can_make_room(app.screen.open_save)
    return div(
        "storage-warning",
        picture("icon:warning-fill"),
        span("", text),
        may_help and button(_("Make room"), "icon:trash-fill", act="make-room", look="round"),
        button(_("Export"), "icon:export-bold", act="export-everything"),
        role="alert",
        id="storage-warning",
    )


def ask_to_make_room(app: App) -> None:
    def question() -> str:
        return _("Delete the oldest finished games until there is room? Their wins stay counted.")

    sparing = app.screen.open_save
    app.open_sheet(ConfirmDeletion(app, question, lambda: app.library.make_room(sparing)))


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
