"""Seconds for a table that times its turns."""

from lapboard_ui.kit.page import Page
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.play.session import Session

_SECOND = 1000


class Clock:
    def __init__(self, session: Session, page: Page) -> None:
        self._session = session
        self.runner = Runner(page.timers, lambda: page.paused)

    def wind(self) -> None:
        if not self.runner.running and self._runs():
            self.runner.start(self._count_seconds())

    def _runs(self) -> bool:
        session = self._session
        return session.takes_moves and session.sight.awaited is None and session.table.clock_runs()

    def _count_seconds(self) -> Script:
        yield _SECOND
        while self._runs():
            self._session.table.tick()
            yield _SECOND
