"""From a line-up to a dealt game, by way of the question of who starts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lapboard.match import Match
from lapboard.record import Record
from lapboard.save import Save
from lapboard_ui.art import avatar, name_of, picture
from lapboard_ui.box import FirstQuestion
from lapboard_ui.html import Html, div, span, tag
from lapboard_ui.i18n import _
from lapboard_ui.lineup import Lineup, last_winner
from lapboard_ui.play.saved_game import open_game
from lapboard_ui.screen import Screen
from lapboard_ui.tables import find_box
from lapboard_ui.widgets import button, control

if TYPE_CHECKING:
    from lapboard_ui.app import App


def start_game(app: App, game_id: str, lineup: Lineup) -> None:
    box = find_box(game_id)
    if box.first_question:
        app.show(WhoStarts(app, game_id, lineup, box.first_question))
    else:
        first = last_winner(app, game_id, lineup.seats) if box.winner_starts else None
        _deal(app, game_id, lineup, first)


def _deal(app: App, game_id: str, lineup: Lineup, first: int | None) -> None:
    seats = tuple(lineup.seats)
    record = Record(game_id, len(seats), lineup.options, app.device.random_number(), first)
    now = int(app.device.clock())
    save = Save(app.new_id(), Match(record).record, seats, now, open_hands=lineup.open_hands)
    app.library.keep(save)
    app.settings.change(f"played-{game_id}", True)
    # Some browsers put the question to the user.
    if not app.settings.flag("asked-to-persist"):
        app.settings.change("asked-to-persist", True)
        app.device.request("persist")
    app.show(open_game(app, save))


class WhoStarts(Screen):
    def __init__(self, app: App, game_id: str, lineup: Lineup, question: FirstQuestion) -> None:
        super().__init__(app)
        self._game_id = game_id
        self._lineup = lineup
        self._question = question

    def enter(self) -> None:
        child = any(seat.help == "full" for seat in self._lineup.seats)
        self.app.say(_(self._question.text), child)

    def render(self) -> Html:
        seats = [
            control("starter", avatar(seat), span("name", name_of(seat)), act="first", arg=number)
            for number, seat in enumerate(self._lineup.seats)
        ]
        dice = control(
            "starter",
            span("avatar tint-4", picture("emoji:game-die")),
            span("name", _("Pick for us")),
            act="roll",
        )
        return tag(
            "main",
            button(_("Back"), "icon:arrow-left-bold", act="escape", look="round back"),
            picture(self._question.picture, "question-picture"),
            tag("h1", _(self._question.text)),
            div("starters", seats, dice),
            cls=f"who-starts game-{self._game_id}",
            id="who-starts",
        )

    def on_first(self, seat: str) -> None:
        _deal(self.app, self._game_id, self._lineup, int(seat))

    def on_roll(self, arg: str) -> None:
        seat = self.app.device.random_number() % len(self._lineup.seats)
        _deal(self.app, self._game_id, self._lineup, seat)

    def on_escape(self, arg: str) -> None:
        self.app.show_setup(self._game_id)
