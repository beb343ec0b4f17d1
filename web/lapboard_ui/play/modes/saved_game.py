"""A real game, saved after every move."""

from collections.abc import Callable
from dataclasses import replace

from lapboard.files.old_notes import upgraded_notes
from lapboard.files.save import Save, Seat
from lapboard.match import Match
from lapboard.replay import lean
from lapboard.seats import with_entry
from lapboard_ui.play.mode import Mode
from lapboard_ui.play.tabletop.table import Venue
from lapboard_ui.storage.library import Library
from lapboard_ui.storage.lineups import Lineup, Lineups


class SavedGame(Mode):
    """`overtaken` is told when another tab has gone on with the game."""

    def __init__(
        self,
        venue: Venue,
        save: Save,
        library: Library,
        lineups: Lineups,
        overtaken: Callable[[], None],
    ) -> None:
        match = Match(save.record)
        super().__init__(venue, match, save.seats, save.open_hands)
        self.host.notes.kept = upgraded_notes(save.notes, len(match.view().log))
        self.save = save
        self._library = library
        self._lineups = lineups
        self._overtaken = overtaken
        library.take_over(save.id)

    @property
    def changed_elsewhere(self) -> bool:
        return self._library.changed_elsewhere(self.save.id)

    @property
    def better_level(self) -> str | None:
        return self._lineups.runs.better_level(self.save)

    def seat_rivals(self, lineup: Lineup) -> None:
        """The set-up screen will begin with these, too."""
        self._lineups.remember(self.save.record.game, lineup)

    def storage_changed(self) -> None:
        if self.changed_elsewhere:
            self._overtaken()
        else:
            self.save = self._library.reseated(self.save)
            self.session.seats = self.save.seats

    def reseat(self, number: int, seat: Seat, mark: str) -> None:
        seats = with_entry(self.save.seats, number, seat)
        self.save = replace(self.save, seats=seats).marked(mark)
        self.session.seats = seats
        self.keep()
        self.hints.start_afresh()
        self.restart()

    def keep(self) -> None:
        if self.ended:
            return
        match = self.session.match
        just_finished = bool(match.winners) and not self.save.finished
        self.save = replace(
            self.save,
            record=lean(match.record),
            updated=int(self.venue.page.timers.clock()),
            finished=bool(match.winners),
            notes=self.host.notes.kept,
        )
        if not self._library.keep(self.save):
            self._overtaken()
        elif just_finished:
            self._lineups.count_result(self.save, match.winners)
