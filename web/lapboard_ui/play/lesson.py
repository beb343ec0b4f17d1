"""A lesson: set positions, played on the real table."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from lapboard.errors import Refusal
from lapboard.fields import as_list, as_number, as_text
from lapboard.games import find_game
from lapboard.log import Event
from lapboard.match import Match
from lapboard.move import Move
from lapboard.record import Record
from lapboard.save import Seat, as_notes
from lapboard_ui.art import COMPUTER_AVATARS, picture
from lapboard_ui.html import NOTHING, Child, Html, div
from lapboard_ui.i18n import _
from lapboard_ui.library import LESSON
from lapboard_ui.play.ending import confetti
from lapboard_ui.play.screen import TableScreen
from lapboard_ui.play.session import Session
from lapboard_ui.table import Prompt
from lapboard_ui.tables import lesson_steps
from lapboard_ui.timers import Script
from lapboard_ui.widgets import button, panel

if TYPE_CHECKING:
    from lapboard_ui.app import App

LEARNER = 0
_PAUSE_BEFORE_OTHERS = 900


class LessonSession(Session):
    mode = "lesson"

    def __init__(self, app: App, game_id: str, learner: Seat) -> None:
        self.steps = lesson_steps(game_id)
        self.step_number = 0
        self._moves_made = 0
        self._moves: list[str] = []
        match = Match(self.steps[0].start or Record(game_id))
        others = [Seat("", key, "easy") for key in COMPUTER_AVATARS][: match.players - 1]
        super().__init__(app, match, (learner._replace(help="full"), *others))

    def catch_up(self, progress: Mapping[str, object]) -> None:
        """Go on from stored progress, as far as it fits this lesson."""
        with suppress(Refusal):
            step = as_number(progress.get("step"), "step", 0, len(self.steps) - 1)
            for text in as_list(progress.get("moves"), "moves"):
                self._skip_steps_without_moves(step)
                move, wanted = self._read(as_text(text, "moves")), self.wanted_move()
                if wanted is None or not self.table.same_move(move, wanted):
                    break
                self.match.play(move)
                self._count(move)
            self._skip_steps_without_moves(step)
            self.notes = as_notes(progress.get("notes"))
        self.replace_match(self.match)

    def keep(self) -> None:
        if self.finished or self.ended:
            return
        progress = {
            "learner": self.seats[LEARNER]._asdict(),
            "step": self.step_number,
            "moves": self._moves,
            "notes": self.notes,
        }
        self.app.store.write(LESSON + self.game_id, progress)

    def forget(self) -> None:
        self.app.store.remove(LESSON + self.game_id)

    @property
    def finished(self) -> bool:
        return self.step_number == len(self.steps)

    @property
    def waits_for_tap(self) -> bool:
        return not self.finished and not self.steps[self.step_number].moves

    def wanted_move(self) -> Move | None:
        left = () if self.finished else self.steps[self.step_number].moves[self._moves_made :]
        return self._read(left[0]) if left else None

    def next_step(self) -> None:
        self._advance()
        self.keep()
        if self.finished:
            self.sound("win")
            self.forget()
            self.app.settings.change(f"learned-{self.game_id}", True)

    def play(self, move: Move) -> bool:
        try:
            self.match.check(move)
        except Refusal as refusal:
            self.refuse(refusal)
            return False
        wanted = self.wanted_move()
        if wanted is None or not self.table.same_move(move, wanted):
            self.table.reset()
            self.nudge(_("Good try! For now, tap where the finger points."), near=self.pointer())
            return False
        return super().play(move)

    def commit(self, move: Move) -> Sequence[Event]:
        self._count(move)
        return super().commit(move)

    def can_undo(self) -> bool:
        return self.table.can_undo()

    def undo(self) -> None:
        self.table.undo()

    def ask_computers(self) -> Sequence[Event]:
        """The others do only what the lesson says."""
        return ()

    def say(self, text: str) -> None:
        self.app.say(text, to_a_child=True)

    def pointer(self) -> str | None:
        if self.waits_for_tap:
            return self.steps[self.step_number].point or "next-step"
        wanted = self.wanted_move()
        if wanted is None or wanted.seat != LEARNER or self.busy:
            return None
        return self.table.guide(wanted)

    def take_turns(self, events: Sequence[Event]) -> Script:
        while True:
            yield from self.present(events)
            events = ()
            if self.finished or self.waits_for_tap:
                return
            wanted = self.wanted_move()
            if wanted is None:
                self.sound("good")
                self.next_step()
            elif wanted.seat == LEARNER:
                return
            else:
                yield from self.paced(iter([_PAUSE_BEFORE_OTHERS]))
                yield from self.paced(self.table.stage(wanted))
                events = self.commit(wanted)

    def _read(self, move: str) -> Move:
        return find_game(self.game_id).read_move(move)

    def _count(self, move: Move) -> None:
        self._moves_made += 1
        self._moves.append(str(move))

    def _advance(self) -> None:
        self.step_number += 1
        self._moves_made = 0
        if not self.finished and (start := self.steps[self.step_number].start):
            self.notes = {}
            self.replace_match(Match(start))

    def _skip_steps_without_moves(self, last: int) -> None:
        while self.step_number < last and self.wanted_move() is None:
            self._advance()


class LessonScreen(TableScreen):
    session: LessonSession

    def __init__(self, session: LessonSession) -> None:
        super().__init__(session)
        self.open_save = LESSON + session.game_id

    def way_out(self) -> Html:
        return button(_("Skip the lesson"), "icon:x-bold", act="end-lesson", look="round")

    def tools(self) -> Child:
        if not self.session.waits_for_tap:
            return self.undo_button() if self.session.can_undo() else None
        label, icon = _("Next"), "icon:arrow-right-bold"
        return button(label, icon, act="next-step", look="round go beckon", data_focus=True)

    def act_anywhere(self) -> str | None:
        return "next-step" if self.session.waits_for_tap else None

    def pass_to_table(self, act: str, arg: str) -> None:
        """While the hand only shows something, tapping that goes on too."""
        if self.session.waits_for_tap and act != "lift":
            self.session.next_step()
        else:
            super().pass_to_table(act, arg)

    def prompt(self) -> Prompt:
        session = self.session
        if session.finished:
            return Prompt(_("Well done!"))
        return Prompt(_(session.steps[session.step_number].text), LEARNER)

    def latest_news(self) -> str | None:
        session = self.session
        if session.finished:
            return None
        return _(
            "Step {number} of {total}", number=session.step_number + 1, total=len(session.steps)
        )

    def cover(self) -> Html:
        if not self.session.finished:
            return NOTHING
        play = button(
            _("Choose players"),
            "icon:play-fill",
            act="end-lesson",
            arg="done",
            look="go big",
            data_focus=True,
        )
        medal = div("medal", picture("emoji:sports-medal"))
        card = panel(_("You are ready to play."), medal, actions=play, cls="ending")
        return div("cover", card, confetti(), id="lesson-done")

    def on_next_step(self, arg: str) -> None:
        if self.session.waits_for_tap:
            self.session.next_step()

    def on_end_lesson(self, arg: str) -> None:
        self.session.forget()
        self.app.show_setup(self.session.game_id)

    def on_escape(self, arg: str) -> None:
        self.on_end_lesson(arg)


def open_lesson(app: App, game_id: str, learner: Seat | None = None) -> LessonScreen:
    """A lesson that was cut off goes on, unless somebody else has come to learn."""
    progress = app.store.read_object(LESSON + game_id)
    earlier = Seat("", "fox")
    with suppress(Refusal):
        [earlier] = app.family.seated([Seat.from_json(progress.get("learner"))])
    session = LessonSession(app, game_id, learner or earlier)
    if learner is None or learner.avatar == earlier.avatar:
        session.catch_up(progress)
    session.keep()
    return LessonScreen(session)
