"""One open game: who is looking, who moves next, and what the table may ask for."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from lapboard.errors import Refusal
from lapboard.log import Event
from lapboard.match import Match
from lapboard.move import Move
from lapboard.save import Seat
from lapboard.thinking import Hint, Thinking, finish
from lapboard_ui.html import Html
from lapboard_ui.i18n import _
from lapboard_ui.play.gate import Gate
from lapboard_ui.play.hints import Hints, Shown
from lapboard_ui.play.second_tap import SecondTap
from lapboard_ui.play.sheets import TableSheet
from lapboard_ui.play.sight import Sight
from lapboard_ui.scene import Public, Scene
from lapboard_ui.table import Pauses
from lapboard_ui.tables import make_table
from lapboard_ui.timers import Runner, Script

if TYPE_CHECKING:
    from lapboard_ui.app import App

_SECOND = 1000
_WARNING = 800
_WAIT_FOR_A_HINT = 2000
_GLANCE = 7000
# A finger's lifting can go unreported, and the cards must not then stay out for good.
_LONGEST_HOLD = 20_000


class Session:
    """The table's host. Its subclasses add saving, a lesson's script, or stepping back."""

    mode = "play"

    def __init__(
        self,
        app: App,
        match: Match,
        seats: tuple[Seat, ...],
        open_hands: bool = False,
        notes: dict[str, str] | None = None,
    ) -> None:
        self.app = app
        self.match = match
        self.game_id = match.record.game
        self.seats = seats
        self.notes = notes or {}
        self.open_hands = open_hands
        sight = Sight.at_start(seats, open_hands)
        self.gate = Gate(sight, app.effects, self.say, self._viewer_changed)
        self.hints = Hints(self)
        self.busy = False
        self.ended = False
        self._celebrates = False
        self._declined: set[int] = set()
        self._positions_seen = 0
        self._last_looks: dict[int, int] = {}
        self._scene: tuple[object, Scene[Any]] | None = None
        self._second_tap = SecondTap(app.timers)
        self._flow = Runner(app.timers, lambda: app.paused or self.sight.pressed is not None)
        self._clock = Runner(app.timers, lambda: app.paused)
        self._hold = Runner(app.timers)
        self._study = Runner(app.timers)
        self.table = make_table(self.game_id, self)

    @property
    def sight(self) -> Sight:
        return self.gate.sight

    @property
    def moment(self) -> str:
        """Changes whenever a gesture in progress would come to mean something else."""
        return f"{self._positions_seen} {self.sight.holder} {self.sight.awaited}"

    @property
    def scene(self) -> Scene[Any]:
        key = (self._positions_seen, self.sight, self.busy, self.hints.shown, self.seats)
        if self._scene is None or self._scene[0] != key:
            self._scene = (key, self._scene_for(self.sight.viewer, self.hints.shown))
        return self._scene[1]

    @property
    def public_scene(self) -> Scene[Any]:
        return self._scene_for(None, Shown())

    @property
    def is_over(self) -> bool:
        return bool(self.match.winners) and not (self.busy or self.table.holds_back_the_end())

    @property
    def warned_of(self) -> str:
        return self._second_tap.warned_of

    def begin(self) -> None:
        self.app.when_unpaused = self._wake
        self._start_study()
        self.restart(() if self.match.played else tuple(self.match.view().log))

    def end(self) -> None:
        self.ended = True
        for runner in (self._flow, self._clock, self._hold, self._study):
            runner.stop()
        self.hints.clear()
        self.app.effects.wipe_secrets()

    def replace_match(self, match: Match) -> None:
        """Go on from another position, at a table that remembers nothing."""
        self.match = match
        self.table = make_table(self.game_id, self)
        self.position_changed()

    def restart(self, events: Sequence[Event] = ()) -> None:
        # A move that finds another tab in the game ends the session on the spot.
        if not self.ended:
            self._flow.start(self.take_turns(events))

    def before_gesture(self) -> None:
        self._second_tap.gesture_begins()

    def after_gesture(self) -> None:
        """A gesture may have changed whom the table waits for."""
        self.hints.follow_gesture()
        if not self._flow.running:
            self.restart()
        self._wind_clock()

    def play(self, move: Move) -> bool:
        try:
            events = self.commit(move)
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        self.restart(events)
        return True

    def play_only_move(self, seat: int) -> None:
        [move] = self.match.legal_moves(seat)
        self.play(move)

    def commit(self, move: Move) -> Sequence[Event]:
        known = len(self.match.view().log)
        self.match.play(move)
        self._celebrates = bool(self.match.winners)
        self.position_changed()
        if self.table.lies_between_players:
            self._pass_device(self.sight.handed_to(None))
        self.keep()
        events: Sequence[Event] = self.match.view().log.since(known)
        self.app.effects.announcements += filter(None, map(self.table.narrate, events))
        return events

    def position_changed(self) -> None:
        self._positions_seen += 1
        self._declined.clear()
        self._second_tap.forget()
        self.hints.clear()
        self._start_study()

    def keep(self) -> None:
        """Only a real game is saved."""

    def can_undo(self) -> bool:
        return self.table.can_undo() or self._can_take_back_move()

    def undo(self) -> None:
        if self.table.can_undo():
            self.table.undo()
        elif self._can_take_back_move():
            self._flow.stop()
            self.match.undo()
            self.position_changed()
            self.table.reset()
            self.keep()
            self.app.effects.announcements.append(_("The move is taken back."))
        else:
            self.nudge(Public(_("There is nothing to take back.")))

    def lift_curtain(self, seat: int) -> None:
        if self.sight.lifted_by(seat) == self.sight:
            return
        # What computer players may do out of turn, they do before the hand is open.
        events = self.ask_computers()
        self._pass_device(self.sight.lifted_by(seat))
        if events:
            self.restart(events)

    def hold(self, seat: int, glance: bool = False) -> None:
        """The game waits meanwhile. A glance ends by itself, for those who can't hold."""
        self._pass_device(self.sight.held_at(seat))
        self._hold.start(self._look(_GLANCE if glance else _LONGEST_HOLD))

    def release(self) -> None:
        if self.sight.pressed is None:
            return
        self._hold.stop()
        self.gate.move_to(self.sight.released())
        if self.busy:
            self._flow.wake()
        else:
            # A computer player starts its pause afresh, which leaves time to act on the look.
            self.restart()

    def conceal(self) -> None:
        self.release()
        self._second_tap.forget()
        self._pass_device(self.sight.concealed())

    def refuse(self, why: str | Refusal, near: str | None = None) -> None:
        if isinstance(why, Refusal):
            why = self.table.explain_refusal(why) or self._general_reason(why)
        self.gate.remark(why, near, kind=False)

    def nudge(self, text: str, near: str | None = None) -> None:
        self.gate.remark(text, near, kind=True)

    def insists(self, deed: str, warning: str) -> bool:
        confirmed = self._second_tap.confirms(deed)
        if not confirmed:
            self.nudge(warning)
        return confirmed

    def say(self, text: str) -> None:
        sight = self.sight
        listener = sight.awaited if sight.viewer is None else sight.viewer
        listeners = self.scene.people if listener is None else (listener,)
        self.app.say(text, any(self.seats[seat].help == "full" for seat in listeners))

    def whisper(self, text: str) -> None:
        self.gate.whisper(self.sight.viewer, text)

    def ask_hint(self) -> None:
        self.hints.ask()

    def ask_computers(self) -> Sequence[Event]:
        events: list[Event] = []
        for seat in self._ready_computers():
            move = finish(self.match.think(seat, self.seats[seat].level or ""))
            if move is not None:
                events += self.commit(move)
        return events

    def note(self, name: str) -> str:
        return self.notes.get(name, "")

    def keep_notes(self, notes: Mapping[str, str]) -> None:
        if any(text != self.note(name) for name, text in notes.items()):
            self.notes = {name: text for name, text in {**self.notes, **notes}.items() if text}
            self.keep()

    def prefers(self, name: str) -> bool:
        return self.app.settings.flag(name)

    def fly(self, markup: Html, start: str, end: str, delay: int = 0) -> None:
        self.app.effects.flights.append((markup, start, end, delay))

    def sound(self, name: str) -> None:
        self.app.effects.sounds.append(name)

    def open_sheet(self, title: str, body: Callable[[], Html]) -> None:
        self.app.open_sheet(TableSheet(self.app, title, body))

    def pointer(self) -> str | None:
        move = self.hints.move_to_point_at()
        return self.table.guide(move) if move and not self.busy else None

    def paced(self, pauses: Pauses) -> Script:
        for pause in pauses:
            yield round(pause * self.app.settings.pace)

    def present(self, events: Sequence[Event]) -> Script:
        """Let the table show a move, and only then hand the device on."""
        self.busy = bool(events)
        try:
            if events:
                yield from self.paced(self.table.show(events))
        finally:
            self.busy = False
        self._pass_device(self.sight.handed_to(self.table.private_seat()))
        if self._celebrates and self.is_over:
            self._celebrates = False
            self.sound("win")

    def take_turns(self, events: Sequence[Event]) -> Script:
        while True:
            yield from self.present(events)
            if queued := self.table.queued_move():
                events = self.commit(queued)
                continue
            self._wind_clock()
            ready = self._ready_computers()
            seat = self.table.next_computer(ready) if ready else None
            if seat is None:
                self.hints.offer_when_idle()
                return
            # Paint first, so that thinking never delays the answer to a tap.
            yield 0
            due = self.app.device.clock() + self.table.computer_pause(seat) * self.app.settings.pace
            move = yield from self.match.think(seat, self.seats[seat].level or "")
            if move is None:
                self._declined.add(seat)
                events = ()
                continue
            yield max(0, round(due - self.app.device.clock()))
            yield from self.paced(self.table.stage(move))
            events = self.commit(move)

    def _scene_for(self, viewer: int | None, shown: Shown) -> Scene[Any]:
        match, sight = self.match, self.sight
        open_seats = range(match.players if self.open_hands else 0)
        return Scene(
            view=match.view(viewer),
            viewer=viewer,
            seats=self.seats,
            to_act=match.to_act,
            winners=match.winners,
            open_views=tuple(match.view(seat) for seat in open_seats),
            waiting_for=sight.awaited,
            has_secrets=sight.has_secrets,
            pressed=sight.pressed,
            busy=self.busy,
            hint=shown.hint,
            hint_step=shown.step,
            mode=self.mode,
        )

    def _pass_device(self, sight: Sight) -> None:
        changes_hands = sight.holder != self.sight.holder
        self.gate.move_to(sight)
        if changes_hands:
            self.table.reset()

    def _viewer_changed(self) -> None:
        if self.sight.has_secrets and self.sight.viewer is not None:
            self._last_looks[self.sight.viewer] = self.match.played
        self.hints.clear()
        self._start_study()

    def _start_study(self) -> None:
        if not self.ended:
            self._study.start(self.table.study(self._best_move()))

    def _best_move(self) -> Thinking[Hint | None]:
        return (yield from self.match.hint(self.sight.viewer or 0))

    def _look(self, longest: int) -> Script:
        yield _WARNING
        self.gate.move_to(self.sight.after_warning())
        self.table.look_begins()
        until_hint = 0 if self.scene.help == "full" else _WAIT_FOR_A_HINT
        yield until_hint
        self.hints.ask()
        yield longest - until_hint
        self.release()

    def _ready_computers(self) -> list[int]:
        may_move = [seat for seat in self.match.to_act if seat not in self._declined]
        return [seat for seat in may_move if self.seats[seat].level]

    def _can_take_back_move(self) -> bool:
        move = self.match.last_move if self.match.can_undo else None
        if move is None or self.match.winners:
            return False
        # A person's move may be undone until somebody else has looked at their cards.
        looks = [when for seat, when in self._last_looks.items() if seat != move.seat]
        return self.seats[move.seat].level is None and self.match.played not in looks

    def _wind_clock(self) -> None:
        if not (self.ended or self._clock.running) and self._clock_runs():
            self._clock.start(self._count_seconds())

    def _clock_runs(self) -> bool:
        return self.mode == "play" and self.sight.awaited is None and self.table.clock_runs()

    def _count_seconds(self) -> Script:
        yield _SECOND
        while self._clock_runs():
            self.table.tick()
            yield _SECOND

    def _wake(self) -> None:
        self._flow.wake()
        self._clock.wake()

    def _general_reason(self, refusal: Refusal) -> str:
        if refusal.code == "not-your-turn":
            return self.scene.why_wait()
        return _("That can't be done right now.")
