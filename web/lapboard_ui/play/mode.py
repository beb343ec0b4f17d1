"""Brings a session, its table, the turn loop, the clock and hints together."""

from collections.abc import Collection, Sequence
from typing import Any

from lapboard.errors import Refusal
from lapboard.files.save import Seat
from lapboard.games import find_game
from lapboard.log import Event
from lapboard.match import Match
from lapboard.move import EVERYONE, Move
from lapboard.rng import Rng, derive_seed
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.play.clock import Clock
from lapboard_ui.play.hints import Hints
from lapboard_ui.play.last_seen import LastSeen
from lapboard_ui.play.peeks import Peeks
from lapboard_ui.play.secrets.gate import Gate
from lapboard_ui.play.secrets.sight import Public, Sight
from lapboard_ui.play.session import Session
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.notes import Notes
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.table import Venue
from lapboard_ui.play.turns import Turns


class Mode:
    """It keeps nothing. Its subclasses add saving, a script, a goal or stepping back."""

    takes_moves = True
    leads = True
    goes_on = True
    points_out = True

    def __init__(
        self,
        venue: Venue,
        match: Match,
        seats: tuple[Seat, ...],
        open_hands: bool = False,
        away: Collection[int] = (),
    ) -> None:
        """`away` are the seats of people who have left the game, and may come back to it."""
        page, settings, table_type = self.venue = venue
        people = {*away, *(number for number, seat in enumerate(seats) if seat.level is None)}
        sight = Sight.at_start(seats, not (open_hands or _see_each_other(match, people)))
        gate = Gate(sight, page.effects, self._is_listened_to, self._viewer_changed)
        notes = Notes({}, self.keep)
        self.session = session = Session(
            match.record.game,
            match,
            seats,
            open_hands,
            gate,
            LastSeen(notes),
            self.takes_moves,
            self.leads,
            self.goes_on,
            self.points_out,
            table_type.feelings,
        )
        self.host = Host(page, settings, gate, notes, session.game_id)
        self.hints = Hints(session, page.timers, settings)
        self.peeks = Peeks(session, self.hints, page.timers, self._resume_after_peek)
        self.turns = Turns(session, settings, page.timers.clock, self.commit)
        self.ended = False
        self._clock = Clock(session, page)
        self._flow = Runner(
            page.timers, lambda: page.paused or gate.sight.pressed_alone is not None
        )
        session.table = table_type(self, self.host)

    @property
    def scene(self) -> Scene[Any]:
        return self.session.scene

    def begin(self) -> None:
        match = self.session.match
        self._lay_out_device()
        self.hints.start_afresh()
        self.restart(() if match.played else tuple(match.view().log))

    def end(self) -> None:
        self.ended = True
        for runner in (self._flow, self._clock.runner, self.hints.study):
            runner.stop()
        self.peeks.release_all()
        self.hints.clear()
        self.venue.page.effects.wipe_secrets()

    def go_on(self) -> None:
        self.session.table.go_on()
        self._flow.wake()
        self._clock.runner.wake()
        self._clock.wind()

    def follow_layout(self) -> None:
        """The screen's size or a preference has changed, and with it perhaps who may see."""
        if self._lay_out_device() and not self.session.busy:
            self.restart()

    def conceal(self) -> None:
        self.peeks.release_all()
        self.host.second_tap.forget()
        self.session.pass_device(self.session.sight.concealed())

    def restart(self, events: Sequence[Event] = ()) -> None:
        # A move that finds another tab in the game ends the session on the spot.
        if self.takes_moves and not self.ended:
            self._flow.start(self.take_turns(events))

    def take_turns(self, events: Sequence[Event]) -> Script:
        yield from self.turns.play_on(events)
        self._clock.wind()
        self.hints.offer_when_idle()

    def after_gesture(self) -> None:
        """A gesture may have changed whom the table waits for."""
        self.hints.follow_gesture()
        if not self._flow.running:
            self.restart()
        self._clock.wind()

    def play(self, move: Move) -> bool:
        try:
            events = self.commit(move)
        except Refusal as refusal:
            self.session.table.refuse(refusal)
            return False
        self.restart(events)
        return True

    def unseen_view(self, seat: int) -> Any:
        return self.session.match.view(seat)

    def commit(self, move: Move) -> Sequence[Event]:
        session, match = self.session, self.session.match
        before = match.view(None if move.seat == EVERYONE else move.seat)
        match.play(move)
        self.position_changed()
        session.table.follow_move(move, before, Rng(derive_seed(match.record.seed, match.played)))
        self.peeks.follow_position()
        if session.table.lies_between_players:
            session.pass_device(session.sight.handed_to(None))
        self.keep()
        events: Sequence[Event] = match.view().log.since(len(before.log))
        self.venue.page.effects.announcements += filter(None, map(session.table.narrate, events))
        return events

    def position_changed(self, fresh_table: bool = False) -> None:
        if fresh_table:
            self.session.table = self.venue.table_type(self, self.host)
        self.session.changes += 1
        self._clock.runner.stop()
        self.host.notes.forget_turn()
        self.host.second_tap.forget()
        self.hints.start_afresh()

    def keep(self) -> None:
        """Store the game, if it is one that lasts."""

    def can_undo(self) -> bool:
        return self.session.table.can_undo() or self.can_take_back_move()

    def can_take_back_move(self) -> bool:
        match = self.session.match
        move = match.last_move if match.can_undo else None
        if move is None or match.winners:
            return False
        # A person's move may be undone until somebody else has looked at their cards.
        others = [seat for seat in self.scene.people if seat != move.seat]
        has_been_seen = self.session.last_seen.since(match.played, others)
        return move.seat in self.scene.people and not has_been_seen

    def undo(self) -> None:
        table = self.session.table
        if table.can_undo():
            table.undo()
        elif self.can_take_back_move():
            self._flow.stop()
            match, last_seen = self.session.match, self.session.last_seen
            match.undo()
            self.position_changed()
            table.reset()
            # A look since the undone move now counts as a look at this position.
            last_seen.note(last_seen.since(match.played, self.scene.people), match.played)
            self.peeks.follow_position()
            self.keep()
            self.venue.page.effects.announcements.append(_("The move is taken back."))
        else:
            self.host.nudge(Public(_("There is nothing to take back.")))

    def lift_curtain(self, seat: int) -> None:
        session = self.session
        if session.sight.lifted_by(seat) == session.sight:
            return
        # What computer players may do out of turn, they do before the hand is open.
        events = self.ask_computers()
        session.pass_device(session.sight.lifted_by(seat))
        if events:
            self.restart(events)

    def ask_hint(self) -> None:
        self.hints.ask()

    def ask_computers(self) -> Sequence[Event]:
        return self.turns.ask_computers() if self.leads else ()

    def pointer(self) -> str | None:
        move = self.hints.move_to_point_at()
        return self.session.table.guide(move) if move and not self.session.busy else None

    def _lay_out_device(self) -> bool:
        """True if it has just been laid flat, or taken up."""
        session = self.session
        sight = session.sight.laid(session.table.can_lie_flat())
        if sight == session.sight:
            return False
        self.peeks.release_all()
        session.pass_device(sight)
        return True

    def _is_listened_to(self, to_all: bool) -> bool:
        """Only an open hand has a listener of its own. All else concerns the whole table."""
        session, holder = self.session, self.session.sight.holder
        is_for_all = to_all or holder is None or session.is_between_rounds
        listeners = session.scene.people if is_for_all else (holder,)
        return self.venue.settings.reads_aloud(any(map(session.scene.is_child, listeners)))

    def _viewer_changed(self) -> None:
        session = self.session
        if session.sight.has_secrets:
            session.last_seen.note(session.sight.seeing, session.match.played)
        if not self.ended:
            self.hints.start_afresh()

    def _resume_after_peek(self) -> None:
        if self.session.busy:
            self._flow.wake()
        else:
            # A computer player starts its pause afresh, which leaves time to act on the peek.
            self.restart()


def _see_each_other(match: Match, people: set[int]) -> bool:
    game = find_game(match.record.game)
    return all(people.issubset(game.hands_seen(match.view(seat))) for seat in people)
