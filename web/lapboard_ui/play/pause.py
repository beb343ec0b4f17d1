"""The pause menu."""

from itertools import islice

from lapboard.save import Save
from lapboard_ui.art import avatar
from lapboard_ui.html import Child, Html, div, span, tag
from lapboard_ui.i18n import N_, _
from lapboard_ui.play.session import Session
from lapboard_ui.screen import Sheet
from lapboard_ui.screens.option_fields import preference_switches
from lapboard_ui.screens.rules import Rules
from lapboard_ui.tables import find_box
from lapboard_ui.widgets import button, switch

_LOG_LINES = 80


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

    def on_toggle(self, name: str) -> None:
        self.app.settings.toggle(name)

    def on_rules(self, arg: str) -> None:
        self.app.open_sheet(Rules(self.app, self._session.game_id))

    def on_log(self, arg: str) -> None:
        self._session.open_sheet(N_("What happened"), lambda: move_log(self._session))

    def on_settings(self, arg: str) -> None:
        from lapboard_ui.screens.settings import SettingsSheet

        self.app.open_sheet(SettingsSheet(self.app))

    def on_export(self, arg: str) -> None:
        from lapboard_ui.screens.transfer import export_game

        export_game(self.app, self._save)


def move_log(session: Session) -> Html:
    """The latest public events, newest first."""
    told = ((event, session.table.narrate(event)) for event in reversed(session.scene.view.log))
    lines = [
        tag("li", event.seat is not None and avatar(session.seats[event.seat]), span("", text))
        for event, text in islice(((event, text) for event, text in told if text), _LOG_LINES)
    ]
    return tag("ol", lines, cls="move-log") if lines else tag("p", _("Nothing yet."))
