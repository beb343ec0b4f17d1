"""What can be done with an unfinished game, besides playing on."""

from lapboard.files.save import Save
from lapboard_ui.kit.art import name_of
from lapboard_ui.kit.html import Child, div, span
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button
from lapboard_ui.screens.boxes import age_of
from lapboard_ui.screens.routes import Routes
from lapboard_ui.storage.household import Household
from lapboard_ui.tables import find_box


class TicketMenu(Sheet):
    style = "narrow"

    def __init__(self, page: Page, go: Routes, home: Household, save: Save) -> None:
        super().__init__(page)
        self._go = go
        self._home = home
        self._save = save

    def title(self) -> str:
        return _(find_box(self._save.record.game).title)

    def body(self) -> Child:
        menu = div(
            "menu",
            button(_("Export this game"), "icon:export-bold", act="export"),
            button(_("Delete"), "icon:trash-fill", act="delete", style="danger"),
        )
        age = age_of(self._save, self.page.timers.clock())
        return span("note", f"{self._names()} · {age}"), menu

    def on_export(self, arg: str) -> None:
        self._go.export(self._save)

    def on_delete(self, arg: str) -> None:
        def question() -> str:
            return _(
                "Delete the game of {game} with {names}? Settings can bring it back for 30 days.",
                game=self.title(),
                names=self._names(),
            )

        self.page.close_sheet()
        self._go.lock.confirm_deletion(
            question, lambda: self._home.deleted_games.delete(self._save.id)
        )

    def _names(self) -> str:
        return listed(map(name_of, self._save.seats))
