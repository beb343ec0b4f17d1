"""From a line-up to a dealt game, by way of the question of who starts."""

from dataclasses import replace
from typing import NamedTuple

from lapboard.files.record import Record
from lapboard.files.result import NIGHT_NOTE
from lapboard.files.save import SAME_DEAL, Save
from lapboard.games import find_game
from lapboard.options import read_options
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.device import Device
from lapboard_ui.kit.html import Html, div, span, tag
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.widgets import back_button, control
from lapboard_ui.play.tabletop.box import FirstQuestion
from lapboard_ui.play.tabletop.notes import lasting
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.screens.settings.installing import SafariTabWarning
from lapboard_ui.screens.uncounted import STARTED_AGAIN
from lapboard_ui.storage.family import has_child
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.rivals import computer_seat
from lapboard_ui.storage.settings import ASKED_TO_PERSIST, WARNED_OF_TAB
from lapboard_ui.tables import find_box


def lineup_of(save: Save) -> Lineup:
    options = read_options(find_game(save.record.game).options, save.record.options)
    return Lineup(list(save.seats), options, save.open_hands, lasting(save.notes))


class Starting(NamedTuple):
    page: Page
    go: Routes
    device: Device
    home: Household

    def begin(self, game_id: str, lineup: Lineup) -> None:
        last_winner = self.home.figures().last_winner(game_id, lineup.seats)
        box = find_box(game_id)
        if box.first_question is None or self._has_lost_somebody(lineup):
            self.deal(game_id, lineup, last_winner if box.winner_starts else None)
        elif len(lineup.people) > 1:
            self.page.show(WhoStarts(self, game_id, lineup, box.first_question))
        else:
            self.deal(game_id, lineup, next(map(lineup.seats.index, lineup.people), None))

    def deal(self, game_id: str, lineup: Lineup, first: int | None) -> None:
        if self._has_lost_somebody(lineup):
            # Their seat must be settled first.
            self.home.lineups.remember(game_id, lineup)
            self.go.setup(game_id)
            return
        seed = self.device.random_number()
        record = Record(game_id, len(lineup.seats), lineup.options, seed, first)
        save_id, settings = self.home.library.begin(record, lineup), self.home.settings
        # Some browsers put the question to the user.
        if not settings.flag(ASKED_TO_PERSIST):
            settings.change(ASKED_TO_PERSIST, True)
            self.device.request("persist")
        self.go.resume(save_id)
        status = self.page.status
        if status.is_safari_tab and status.secure and not settings.flag(WARNED_OF_TAB):
            settings.change(WARNED_OF_TAB, True)
            self.page.open_sheet(SafariTabWarning(self.page, self.go.install))

    def start_again(self, save: Save) -> None:
        lineup = lineup_of(save)
        if NIGHT_NOTE in save.notes:
            lineup.notes = {**lineup.notes, NIGHT_NOTE: save.notes[NIGHT_NOTE]}
        record = replace(save.record, seed=self.device.random_number(), moves=())
        # The old game goes only once the new one is there.
        if self._deal_again(record, lineup, STARTED_AGAIN):
            self.home.deleted_games.delete(save.id)

    def same_deal(self, save: Save) -> None:
        self._deal_again(replace(save.record, moves=()), lineup_of(save), SAME_DEAL)

    def _has_lost_somebody(self, lineup: Lineup) -> bool:
        return len(self.home.family.still_seated(lineup.seats)) < len(lineup.seats)

    def _deal_again(self, record: Record, lineup: Lineup, mark: str) -> bool:
        """A computer player gets the seat of somebody who has left the family, or was joined."""
        members, gone = self.home.family.by_id(), []
        for number, seat in enumerate(lineup.seats):
            is_twin = seat.person in (other.person for other in lineup.seats[:number])
            if seat.person and (is_twin or seat.person not in members):
                gone += [] if is_twin else [seat]
                lineup.seats[number] = computer_seat(lineup.seats, "easy")
        if lineup.people:
            self.go.resume(self.home.library.begin(record, lineup, (mark,)))
        else:
            self.go.setup(record.game)
        if gone:
            names = listed(map(name_of, gone))
            self.page.effects.notice = _("No longer in the family: {names}.", names=names)
        return bool(lineup.people)


class WhoStarts(FullScreen):
    def __init__(
        self, starting: Starting, game_id: str, lineup: Lineup, question: FirstQuestion
    ) -> None:
        super().__init__(starting.page, starting.go)
        self._starting = starting
        self._game_id = game_id
        self._lineup = lineup
        self._question = question

    def has_child(self) -> bool:
        return has_child(self._lineup.seats)

    def pointer(self) -> str | None:
        return "roll" if self.has_child() else None

    def spoken(self) -> str:
        return " ".join((_(self._question.text), _("Tap your picture, or let the die choose.")))

    def render(self) -> Html:
        seats = [
            control("starter", avatar(seat), span("name", name_of(seat)), act="first", arg=number)
            for number, seat in enumerate(self._lineup.seats)
            if seat.level is None
        ]
        dice = control(
            "starter",
            span("avatar tint-4", picture("emoji:game-die")),
            span("name", _("Pick for us")),
            act="roll",
        )
        return tag(
            "main",
            back_button(_("Back")),
            picture(self._question.picture, "question-picture"),
            tag("h1", _(self._question.text)),
            div("starters", seats, dice),
            cls=f"who-starts game-{self._game_id}",
            id="who-starts",
        )

    def on_first(self, seat: str) -> None:
        self._starting.deal(self._game_id, self._lineup, int(seat))

    def on_roll(self, arg: str) -> None:
        people = self._lineup.people
        drawn = people[self._starting.device.random_number() % len(people)]
        self._starting.deal(self._game_id, self._lineup, self._lineup.seats.index(drawn))

    def on_escape(self, arg: str) -> None:
        self.go.setup(self._game_id)
