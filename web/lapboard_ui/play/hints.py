"""Hints: thought out in slices, shown in steps, and offered unasked with full help."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from lapboard.move import Move
from lapboard.thinking import Hint
from lapboard_ui.timers import Runner, Script

if TYPE_CHECKING:
    from lapboard_ui.play.session import Session

_IDLE_MILLISECONDS = 6000


class Shown(NamedTuple):
    hint: Hint | None = None
    step: int = 0
    asked: bool = False


class Hints:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._runner = Runner(session.app.timers)
        self.shown = Shown()
        self.thinking = False

    def available(self) -> bool:
        scene = self._session.scene
        return scene.viewer in scene.to_act and scene.help != "none" and scene.mode == "play"

    def ask(self) -> None:
        if not self.available() or self.thinking:
            return
        if self.shown.step:
            step = min(self.shown.step + 1, self._session.table.hint_steps)
            if not self._runner.running:
                self._runner.start(self._show(self.shown.hint, step))
        else:
            self._runner.start(self._answer())

    def offer_when_idle(self) -> None:
        full_help = self._session.scene.help == "full"
        if full_help and self.available() and not self.shown.step and not self.thinking:
            self._runner.start(self._offer())

    def clear(self) -> None:
        self._runner.stop()
        self._session.app.effects.private_words = ""
        self.shown = Shown()
        self.thinking = False

    def text(self) -> str | None:
        if not self.shown.asked:
            return None
        return self._session.table.explain_hint(self.shown.hint, self.shown.step)

    def move_to_point_at(self) -> Move | None:
        hint, step, _asked = self.shown
        return hint.move if hint and step == self._session.table.hint_steps else None

    def _answer(self) -> Script:
        self.thinking = True
        yield 0
        hint = yield from self._session.match.hint(self._session.scene.viewer or 0)
        self.thinking = False
        yield from self._show(hint, 1)

    def _offer(self) -> Script:
        yield round(_IDLE_MILLISECONDS * self._session.app.settings.pace)
        hint = yield from self._session.match.hint(self._session.scene.viewer or 0)
        self.shown = Shown(hint, self._session.table.hint_steps)

    def _show(self, hint: Hint | None, step: int) -> Script:
        self.shown = Shown(hint, step, asked=True)
        self._session.app.effects.private_words = self.text()
        table = self._session.table
        if hint and step == table.hint_steps:
            yield from self._session.paced(table.show_hint(hint))
