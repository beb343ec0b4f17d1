"""Brings a session, its table, the turn loop, the clock and hints together."""

from collections.abc import Sequence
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
from lapboard_ui.play.hints import Hints
from lapboard_ui.play.looks import Looks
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
        self, venue: Venue, match: Match, seats: tuple[Seat, ...], open_hands: bool = False
    ) -> None:
        page, settings, table_type = self.venue = venue
        sight = Sight.at_start(seats, open_hands or _people_see_each_other(match, seats))
        gate = Gate(sight, page.effects, self._say, self._viewer_changed)
        self.session = session = Session(
            match.record.game,
            match,
            seats,
            open_hands,
            gate,
            self.takes_moves,
            self.leads,
            self.goes_on,
            self.points_out,
            table_type.feelings,
        )
        self.host = Host(page, settings, gate, Notes({}, self.keep), session.game_id)
        self.hints = Hints(session, page.timers, settings)
        self.looks = Looks(session, self.hints, page.timers, self._look_ended)
        self.turns = Turns(session, settings, page.timers.clock, self.commit)
        self.ended = False
        self._clock = Clock(session, page)
        self._flow = Runner(page.timers, lambda: page.paused or gate.sight.pressed is not None)
        self._last_looks: dict[int, int] = {}
        session.table = table_type(self, self.host)

    @property
    def scene(self) -> Scene[Any]:
        return self.session.scene

    def begin(self) -> None:
        match = self.session.match
        self.hints.start_afresh()
        self.restart(() if match.played else tuple(match.view().log))

    def end(self) -> None:
        self.ended = True
        for runner in (self._flow, self._clock.runner, self.looks.runner, self.hints.study):
            runner.stop()
        self.hints.clear()
        self.venue.page.effects.wipe_secrets()

    def go_on(self) -> None:
        self._flow.wake()
        self._clock.runner.wake()

    def conceal(self) -> None:
        self.looks.release()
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

    def play_only_move(self, seat: int) -> None:
        [move] = self.session.match.legal_moves(seat)
        self.play(move)

    def commit(self, move: Move) -> Sequence[Event]:
        session, match = self.session, self.session.match
        known = len(match.view().log)
        match.play(move)
        self.position_changed()
        if session.table.lies_between_players:
            session.pass_device(session.sight.handed_to(None))
        self.keep()
        events: Sequence[Event] = match.view().log.since(known)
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
        looks = [when for seat, when in self._last_looks.items() if seat != move.seat]
        return move.seat in self.scene.people and match.played not in looks

    def undo(self) -> None:
        table = self.session.table
        if table.can_undo():
            table.undo()
        elif self.can_take_back_move():
            self._flow.stop()
            self.session.match.undo()
            self.position_changed()
            table.reset()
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

    def _say(self, text: str) -> None:
        scene = self.scene
        listener = scene.holder
        is_for_all = listener is None or self.session.is_between_rounds
        listeners = scene.people if is_for_all else (listener or 0,)
        to_a_child = any(scene.seats[seat].help == "full" for seat in listeners)
        if self.venue.settings.reads_aloud(to_a_child):
            self.venue.page.effects.speech.append(text)

    def _viewer_changed(self) -> None:
        sight = self.session.sight
        if sight.has_secrets and sight.viewer is not None:
            self._last_looks[sight.viewer] = self.session.match.played
        if not self.ended:
            self.hints.start_afresh()

    def _look_ended(self) -> None:
        if self.session.busy:
            self._flow.wake()
        else:
            # A computer player starts its pause afresh, which leaves time to act on the look.
            self.restart()


def _people_see_each_other(match: Match, seats: Sequence[Seat]) -> bool:
    game = find_game(match.record.game)
    people = {number for number, seat in enumerate(seats) if seat.level is None}
    return all(people.issubset(game.hands_seen(match.view(seat))) for seat in people)
