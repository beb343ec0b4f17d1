"""The pause menu."""

from lapboard_ui.kit.html import Child, div
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, switch
from lapboard_ui.play.modes.saved_game import SavedGame
from lapboard_ui.screens.option_fields import preference_switches, rules_in_force
from lapboard_ui.screens.playing.move_log import open_move_log
from lapboard_ui.screens.playing.players import Players
from lapboard_ui.screens.playing.question import Question
from lapboard_ui.screens.routes import Routes
from lapboard_ui.screens.rules import Rules
from lapboard_ui.screens.uncounted import marks_note
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.settings import LOCK
from lapboard_ui.tables import find_box


class Pause(Sheet):
    style = "narrow"

    def __init__(self, go: Routes, game: SavedGame, family: Family) -> None:
        super().__init__(game.venue.page)
        self._go = go
        self._game = game
        self._family = family
        self._session = game.session
        self._settings = game.venue.settings

    def title(self) -> str:
        return _("Paused")

    def only_goes_on(self) -> bool:
        return self.page.screen.has_child()

    def spoken(self) -> str:
        return _("Tap the green button to play.")

    def body(self) -> Child:
        settings = self._settings
        menu = div(
            "menu",
            button(_("Rules"), "icon:book-open-fill", act="rules", arg="paused"),
            button(_("What happened"), "icon:scroll-fill", act="log"),
            self._change_buttons(),
            button(_("Settings"), "icon:gear-fill", act="settings"),
            button(_("Export this game"), "icon:export-bold", act="export"),
        )
        if settings.flag(LOCK):
            return self._in_force(), menu
        return (
            self._in_force(),
            menu,
            switch(_("Sound"), not settings.flag("muted"), act="toggle", arg="muted"),
            preference_switches(find_box(self._session.game.id), settings),
        )

    def actions(self) -> Child:
        return (
            button(_("Shelf"), "icon:house-fill", act="shelf"),
            button(_("Play on"), "icon:play-fill", act="play-on", style="go big", data_focus=True),
        )

    def on_play_on(self, arg: str) -> None:
        self.page.close_sheet()

    def on_shelf(self, arg: str) -> None:
        self._go.shelf()

    on_back = on_shelf

    def on_toggle(self, name: str) -> None:
        self._settings.toggle(name)

    def on_rules(self, arg: str) -> None:
        self.page.open_sheet(Rules(self.page, self._session.game.id, self._session.options))

    def on_log(self, arg: str) -> None:
        open_move_log(self._session)

    def on_change_players(self, arg: str) -> None:
        self.page.open_sheet(Players(self._go, self._game, self._family))

    def on_start_again(self, arg: str) -> None:
        def words() -> list[str]:
            return [
                _("Start again?"),
                _("This game is thrown away. The new one does not count in the family's records."),
            ]

        question = Question(self.page, words, lambda: self._go.start_again(self._game.save))
        self._go.lock.open_sheet(question)

    def on_settings(self, arg: str) -> None:
        self._go.settings()

    def on_export(self, arg: str) -> None:
        self._go.export(self._game.save)

    def _change_buttons(self) -> Child:
        return not self._game.save.finished and (
            button(_("Players"), "icon:users-three-fill", act="change-players"),
            button(_("Start again"), "icon:arrow-counter-clockwise-bold", act="start-again"),
        )

    def _in_force(self) -> Child:
        save = self._game.save
        rules = rules_in_force(save.record.game, save.record.options, save.seats, save.open_hands)
        return rules, marks_note(save.marks)
