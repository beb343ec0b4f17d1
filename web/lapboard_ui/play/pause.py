"""The pause menu."""

from lapboard.save import Save
from lapboard_ui.html import Child, div
from lapboard_ui.i18n import _
from lapboard_ui.play.move_log import open_move_log
from lapboard_ui.play.session import Session
from lapboard_ui.screen import Sheet
from lapboard_ui.screens.option_fields import preference_switches
from lapboard_ui.screens.rules import Rules
from lapboard_ui.tables import find_box
from lapboard_ui.widgets import button, switch


class Pause(Sheet):
    look = "narrow"

    def __init__(self, session: Session, save: Save) -> None:
        super().__init__(session.app)
        self._session = session
        self._save = save

    def title(self) -> str:
        return _("Paused")

    def body(self) -> Child:
        settings = self.app.settings
        menu = div(
            "menu",
            button(_("Rules"), "icon:book-open-fill", act="rules", arg="paused"),
            button(_("What happened"), "icon:scroll-fill", act="log"),
            button(_("Settings"), "icon:gear-fill", act="settings"),
            button(_("Export this game"), "icon:export-bold", act="export"),
        )
        return (
            menu,
            switch(_("Sound"), not settings.flag("muted"), act="toggle", arg="muted"),
            preference_switches(find_box(self._session.game_id), settings),
        )

    def actions(self) -> Child:
        return (
            button(_("Shelf"), "icon:house-fill", act="shelf"),
            button(_("Play on"), "icon:play-fill", act="play-on", look="go big", data_focus=True),
        )

    def on_play_on(self, arg: str) -> None:
        self.app.close_sheet()

    def on_back(self, arg: str) -> None:
        self.app.show_shelf()

    def on_toggle(self, name: str) -> None:
        self.app.settings.toggle(name)

    def on_rules(self, arg: str) -> None:
        self.app.open_sheet(Rules(self.app, self._session.game_id))

    def on_log(self, arg: str) -> None:
        open_move_log(self._session)

    def on_settings(self, arg: str) -> None:
        from lapboard_ui.screens.settings import SettingsSheet

        self.app.open_sheet(SettingsSheet(self.app))

    def on_export(self, arg: str) -> None:
        from lapboard_ui.screens.transfer import export_game

        export_game(self.app, self._save)
