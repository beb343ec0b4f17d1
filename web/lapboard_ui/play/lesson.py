"""A lesson: set positions, played on the real table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from lapboard.errors import Refusal
from lapboard.games import find_game
from lapboard.log import Event
from lapboard.match import Match
from lapboard.move import Move
from lapboard.record import Record
from lapboard.save import Seat
from lapboard_ui.art import COMPUTER_AVATARS, picture
from lapboard_ui.html import NOTHING, Child, Html, div
from lapboard_ui.i18n import _
from lapboard_ui.play.ending import confetti
from lapboard_ui.play.screen import TableScreen
from lapboard_ui.play.session import Session
from lapboard_ui.table import Prompt
from lapboard_ui.tables import lesson_steps, make_table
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
        match = Match(self.steps[0].start or Record(game_id))
        others = [Seat("", key, "easy") for key in COMPUTER_AVATARS][: match.players - 1]
        super().__init__(app, match, (learner._replace(help="full"), *others))

    @property
    def finished(self) -> bool:
        return self.step_number == len(self.steps)

    @property
    def waits_for_tap(self) -> bool:
        return not self.finished and not self.steps[self.step_number].moves

    def wanted_move(self) -> Move | None:
        left = () if self.finished else self.steps[self.step_number].moves[self._moves_made :]
        return find_game(self.game_id).read_move(left[0]) if left else None

    def next_step(self) -> None:
        self.step_number += 1
        self._moves_made = 0
        if self.finished:
            self.sound("win")
            self.app.settings.change(f"learned-{self.game_id}", True)
        elif start := self.steps[self.step_number].start:
            self.match = Match(start)
            self.notes = {}
            self.position_changed()
            self.table = make_table(self.game_id, self)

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
        self._moves_made += 1
        return super().commit(move)

    def can_undo(self) -> bool:
        return self.table.can_undo()

    def undo(self) -> None:
        self.table.undo()

    def ask_computers(self) -> None:
        """The others do only what the lesson says."""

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


class LessonScreen(TableScreen):
    session: LessonSession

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
        if self.session.waits_for_tap and act not in ("lift", "release"):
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
        self.app.show_setup(self.session.game_id)

    def on_escape(self, arg: str) -> None:
        self.on_end_lesson(arg)


def open_lesson(app: App, game_id: str, learner: Seat) -> LessonScreen:
    return LessonScreen(LessonSession(app, game_id, learner))
