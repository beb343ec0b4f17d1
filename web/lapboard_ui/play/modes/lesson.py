"""A lesson: set positions, played on the real table."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from lapboard.errors import Refusal
from lapboard.files.fields import as_list, as_number, as_text
from lapboard.files.save import Seat, as_notes
from lapboard.games import find_game
from lapboard.log import Event
from lapboard.match import Match
from lapboard.move import Move
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.timers import Script
from lapboard_ui.play.mode import Mode
from lapboard_ui.play.tabletop.box import Step
from lapboard_ui.play.tabletop.scene import Shows
from lapboard_ui.play.tabletop.table import Venue
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.library import LESSON
from lapboard_ui.storage.rivals import computer_seat
from lapboard_ui.storage.store import Store

LEARNER = 0
# Lessons speak of the robot and the dragon.
_RIVALS = ("easy", "strong", "fair", "medium")
_PAUSE_BEFORE_OTHERS = 900


class Lesson(Mode):
    """One that was cut off goes on, unless somebody else has come to learn."""

    shows = Shows(
        round_results=False,
        hints=False,
        cues=False,
        warnings=False,
        shortcuts=False,
        commentary=False,
    )

    def __init__(
        self,
        venue: Venue,
        steps: Sequence[Step],
        learner: Seat | None,
        store: Store,
        family: Family,
    ) -> None:
        assert steps[0].start is not None
        match = Match(steps[0].start)
        self.steps = steps
        self.step_number = 0
        self._game = find_game(match.record.game)
        self._store = store
        self._family = family
        self._moves_made = 0
        self._moves: list[str] = []
        self.key = LESSON + self._game.id
        progress = store.read_object(self.key)
        earlier = Seat("", "fox")
        with suppress(Refusal):
            [earlier] = family.seated([Seat.from_json(progress.get("learner"))])
        learner = learner or earlier
        others = [computer_seat((), level) for level in _RIVALS][: match.players - 1]
        super().__init__(venue, match, (learner._replace(help="full"), *others))
        self.turns.computers_think = False
        if learner.avatar == earlier.avatar:
            try:
                self._catch_up(progress)
            except Refusal:
                self.set_position(self.session.match, {})
        self.keep()

    @property
    def finished(self) -> bool:
        return self.step_number == len(self.steps)

    @property
    def step(self) -> Step:
        return self.steps[self.step_number]

    @property
    def waits_for_tap(self) -> bool:
        return not self.finished and not self.step.moves

    def keep(self) -> None:
        if self.finished or self.ended:
            return
        progress = {
            "learner": self.session.seats[LEARNER].to_json(),
            "step": self.step_number,
            "moves": self._moves,
            "notes": self.host.notes.kept,
        }
        self._store.write(self.key, progress)

    def next_step(self) -> None:
        self._advance()
        self.keep()
        if self.finished:
            self.host.sound("win")
            self._store.remove(self.key)
            self._family.count_lesson(self.session.seats[LEARNER], self._game.id)

    def position_changed(self, move: Move | None, before: Any) -> None:
        if move:
            self._count(move)
        super().position_changed(move, before)

    def play(self, move: Move, then: Sequence[Move] = (), is_final: bool = False) -> bool:
        """Each move is a step of its own, so none follows and none is final."""
        try:
            self.session.match.check(move)
        except Refusal as refusal:
            self.session.table.speech.refuse(refusal)
            return False
        if self._is_wanted(move):
            return super().play(move)
        self.session.table.reset()
        objection = None if self.finished else self.step.objections.get(move.verb)
        kind_word = objection or N_("Good try! For now, tap where the finger points.")
        self.host.nudge(_(kind_word), near=self.pointer())
        return False

    def _can_take_back(self) -> bool:
        return False

    def pointer(self) -> str | None:
        if self.waits_for_tap:
            return self.step.point or "next-step"
        wanted = self._wanted_move()
        if wanted is None or wanted.seat != LEARNER or self.session.busy:
            return None
        return self.session.table.guide.point_towards(wanted)

    def take_turns(self, events: Sequence[Event]) -> Script:
        while True:
            yield from self.turns.present(events)
            wanted, events = self._wanted_move(), ()
            if self.finished or self.waits_for_tap or (wanted and wanted.seat == LEARNER):
                return
            if wanted is None:
                self.host.sound("good")
                self.next_step()
            else:
                pause = round(_PAUSE_BEFORE_OTHERS * self.venue.settings.pace)
                events = yield from self.turns.act_out(wanted, pause)

    def _catch_up(self, progress: Mapping[str, object]) -> None:
        """As far as the stored progress fits this lesson."""
        step = as_number(progress.get("step"), "step", 0, len(self.steps) - 1)
        for text in as_list(progress.get("moves"), "moves"):
            self._skip_steps_without_moves(step)
            move = self._game.read_move(as_text(text, "moves"))
            self.session.match.check(move)
            if not self._is_wanted(move):
                break
            self.session.match.play(move)
            self._count(move)
        self._skip_steps_without_moves(step)
        self.set_position(self.session.match, as_notes(progress.get("notes")))

    def _wanted_move(self) -> Move | None:
        left = () if self.finished else self.step.moves[self._moves_made :]
        return self._game.read_move(left[0]) if left else None

    def _is_wanted(self, move: Move) -> bool:
        wanted = self._wanted_move()
        return wanted is not None and self._game.same_move(move, wanted)

    def _count(self, move: Move) -> None:
        self._moves_made += 1
        self._moves.append(str(move))

    def _advance(self) -> None:
        self.step_number += 1
        self._moves_made = 0
        if not self.finished and self.step.start:
            self.set_position(Match(self.step.start), {})

    def _skip_steps_without_moves(self, last: int) -> None:
        while self.step_number < last and self._wanted_move() is None:
            self._advance()
