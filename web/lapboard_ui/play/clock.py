"""The seconds of a turn's time limit, and of a table's countdown."""

from collections.abc import Callable

from lapboard.move import Move
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.play.session import Session
from lapboard_ui.play.tabletop.host import Host

_SECOND = 1000
_WARNING_SECONDS = 10
# The time is kept in the save, so that a reload wins none.
_NOTE = "turn:clock"
_SAVED_EVERY = 3


class Clock:
    """`time_is_up` is called when there is a `due_move`."""

    def __init__(
        self, session: Session, host: Host, page: Page, time_is_up: Callable[[], None]
    ) -> None:
        self._session = session
        self._host = host
        self._time_is_up = time_is_up
        self.runner = Runner(page.timers, lambda: page.paused)

    def set(self) -> None:
        """For a new position."""
        session, limit = self._session, self._limit()
        self.runner.stop()
        session.seconds_left = None
        if limit and session.turn in session.people:
            session.seconds_left = min(self._host.notes.number(_NOTE) or limit[0], limit[0])

    def wind(self) -> None:
        if not self.runner.running and self._runs():
            self.runner.start(self._count_seconds())

    def due_move(self) -> Move | None:
        if self._session.seconds_left == 0 and (limit := self._limit()):
            return limit[1]
        return self._session.table.countdown.silent_answer()

    def _limit(self) -> tuple[int, Move] | None:
        return self._session.game.turn_order.time_limit(self._session.match.view())

    def _runs(self) -> bool:
        session = self._session
        if not session.shows.controls or session.sight.awaited is not None:
            return False
        return session.scene.is_against_the_clock or session.table.countdown.runs()

    def _count_seconds(self) -> Script:
        yield _SECOND
        while self._runs():
            self._tick()
            if self.due_move():
                self._time_is_up()
            yield _SECOND

    def _tick(self) -> None:
        session = self._session
        session.table.countdown.tick()
        if session.seconds_left:
            session.seconds_left -= 1
            if session.seconds_left == _WARNING_SECONDS:
                self._host.sound("knock")
            if session.seconds_left % _SAVED_EVERY == 1:
                self._host.notes.keep({_NOTE: str(session.seconds_left)})
