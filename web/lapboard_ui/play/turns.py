"""The turn loop: show each move, hand the device on, and let computer players move."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from lapboard.errors import Refusal
from lapboard.games import find_game
from lapboard.log import Event
from lapboard.move import Move
from lapboard.slices import Thinking, finish
from lapboard_ui.kit.timers import Script, Work
from lapboard_ui.play.session import Session
from lapboard_ui.storage.settings import Settings

_SHOWN_MOVE = "turn:shown-move"


class Turns:
    def __init__(
        self,
        session: Session,
        settings: Settings,
        clock: Callable[[], float],
        commit: Callable[[Move], Sequence[Event]],
    ) -> None:
        self._session = session
        self._settings = settings
        self._clock = clock
        self._commit = commit
        self._declined_at: dict[int, int] = {}
        self._has_celebrated = bool(session.match.winners)

    def play_on(self, events: Sequence[Event]) -> Script:
        """Until a person has to move."""
        session = self._session
        while True:
            yield from self.present(events)
            if queued := session.table.queued_move():
                events = self._commit(queued)
                continue
            ready = self._ready_computers()
            seat = session.table.next_computer(ready) if ready else None
            if seat is None:
                return
            events = yield from self.computer_move(seat)

    def computer_move(self, seat: int) -> Work[Sequence[Event]]:
        session = self._session
        # Paint first, so that thinking never delays the answer to a tap.
        yield 0
        due = self._clock() + session.table.computer_pause(seat) * self._settings.pace
        move = yield from self._think(seat)
        if move is None:
            self._declined_at[seat] = session.changes
            return ()
        return (yield from self.act_out(move, max(0, round(due - self._clock()))))

    def act_out(self, move: Move, pause: int) -> Work[Sequence[Event]]:
        yield pause
        table = self._session.table
        for pause_in_move in self._settings.paced(table.stage(move)):
            table.host.notes.keep({_SHOWN_MOVE: str(move)})
            yield pause_in_move
        return self._commit(move)

    def finish_shown_move(self) -> None:
        """Before a seat changes: pieces that everybody has seen must not become secret again."""
        session = self._session
        with suppress(Refusal):
            move = find_game(session.game_id).read_move(session.table.host.notes.get(_SHOWN_MOVE))
            if move.seat in session.match.to_act and move.seat not in session.scene.people:
                self._commit(move)

    def show(self, events: Sequence[Event]) -> Script:
        session = self._session
        session.busy = bool(events)
        try:
            if events:
                yield from self._settings.paced(session.table.show(events))
        finally:
            session.busy = False

    def present(self, events: Sequence[Event]) -> Script:
        """Let the table show a move, and only then hand the device on."""
        session = self._session
        yield from self.show(events)
        session.pass_device(session.sight.handed_to(session.table.private_seat()))
        if session.is_over and session.goes_on and not self._has_celebrated:
            self._has_celebrated = True
            session.table.host.sound("win" if session.scene.people_have_won else "reveal")

    def ask_computers(self) -> Sequence[Event]:
        choices = (finish(self._think(seat)) for seat in self._ready_computers())
        return [event for move in choices if move for event in self._commit(move)]

    def _think(self, seat: int) -> Thinking[Move | None]:
        return self._session.match.think(seat, self._session.seats[seat].level or "")

    def _ready_computers(self) -> list[int]:
        session = self._session
        computers = [seat for seat in session.match.to_act if session.seats[seat].level]
        return [seat for seat in computers if self._declined_at.get(seat) != session.changes]
