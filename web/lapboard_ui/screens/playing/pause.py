"""The pause menu."""

from lapboard.files.history import Entry
from lapboard_ui.kit.html import Child, div
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, green_button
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
        return _(find_box(self._session.game.id).title) if self._session.is_over else _("Paused")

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
        )
        box = find_box(self._session.game.id)
        return (
            self._in_force(),
            menu,
            not settings.flag(LOCK) and preference_switches(box, settings),
        )

    def actions(self) -> Child:
        if self._session.is_over:
            return green_button(_("Back"), "icon:arrow-left-bold", "play-on")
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

    def on_same_deal(self, arg: str) -> None:
        self._go.same_deal(self._game.save)

    def on_picture(self, arg: str) -> None:
        save, awards = self._game.save, self._game.awards
        entry = awards.entry if awards else Entry.of(save)
        self._go.share_picture(entry._replace(seats=save.seats))

    def _change_buttons(self) -> Child:
        if self._game.save.finished:
            return (
                button(_("Share as a picture"), "icon:image-fill", act="picture"),
                self._game.may_be_played_again
                and button(_("Same deal"), "icon:cards-fill", act="same-deal"),
            )
        return (
            button(_("Players"), "icon:users-three-fill", act="change-players"),
            button(_("Start again"), "icon:arrow-counter-clockwise-bold", act="start-again"),
        )

    def _in_force(self) -> Child:
        save = self._game.save
        rules = rules_in_force(save.record.game, save.record.options, save.seats, save.open_hands)
        return rules, marks_note(save.marks)
