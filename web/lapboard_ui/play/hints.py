"""Hints: thought out in slices, shown in steps, and offered unasked with full help."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from lapboard.move import Move
from lapboard.thinking import Hint, Thinking
from lapboard_ui.timers import Runner, Script

if TYPE_CHECKING:
    from lapboard_ui.play.session import Session

_IDLE_MILLISECONDS = 6000


class Shown(NamedTuple):
    hint: Hint | None = None
    step: int = 0
    asked: bool = False
    owner: int | None = None


class Hints:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._runner = Runner(session.app.timers)
        self._shown = Shown()
        self._gestures = 0
        self.thinking = False

    @property
    def shown(self) -> Shown:
        return self._shown if self._session.gate.sight.may_show(self._shown.owner) else Shown()

    def ask(self) -> None:
        if not self._session.scene.offers_hints or self.thinking:
            return
        if self.shown.step:
            step = min(self.shown.step + 1, self._session.table.hint_steps)
            if not self._runner.running:
                self._runner.start(self._show(self.shown._replace(step=step, asked=True)))
        else:
            self._runner.start(self._answer())

    def offer_when_idle(self) -> None:
        scene = self._session.scene
        if scene.help == "full" and scene.offers_hints and not (self.shown.step or self.thinking):
            self._runner.start(self._offer())

    def follow_gesture(self) -> None:
        """A hint that the player has gone past is dropped, or thought out again."""
        self._gestures += 1
        if self.shown.hint and not self._session.table.hint_holds(self.shown.hint):
            self.clear()

    def clear(self) -> None:
        self._runner.stop()
        self._session.gate.whisper(None, "")
        self._shown = Shown()
        self.thinking = False

    def text(self) -> str | None:
        if not self.shown.asked:
            return None
        return self._session.table.explain_hint(self.shown.hint, self.shown.step)

    def move_to_point_at(self) -> Move | None:
        shown = self.shown
        return (
            shown.hint.move if shown.hint and shown.step == self._session.table.hint_steps else None
        )

    def _think(self) -> Thinking[Shown]:
        session = self._session
        owner = session.scene.viewer or 0
        while True:
            gestures = self._gestures
            hint = yield from session.table.think_of_hint(session.match.hint(owner))
            if gestures == self._gestures or hint is None or session.table.hint_holds(hint):
                return Shown(hint, 1, owner=owner)

    def _answer(self) -> Script:
        self.thinking = True
        yield 0
        found = yield from self._think()
        self.thinking = False
        yield from self._show(found._replace(asked=True))

    def _offer(self) -> Script:
        yield round(_IDLE_MILLISECONDS * self._session.app.settings.pace)
        found = yield from self._think()
        self._shown = found._replace(step=self._session.table.hint_steps)

    def _show(self, shown: Shown) -> Script:
        self._shown = shown
        self._session.gate.whisper(shown.owner, self.text() or "")
        table = self._session.table
        if shown.hint and shown.step == table.hint_steps:
            yield from self._session.paced(table.show_hint(shown.hint))
