"""One open game: who is looking, who moves next, and what the table may ask for."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from lapboard.errors import Refusal
from lapboard.log import Event
from lapboard.match import Match
from lapboard.move import Move
from lapboard.save import Seat
from lapboard.thinking import finish
from lapboard_ui.html import Html
from lapboard_ui.i18n import _
from lapboard_ui.play.hints import Hints
from lapboard_ui.play.sheets import TableSheet
from lapboard_ui.play.viewing import Viewing
from lapboard_ui.scene import Scene
from lapboard_ui.table import Pauses
from lapboard_ui.tables import make_table
from lapboard_ui.timers import Runner, Script

if TYPE_CHECKING:
    from lapboard_ui.app import App

_SECOND = 1000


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
        self.viewing = Viewing(seats, open_hands)
        self.hints = Hints(self)
        self.busy = False
        self.ended = False
        self._declined: set[int] = set()
        self._positions_seen = 0
        self._scene: tuple[object, Scene[Any]] | None = None
        self._flow = Runner(app.timers, lambda: app.paused)
        self._clock = Runner(app.timers, lambda: app.paused)
        self.table = make_table(self.game_id, self)

    @property
    def scene(self) -> Scene[Any]:
        viewing = self.viewing
        viewer = viewing.viewer
        key = (self._positions_seen, viewer, viewing.waiting_for, self.busy, self.hints.shown)
        if self._scene is None or self._scene[0] != key:
            match = self.match
            open_seats = range(match.players if viewing.open_hands else 0)
            scene = Scene(
                view=match.view(viewer),
                viewer=viewer,
                seats=self.seats,
                to_act=match.to_act,
                winners=match.winners,
                open_views=tuple(match.view(seat) for seat in open_seats),
                waiting_for=viewing.waiting_for,
                busy=self.busy,
                hint=self.hints.shown.hint,
                hint_step=self.hints.shown.step,
                mode=self.mode,
            )
            self._scene = (key, scene)
        return self._scene[1]

    def begin(self) -> None:
        self.app.when_unpaused = self._wake
        self.restart(() if self.match.played else tuple(self.match.view().log))

    def end(self) -> None:
        self.ended = True
        self._flow.stop()
        self._clock.stop()
        self.hints.clear()

    def restart(self, events: Sequence[Event] = ()) -> None:
        # A move that finds another tab in the game ends the session on the spot.
        if not self.ended:
            self._flow.start(self.take_turns(events))

    def after_gesture(self) -> None:
        """A gesture may have changed whom the table waits for."""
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

    def commit(self, move: Move) -> Sequence[Event]:
        known = len(self.match.view().log)
        self.match.play(move)
        self.position_changed()
        self.keep()
        events: Sequence[Event] = self.match.view().log.since(known)
        self.app.effects.announcements += filter(None, map(self.table.narrate, events))
        return events

    def position_changed(self) -> None:
        self._positions_seen += 1
        self._declined.clear()
        self.hints.clear()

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

    def lift_curtain(self) -> None:
        self.viewing.lift(self.match.played)
        self.table.reset()

    def conceal(self) -> None:
        if self.viewing.conceal():
            self.hints.clear()
            self.table.reset()

    def refuse(self, why: str | Refusal, near: str | None = None) -> None:
        if isinstance(why, Refusal):
            why = self.table.explain_refusal(why) or _general_reason(why)
        self._remark(why, near, kind=False)

    def nudge(self, text: str, near: str | None = None) -> None:
        self._remark(text, near, kind=True)

    def say(self, text: str) -> None:
        viewing = self.viewing
        listener = viewing.waiting_for if viewing.viewer is None else viewing.viewer
        listeners = self.scene.people if listener is None else (listener,)
        self.app.say(text, any(self.seats[seat].help == "full" for seat in listeners))

    def peek(self, seat: int | None) -> None:
        self.viewing.peek(seat, self.match.played)
        self.hints.clear()

    def whisper(self, text: str) -> None:
        self.app.effects.private_words = text

    def ask_hint(self) -> None:
        self.hints.ask()

    def ask_computers(self) -> None:
        for seat in self._ready_computers():
            move = finish(self.match.think(seat, self.seats[seat].level or ""))
            if move is not None:
                self.commit(move)

    def note(self, name: str) -> str:
        return self.notes.get(name, "")

    def keep_note(self, name: str, text: str) -> None:
        if text != self.note(name):
            self.notes = {key: note for key, note in {**self.notes, name: text}.items() if note}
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
        if self.viewing.hand_to(self.table.private_seat()):
            self.hints.clear()
            self.table.reset()
        if events and self.match.winners:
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

    def _remark(self, text: str, near: str | None, kind: bool) -> None:
        effects = self.app.effects
        effects.notice, effects.notice_near, effects.notice_is_kind = text, near, kind
        self.sound("knock" if kind else "nope")
        self.say(text)

    def _ready_computers(self) -> list[int]:
        may_move = [seat for seat in self.match.to_act if seat not in self._declined]
        return [seat for seat in may_move if self.seats[seat].level]

    def _can_take_back_move(self) -> bool:
        move = self.match.last_move if self.match.can_undo else None
        if move is None or self.match.winners:
            return False
        return self.viewing.may_take_back(move.seat, self.match.played)

    def _wind_clock(self) -> None:
        if not (self.ended or self._clock.running) and self._clock_runs():
            self._clock.start(self._count_seconds())

    def _clock_runs(self) -> bool:
        return self.mode == "play" and self.viewing.waiting_for is None and self.table.clock_runs()

    def _count_seconds(self) -> Script:
        yield _SECOND
        while self._clock_runs():
            self.table.tick()
            yield _SECOND

    def _wake(self) -> None:
        self._flow.wake()
        self._clock.wake()


def _general_reason(refusal: Refusal) -> str:
    if refusal.code == "not-your-turn":
        return _("Wait for your turn.")
    return _("That can't be done right now.")
