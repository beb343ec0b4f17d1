"""Changing who plays, and how well, in the middle of a game."""

from lapboard.files.save import Seat
from lapboard.seats import LEVELS
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import Choice, button, choice_row
from lapboard_ui.play.modes.saved_game import SavedGame
from lapboard_ui.screens.family.person import HELP_TEXTS
from lapboard_ui.screens.playing.question import Question
from lapboard_ui.screens.routes import Routes
from lapboard_ui.screens.setup.seat_picker import LEVEL_NAMES
from lapboard_ui.screens.uncounted import HELP_CHANGED, LEVEL_CHANGED
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.rivals import computer_seat, is_stand_in


class Players(Sheet):
    def __init__(self, go: Routes, game: SavedGame, family: Family) -> None:
        super().__init__(game.venue.page)
        self._go = go
        self._game = game
        self._family = family

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return self._game.save.seats

    def title(self) -> str:
        return _("Players")

    def body(self) -> Child:
        rows = [_row(number, seat) for number, seat in enumerate(self._seats)]
        warning = _("After a change, this game does not count in the family's records.")
        return span("note", warning), tag("ul", rows, cls="rows players-rows")

    def on_level(self, arg: str) -> None:
        number, level = arg.split(" ")
        seat = self._seats[int(number)]
        if level != seat.level:
            rival = (
                seat._replace(level=level)
                if is_stand_in(seat)
                else computer_seat(self._seats, level)
            )
            self._game.reseat(int(number), rival, LEVEL_CHANGED)

    def on_help(self, arg: str) -> None:
        number, level = arg.split(" ")
        seat = self._seats[int(number)]

        def change() -> None:
            self._family.give_help(seat.person, level)
            self._game.reseat(int(number), seat._replace(help=level), HELP_CHANGED)

        if level != seat.help:
            self._go.lock.pass_then(change)

    def on_take_over(self, arg: str) -> None:
        number, scene = int(arg), self._game.scene
        if scene.people == (number,):
            self.page.effects.notice = _("One of the players must be a person.")
            return
        level = "easy" if self._seats[number].help == "full" else "fair"

        def words() -> list[str]:
            return [
                _("Let the computer play for {name}?", name=scene.name(number)),
                _("The seat can be given back at any time."),
            ]

        question = Question(self.page, words, lambda: self._hand_over(number, level))
        self._go.lock.open_sheet(question)

    def on_give_back(self, number: str) -> None:
        self._go.lock.pass_then(lambda: self._hand_over(int(number), None))

    def _hand_over(self, number: int, level: str | None) -> None:
        """Who may see what depends on the number of people, so the game is opened afresh."""
        self._game.hand_over(number, level)
        self._go.resume(self._game.save.id)


def _row(number: int, seat: Seat) -> Html:
    name = name_of(seat)
    if seat.level is None:
        offered = [
            Choice(f"{number} {level}", _(text.label), picture(text.icon))
            for level, text in HELP_TEXTS.items()
        ]
        choices = choice_row(name, offered, act="help", chosen=f"{number} {seat.help}")
    else:
        offered = [Choice(f"{number} {level}", _(LEVEL_NAMES[level])) for level in LEVELS]
        choices = choice_row(name, offered, act="level", chosen=f"{number} {seat.level}")
    who = div("row-words", span("name", name))
    return tag("li", avatar(seat), who, _hand_over_button(number, seat), choices)


def _hand_over_button(number: int, seat: Seat) -> Child:
    if seat.level is None:
        return button(_("Computer takes over"), "icon:cpu-fill", act="take-over", arg=number)
    return is_stand_in(seat) and button(
        _("Give the seat back"), "icon:user-fill", act="give-back", arg=number, style="go"
    )
