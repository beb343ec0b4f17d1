"""A hold on one's own seat: a warning to the table, the cards, then a hint."""

from collections.abc import Callable

from lapboard_ui.kit.timers import Runner, Script, Timers
from lapboard_ui.play.hints import Hints
from lapboard_ui.play.session import Session

_WARNING = 800
_WAIT_FOR_A_HINT = 2000
_GLANCE = 7000
# A finger's lifting can go unreported, and the cards must not then stay out for good.
_LONGEST_HOLD = 20_000


class Looks:
    def __init__(
        self, session: Session, hints: Hints, timers: Timers, ended: Callable[[], None]
    ) -> None:
        self._session = session
        self._hints = hints
        self._ended = ended
        self.runner = Runner(timers)

    def hold(self, seat: int, glance: bool = False) -> None:
        """The game waits meanwhile. A glance ends by itself, for those who can't hold."""
        self._session.pass_device(self._session.sight.held_at(seat))
        self.runner.start(self._look(_GLANCE if glance else _LONGEST_HOLD))

    def release(self) -> None:
        gate = self._session.gate
        if gate.sight.pressed is not None:
            self.runner.stop()
            gate.move_to(gate.sight.released())
            self._ended()

    def _look(self, longest: int) -> Script:
        session = self._session
        yield _WARNING
        session.gate.move_to(session.sight.after_warning())
        session.table.look_begins()
        until_hint = 0 if session.scene.help == "full" else _WAIT_FOR_A_HINT
        yield until_hint
        self._hints.ask()
        yield longest - until_hint
        self.release()
