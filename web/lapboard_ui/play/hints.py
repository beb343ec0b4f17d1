"""Hints: thought out in slices, shown in steps, and offered unasked with full help."""

from lapboard.move import Move
from lapboard.slices import Thinking
from lapboard.thinking import Hint
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.timers import Runner, Script, Timers
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.session import Session, ShownHint
from lapboard_ui.storage.settings import Settings

_IDLE_MILLISECONDS = 5000


class Hints:
    def __init__(self, session: Session, timers: Timers, settings: Settings) -> None:
        self._session = session
        self._settings = settings
        self._runner = Runner(timers)
        self.study = Runner(timers)
        self._gestures = 0
        self.thinking = False

    def start_afresh(self) -> None:
        """For a new position or viewer."""
        self.clear()
        if self._session.shows.unasked_help:
            self.study.start(self._session.table.guide.study(self._best_move()))

    def ask(self) -> None:
        if not self._session.scene.offers_hints or self.thinking:
            return
        if self._session.shown_hint.step:
            step = min(self._session.shown_hint.step + 1, self._session.table.guide.steps())
            if not self._runner.running:
                self._runner.start(
                    self._show(self._session.shown_hint._replace(step=step, asked=True))
                )
        else:
            self._runner.start(self._answer())

    def answer_for_all(self) -> None:
        """What a child hears of a hint about secret cards. The hand points, whatever they are."""
        scene = self._session.scene
        if (
            scene.has_secrets
            and scene.help == "full"
            and scene.offers_hints
            and scene.pressed is None
        ):
            words = Public(_("Look for the pointing hand, and tap there."))
            self._session.gate.advise(None, words, self._session.table.guide.is_a_character)

    def show_in_full(self, hint: Hint) -> None:
        steps = self._session.table.guide.steps()
        self._runner.start(self._show(ShownHint(hint, steps, True, hint.move.seat)))

    def offer_when_idle(self) -> None:
        scene = self._session.scene
        if (
            scene.help == "full"
            and scene.offers_hints
            and not (self._session.shown_hint.step or self.thinking)
            and not self._session.is_between_rounds
        ):
            self._runner.start(self._offer())

    def follow_gesture(self) -> None:
        """A hint that the player has gone past is dropped, or thought out again."""
        self._gestures += 1
        if self._session.shown_hint.hint and not self._session.table.guide.holds(
            self._session.shown_hint.hint
        ):
            self.clear()

    def clear(self) -> None:
        self._runner.stop()
        self._session.gate.whisper(None, "")
        self._session.hint = ShownHint()
        self.thinking = False

    def text(self) -> str | None:
        if not self._session.shown_hint.asked:
            return None
        return self._session.table.guide.explain(
            self._session.shown_hint.hint, self._session.shown_hint.step
        )

    def move_to_point_at(self) -> Move | None:
        hint, step, _asked, _owner = self._session.shown_hint
        return hint.move if hint and step == self._session.table.guide.steps() else None

    def _best_move(self) -> Thinking[Hint | None]:
        return self._session.hint_for(self._session.sight.viewer or 0)

    def _think(self) -> Thinking[ShownHint]:
        session = self._session
        owner = session.scene.viewer or 0
        while True:
            gestures = self._gestures
            hint = yield from session.table.guide.think(session.hint_for(owner))
            if gestures == self._gestures or hint is None or session.table.guide.holds(hint):
                return ShownHint(hint, 1, owner=owner)

    def _answer(self) -> Script:
        self.thinking = True
        yield 0
        found = yield from self._think()
        self.thinking = False
        yield from self._show(found._replace(asked=True))

    def _offer(self) -> Script:
        yield round(_IDLE_MILLISECONDS * self._settings.pace)
        found = yield from self._think()
        session = self._session
        session.hint = found._replace(step=session.table.guide.steps())
        if found.hint:
            reason = session.table.guide.explain(found.hint, session.table.guide.steps())
            self._advise(found.owner, reason)

    def _advise(self, owner: int | None, text: str) -> None:
        self._session.gate.advise(owner, text, self._session.table.guide.is_a_character)

    def _show(self, shown: ShownHint) -> Script:
        self._session.hint = shown
        self._advise(shown.owner, self.text() or "")
        table = self._session.table
        if shown.hint and shown.step == table.guide.steps():
            yield from self._settings.paced(table.guide.act_out(shown.hint))
