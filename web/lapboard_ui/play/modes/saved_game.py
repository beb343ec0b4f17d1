"""A real game, saved after every move."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from lapboard.files.save import HANDOVERS_NOTE, STAND_IN, Save, Seat
from lapboard.match import Match
from lapboard.move import Move
from lapboard.practice.standings import standing_of
from lapboard.replay import lean
from lapboard.seats import with_entry
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.play.mode import Mode
from lapboard_ui.play.rewards import Rewards
from lapboard_ui.play.tabletop.table import Venue
from lapboard_ui.storage.history.nights import Night
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.rivals import is_stand_in

if TYPE_CHECKING:
    from lapboard_ui.play.awards import Awards


class SavedGame(Mode):
    """`overtaken` is told when another tab has gone on with the game."""

    def __init__(
        self, venue: Venue, save: Save, home: Household, overtaken: Callable[[], None]
    ) -> None:
        match = Match(save.record)
        away = [number for number, seat in enumerate(save.seats) if is_stand_in(seat)]
        super().__init__(venue, match, save.seats, save.open_hands, away, save.notes)
        self.save = save
        self._library = home.library
        self._home = home
        self._overtaken = overtaken
        self.awards: Awards | None = None
        self._collecting = Runner(venue.page.timers)
        self.rewards = Rewards(self.session, self.host.notes, home.family, venue.page.timers)
        self._library.take_over(save.id)

    def begin(self) -> None:
        self.rewards.count_rounds(self.save)
        self.rewards.show_gardens()
        super().begin()
        if self.save.result:
            self._collecting.start(self._collect())
        elif self.session.match.winners:
            self.keep()

    def end(self) -> None:
        self._collecting.stop()
        self.rewards.stop()
        super().end()

    def go_on(self) -> None:
        self.rewards.show_gardens()
        super().go_on()

    def position_changed(self, move: Move | None, before: Any) -> None:
        super().position_changed(move, before)
        if move:
            self.rewards.follow_move(move, before, self.save)
        else:
            self.rewards.forget_moves()

    @property
    def changed_elsewhere(self) -> bool:
        has_ended = self._home.filing.has_ended_elsewhere(self.save)
        return has_ended or self._library.changed_elsewhere(self.save.id)

    @property
    def better_level(self) -> str | None:
        return self._home.figures().better_level(self.save)

    @property
    def night(self) -> Night | None:
        return self._home.nights.of(self.save)

    @property
    def may_be_played_again(self) -> bool:
        return not (self.session.is_last_round or self.night)

    def seat_rivals(self, lineup: Lineup) -> None:
        """The set-up screen will begin with these, too."""
        self._home.lineups.remember(self.save.record.game, lineup)

    def storage_changed(self) -> None:
        if self.changed_elsewhere:
            self._overtaken()
        else:
            self.save = self._library.reseated(self.save)
            self.session.seats = self.save.seats

    def put_back(self) -> None:
        """Another tab may have filed the finished game meanwhile."""
        if not self._library.text_of(self.save.id):
            self._library.add(self.save)

    def reseat(self, number: int, seat: Seat, mark: str) -> None:
        self.turns.finish_shown_move()
        seats = with_entry(self.save.seats, number, seat)
        self.save = replace(self.save, seats=seats).marked(mark)
        self.session.seats = seats
        self.keep()
        self.hints.start_afresh()
        self.restart()

    def hand_over(self, number: int, level: str | None) -> None:
        """To a stand-in, or with no level back to the person."""
        self.turns.finish_shown_move()
        earlier = self.host.notes.get(HANDOVERS_NOTE)
        # Where earlier handovers were not noted, one more would mislead.
        if earlier or STAND_IN not in self.save.marks:
            latest = f"{number}@{self.session.match.played}"
            self.host.notes.keep({HANDOVERS_NOTE: f"{earlier} {latest}".strip()})
        self.reseat(number, self.save.seats[number]._replace(level=level), STAND_IN)

    def keep(self) -> None:
        if self.ended:
            return
        match = self.session.match
        if self.changed_elsewhere:
            self._overtaken()
            return
        just_finished = bool(match.winners) and not self.save.result
        self.save = replace(
            self.save,
            record=lean(match.record),
            updated=int(self.venue.page.timers.clock()),
            finished=bool(match.winners),
            notes=self.host.notes.kept,
            standing=standing_of(match),
        )
        if just_finished:
            self.save = self._home.filing.with_result(self.save, match)
        self._library.keep(self.save)
        if self.save.result:
            self._home.filing.enter(self.save)
        if just_finished:
            self._collecting.start(self._collect())

    def _collect(self) -> Script:
        """After the last move has been painted. The coach is loaded only now."""
        yield 0
        from lapboard_ui.play.awards import collect

        self.awards = yield from collect(self.save, self._home)
