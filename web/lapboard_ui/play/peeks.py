"""A hold on one's own seat: a warning to the table, the cards, then a hint."""

from collections.abc import Callable

from lapboard.slices import finish
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.timers import Runner, Script, Timers
from lapboard_ui.play.hints import Hints
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.session import Session
from lapboard_ui.storage.family import has_child

_WARNING = 800
# Somebody who can't read has to hear the name first.
_SPOKEN_WARNING = 1400
_WAIT_FOR_A_HINT = 2000
_GLANCE = 7000
# A finger's lifting can go unreported, and the cards must not then stay out for good.
_LONGEST_HOLD = 20_000


class Peeks:
    """`resume` is called after a peek for which the game has waited."""

    def __init__(
        self, session: Session, hints: Hints, timers: Timers, resume: Callable[[], None]
    ) -> None:
        self._session = session
        self._hints = hints
        self._resume = resume
        self._runners = [Runner(timers) for _seat in session.seats]
        self._waited_for_a_hint: set[int] = set()

    def hold(self, seat: int, glance: bool = False) -> None:
        """A glance ends by itself, for those who can't hold."""
        session = self._session
        if seat in session.sight.pressed:
            return
        session.pass_device(session.sight.held_at(seat))
        if session.sight.lies_flat:
            warning = Public(_("{name} is looking.", name=session.scene.name(seat)))
            session.gate.announce(warning, waits=True)
        self._runners[seat].start(self._peek(seat, _GLANCE if glance else _LONGEST_HOLD))

    def release(self, seat: int) -> None:
        session = self._session
        if seat not in session.sight.pressed:
            return
        self._runners[seat].stop()
        self._waited_for_a_hint.discard(seat)
        session.peek_hints.pop(seat, None)
        session.pass_device(session.sight.released(seat))
        if not session.sight.lies_flat:
            self._resume()

    def release_all(self) -> None:
        for seat in self._session.sight.pressed:
            self.release(seat)

    def follow_position(self) -> None:
        """On a flat tablet the game goes on under the fingers."""
        for seat in self._session.sight.peeking:
            self._show(seat)

    def _peek(self, seat: int, longest: int) -> Script:
        session = self._session
        yield _SPOKEN_WARNING if has_child(session.seats) else _WARNING
        session.pass_device(session.sight.after_warning(seat))
        self._show(seat)
        until_hint = 0 if session.seats[seat].help == "full" else _WAIT_FOR_A_HINT
        yield until_hint
        if session.sight.lies_flat:
            self._waited_for_a_hint.add(seat)
            self._show(seat)
        else:
            self._hints.ask()
        yield longest - until_hint
        self.release(seat)

    def _show(self, seat: int) -> None:
        session, match = self._session, self._session.match
        is_due = seat in self._waited_for_a_hint and session.scene.may_be_hinted(seat)
        hint = session.peek_hints[seat] = finish(session.hint_for(seat)) if is_due else None
        session.table.follow_peek(match.view(seat))
        words = session.table.speech.peeked_cards(match.view(seat))
        advice = session.table.guide.explain(hint, 1) if hint else ""
        session.gate.whisper(seat, f"{words} {advice}".strip())
        session.last_seen.note([seat], match.played)
