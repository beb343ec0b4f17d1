"""One game at a table. This makes its parts, and starts and stops them together."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from lapboard.errors import Refusal
from lapboard.files.save import Seat
from lapboard.games import find_game
from lapboard.log import Event
from lapboard.match import Match
from lapboard.move import Move
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.play.clock import Clock
from lapboard_ui.play.handover import Handover
from lapboard_ui.play.hints import Hints
from lapboard_ui.play.last_seen import LastSeen
from lapboard_ui.play.moves import Moves
from lapboard_ui.play.peeks import Peeks
from lapboard_ui.play.secrets.gate import Gate
from lapboard_ui.play.secrets.sight import Public, Sight
from lapboard_ui.play.session import Session
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.notes import Notes
from lapboard_ui.play.tabletop.scene import Scene, Shows
from lapboard_ui.play.tabletop.table import Venue
from lapboard_ui.play.turns import Turns
from lapboard_ui.play.voice import is_listened_to


class Mode:
    """It stores nothing. Its subclasses add saving, a script, a goal or stepping back."""

    shows = Shows()

    def __init__(
        self,
        venue: Venue,
        match: Match,
        seats: tuple[Seat, ...],
        open_hands: bool = False,
        away: Collection[int] = (),
        notes: Mapping[str, str] | None = None,
    ) -> None:
        """`away` are the seats of people who have left the game, and may come back to it."""
        page, settings, table_type = self.venue = venue
        self.ended = self._has_new_notes = False
        people = {*away, *(number for number, seat in enumerate(seats) if seat.level is None)}
        gate = Gate(
            Sight.at_start(seats, not (open_hands or _see_each_other(match, people))),
            page.effects,
            lambda to_all: is_listened_to(self.session, settings, to_all),
            self._viewer_changed,
        )
        game = find_game(match.record.game)
        self.host = Host(page, settings, gate, Notes(notes or {}, self._notes_changed), game.id)
        last_seen = LastSeen(self.host.notes)
        self.session = session = Session(
            game, match, seats, open_hands, gate, last_seen, self.shows, table_type.feelings
        )
        self.hints = Hints(session, page.timers, settings)
        self.peeks = Peeks(session, self.hints, page.timers, self._resume_after_peek)
        self.moves = Moves(session, self.peeks, page.effects, self.position_changed, self._keep_now)
        self.clock = Clock(session, self.host, page, self.restart)
        self.turns = Turns(session, settings, page.timers.clock, self.moves, self.clock)
        self.handover = Handover(session, self.peeks, self.turns, self.restart)
        self._loop = Runner(
            page.timers, lambda: page.paused or gate.sight.pressed_alone is not None
        )
        self.clock.set()
        session.table = table_type(self, self.host)

    @property
    def scene(self) -> Scene[Any]:
        return self.session.scene

    def begin(self) -> None:
        match = self.session.match
        self.handover.lay_flat_if_possible()
        self.hints.start_afresh()
        self.restart(() if match.played else tuple(match.view().log))

    def end(self) -> None:
        self.store_notes()
        self.ended = True
        for runner in (self._loop, self.clock.runner, self.hints.study):
            runner.stop()
        self.host.stop_animating()
        self.peeks.release_all()
        self.hints.clear()
        self.venue.page.effects.wipe_secrets()

    def go_on(self) -> None:
        self.session.table.countdown.start_over()
        self.host.go_on()
        self._loop.wake()
        self.clock.runner.wake()
        self.clock.wind()

    def restart(self, events: Sequence[Event] = ()) -> None:
        # A move that finds another tab in the game ends the session on the spot.
        if self.shows.controls and not self.ended:
            self._loop.start(self.take_turns(events))

    def take_turns(self, events: Sequence[Event]) -> Script:
        yield from self.turns.play_on(events)
        self.clock.wind()
        self.hints.offer_when_idle()

    def after_gesture(self) -> None:
        """A gesture may have changed whom the table waits for."""
        self.hints.follow_gesture()
        if not self._loop.running:
            self.restart()
        self.clock.wind()

    def play(self, move: Move, then: Sequence[Move] = (), is_final: bool = False) -> bool:
        try:
            events = self.turns.person_move(move, then, is_final)
        except Refusal as refusal:
            self.session.table.speech.refuse(refusal)
            return False
        self.restart(events)
        return True

    def claim(self) -> None:
        viewer = self.session.sight.viewer
        if moves := () if viewer is None else self.session.match.claim(viewer):
            self.play(moves[0], moves[1:])

    def put_hand_away(self) -> None:
        self.session.pass_device(self.session.sight.handed_to(None))

    def unseen_view(self, seat: int) -> Any:
        return self.session.match.view(seat)

    def skip_showing(self) -> None:
        if self.session.busy:
            self._loop.hurry()

    def position_changed(self, move: Move | None, before: Any) -> None:
        self.session.changes += 1
        self.host.notes.forget_turn()
        self.host.second_tap.forget()
        self.clock.set()
        self.hints.start_afresh()

    def set_position(self, match: Match, notes: Mapping[str, str]) -> None:
        """Jump to a position without a move, as a lesson does. The table starts afresh."""
        session = self.session
        session.match, self.host.notes.kept = match, notes
        session.changes += 1
        session.queued.clear()
        self.host.second_tap.forget()
        self.clock.set()
        self.host.stop_animating()
        session.table = self.venue.table_type(self, self.host)
        self.hints.start_afresh()

    def keep(self) -> None:
        """Store the game, if it is one that lasts."""

    def store_notes(self) -> None:
        """Once for all that one gesture has changed."""
        if self._has_new_notes:
            self._keep_now()

    def can_undo(self) -> bool:
        return self.session.table.can_undo() or self._can_take_back()

    def undo(self) -> None:
        if self.session.table.can_undo():
            self.session.table.undo()
        elif self._can_take_back():
            self._loop.stop()
            self._take_back()
        else:
            self.host.nudge(Public(_("There is nothing to take back.")))

    def ask_hint(self) -> None:
        self.hints.answer_for_all()
        self.hints.ask()

    def show_hint(self) -> None:
        self.hints.ask()

    def pointer(self) -> str | None:
        move, session = self.hints.move_to_point_at(), self.session
        if session.busy:
            return None
        if move:
            return session.table.guide.point_towards(move)
        return session.table.guide.point_unasked() if session.scene.help == "full" else None

    def _can_take_back(self) -> bool:
        return self.moves.can_take_back()

    def _take_back(self) -> None:
        self.moves.take_back()

    def _notes_changed(self) -> None:
        self._has_new_notes = True

    def _keep_now(self) -> None:
        self._has_new_notes = False
        self.keep()

    def _viewer_changed(self) -> None:
        session = self.session
        if session.sight.has_secrets:
            session.last_seen.note(session.sight.seeing, session.match.played)
        if not self.ended:
            self.hints.start_afresh()

    def _resume_after_peek(self) -> None:
        if self.session.busy:
            self._loop.wake()
        else:
            # A computer player starts its pause afresh, which leaves time to act on the peek.
            self.restart()


def _see_each_other(match: Match, people: set[int]) -> bool:
    game = find_game(match.record.game)
    return all(people.issubset(game.hands_seen(match.view(seat))) for seat in people)
