"""The turn loop: show each move, hand the device on, and let computer players move."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from lapboard.errors import Refusal
from lapboard.log import Event
from lapboard.move import Move
from lapboard.slices import Thinking, finish
from lapboard_ui.kit.timers import Script, Unseen, Work
from lapboard_ui.play.clock import Clock
from lapboard_ui.play.moves import Moves
from lapboard_ui.play.session import Session
from lapboard_ui.play.tabletop.notes import LATER_ANSWER
from lapboard_ui.storage.rivals import motif_of
from lapboard_ui.storage.settings import Settings

_SHOWN_MOVE = "turn:shown-move"


class Turns:
    def __init__(
        self,
        session: Session,
        settings: Settings,
        now: Callable[[], float],
        moves: Moves,
        clock: Clock,
    ) -> None:
        self._session = session
        self._order = session.game.turn_order
        self._settings = settings
        self._now = now
        self._moves = moves
        self._clock = clock
        self._declined_at: dict[int, int] = {}
        self._have_moved: set[int] = set()
        self._has_celebrated = bool(session.match.winners)
        self.computers_think = True

    def play_on(self, events: Sequence[Event]) -> Script:
        """Until a person has to move."""
        session = self._session
        is_painted = False
        while True:
            yield from self.present(events)
            if session.table.lingering_seat() is not None:
                return
            if move := self._unasked_move():
                events, is_painted = self._moves.make(move), False
                continue
            ready = self._ready_computers()
            view = session.match.view()
            seat = self._order.next_computer(view, session.company, ready) if ready else None
            if seat is None:
                return
            # Paint first, so that thinking never delays the answer to a tap.
            yield None if is_painted else 0
            changes = session.changes
            events = yield from self.computer_move(seat)
            is_painted = changes == session.changes

    def person_move(self, move: Move, then: Sequence[Move], is_final: bool) -> Sequence[Event]:
        session, view = self._session, self._session.match.view()
        if self._order.lets_others_go_first(view, move):
            self.ask_computers()
        move, later = self._order.split_answer(view, move) if is_final else (move, "")
        if later:
            session.match.check(move)
            session.table.host.notes.keep({LATER_ANSWER: later})
        events = self._moves.make(move)
        session.queued = list(then)
        return events

    def computer_move(self, seat: int) -> Work[Sequence[Event]]:
        session = self._session
        due = self._now() + session.table.pacing.computer_pause(seat) * self._settings.pace
        move = yield from self._think(seat)
        if move is None:
            self._declined_at[seat] = session.changes
            return ()
        events = yield from self.act_out(move, Unseen(max(0, round(due - self._now()))))
        if seat not in self._have_moved:
            self._have_moved.add(seat)
            session.table.host.sound(motif_of(session.seats[seat]))
        return events

    def act_out(self, move: Move, pause: int) -> Work[Sequence[Event]]:
        yield pause
        table = self._session.table
        for pause_in_move in self._settings.paced(table.pacing.before(move)):
            table.host.notes.keep({_SHOWN_MOVE: str(move)})
            yield pause_in_move
        return self._moves.make(move)

    def finish_shown_move(self) -> None:
        """Before a seat changes: pieces that everybody has seen must not become secret again."""
        session = self._session
        with suppress(Refusal):
            move = session.game.read_move(session.table.host.notes.get(_SHOWN_MOVE))
            if move.seat in session.match.to_act and move.seat not in session.people:
                self._moves.make(move)

    def show(self, events: Sequence[Event]) -> Script:
        session = self._session
        session.busy = bool(events)
        try:
            if events:
                yield from self._settings.paced(session.table.pacing.after(events))
        finally:
            session.busy = False

    def present(self, events: Sequence[Event]) -> Script:
        """Let the table show a move, and only then hand the device on."""
        session = self._session
        yield from self.show(events)
        if not session.queued:
            self._hand_on()
        if session.is_over and session.shows.prizes and not self._has_celebrated:
            self._has_celebrated = True
            winner = session.seats[session.match.winners[0]]
            is_theirs = session.scene.people_have_won
            session.table.host.sound(session.table.ending_sound if is_theirs else motif_of(winner))

    def ask_computers(self) -> Sequence[Event]:
        """For their optional moves, now and without their pause."""
        is_their_time = self._session.table.lingering_seat() is None
        ready = self._ready_computers() if is_their_time else ()
        choices = (finish(self._think(seat)) for seat in ready)
        return [event for move in choices if move for event in self._moves.make(move)]

    def _hand_on(self) -> None:
        session, before = self._session, self._session.sight
        seat = session.table.lingering_seat()
        if seat is None:
            seat = self._order.seat_to_see(session.match.view(), session.company)
        session.pass_device(before.handed_to(seat))
        if session.sight.awaited not in (None, before.awaited):
            session.table.host.sound("handover")

    def _unasked_move(self) -> Move | None:
        """A person's: one that they chose earlier, the only one, or that of their silence."""
        session, view = self._session, self._session.match.view()
        if session.queued:
            return session.queued.pop(0)
        notes = session.table.host.notes
        answer, waiting = self._order.later_answer(view, notes.get(LATER_ANSWER))
        notes.keep({LATER_ANSWER: waiting})
        forced = self._order.seat_without_choice(view, session.company)
        if answer is None and forced is not None:
            [answer] = session.match.legal_moves(forced)
        return answer or self._clock.due_move()

    def _think(self, seat: int) -> Thinking[Move | None]:
        return self._session.match.think(seat, self._session.seats[seat].level or "")

    def _ready_computers(self) -> list[int]:
        session = self._session
        to_act = session.match.to_act if self.computers_think else ()
        computers = [seat for seat in to_act if session.seats[seat].level]
        return [seat for seat in computers if self._declined_at.get(seat) != session.changes]
