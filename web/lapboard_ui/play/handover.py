"""The device changes hands: the curtain lifts or falls, or the device is laid flat or taken up."""

from collections.abc import Callable, Sequence

from lapboard.log import Event
from lapboard_ui.play.peeks import Peeks
from lapboard_ui.play.session import Session
from lapboard_ui.play.turns import Turns


class Handover:
    """`restart` lets the turn loop go on from these events."""

    def __init__(
        self,
        session: Session,
        peeks: Peeks,
        turns: Turns,
        restart: Callable[[Sequence[Event]], None],
    ) -> None:
        self._session = session
        self._peeks = peeks
        self._turns = turns
        self._restart = restart

    def lift_curtain(self, seat: int) -> None:
        session = self._session
        if session.sight.lifted_by(seat) == session.sight:
            return
        # What computer players may do out of turn, they do before the hand is open.
        events = self._turns.ask_computers()
        session.pass_device(session.sight.lifted_by(seat))
        if events:
            self._restart(events)

    def conceal(self) -> None:
        session = self._session
        self._peeks.release_all()
        session.table.host.second_tap.forget()
        session.pass_device(session.sight.concealed())

    def follow_layout(self) -> None:
        """The screen's size or a preference has changed, and with it perhaps who may see."""
        if self.lay_flat_if_possible() and not self._session.busy:
            self._restart(())

    def lay_flat_if_possible(self) -> bool:
        """True if the device has just been laid flat, or taken up."""
        session = self._session
        sight = session.sight.laid(session.table.can_lie_flat())
        if sight == session.sight:
            return False
        self._peeks.release_all()
        session.pass_device(sight)
        return True
