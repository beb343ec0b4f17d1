"""One puzzle on the real table: its goal, its clues, and as many tries as it takes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from lapboard.errors import Refusal
from lapboard.files.record import Record
from lapboard.files.save import Seat
from lapboard.help.puzzle import SOLVER
from lapboard.log import Event
from lapboard.move import Move
from lapboard.practice.puzzles import PuzzleMatch
from lapboard.thinking import Hint
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.play.mode import Mode
from lapboard_ui.play.tabletop.practice import PuzzleWords, Remark
from lapboard_ui.play.tabletop.scene import Shows
from lapboard_ui.play.tabletop.table import Venue
from lapboard_ui.storage.rivals import in_character

_DEAD_END = N_("From here it can't be done. Take a move back.")


class Puzzling(Mode):
    """`changed` is told of each move and note."""

    shows = Shows(
        scores=False,
        ways_to_pass=False,
        round_results=False,
        prizes=False,
        unasked_help=False,
        warnings=False,
    )

    def __init__(
        self,
        venue: Venue,
        puzzle: Record,
        solver: Seat,
        words: PuzzleWords,
        changed: Callable[[], None],
    ) -> None:
        self.match = PuzzleMatch(puzzle)
        if self.match.to_act[-1:] != (SOLVER,):
            raise Refusal("no-puzzle", "this position is not a puzzle")
        self.puzzle = puzzle
        self.words = words
        self._changed = changed
        self._thinking = Runner(venue.page.timers)
        self._way_on: Hint | None = None
        self._asked = 0
        self._notes_at_last_clue: Mapping[str, str] = {}
        self._wrong_move: Move | None = None
        self._is_lost = False
        self.has_struggled = False
        """A try has failed, or the bulb has given a move away."""
        rivals = in_character([Seat("", "", "strong")] * (self.match.players - 1))
        solver = solver._replace(help="full" if solver.help == "full" else "some")
        super().__init__(venue, self.match, (solver, *rivals), self.match.maker.shows_all_hands)

    @property
    def outcome(self) -> bool | None:
        """Once the last move has been shown."""
        return None if self.session.busy else self.match.outcome

    @property
    def tried(self) -> tuple[str, ...]:
        return self.match.record.moves[len(self.puzzle.moves) :]

    @property
    def is_dead_end(self) -> bool:
        """By the bulb's search, or because nothing is left to try."""
        return self._is_lost or self.match.is_stuck

    @property
    def clue(self) -> Remark | None:
        """None before the bulb is tapped, and once the hint has given its move away."""
        if self.is_dead_end:
            return Remark(_(_DEAD_END))
        if self._wrong_move and self.words.move and not self._asked:
            name, pictures = self.words.move(self._wrong_move)
            return Remark(_("Your last try went wrong here: {move}.", move=name), pictures)
        clues = self.words.clues(self._way_on, self.scene) if self._way_on else ()
        return next(iter(clues[self._asked - 1 :]), None)

    def take_up(self, moves: Sequence[str], notes: Mapping[str, str]) -> None:
        """Go on from these moves, or from the start with none."""
        self.match = self._after(moves)
        self._forget_clues()
        self.set_position(self.match, notes)

    def begin(self) -> None:
        self.keep()
        self.restart()

    def end(self) -> None:
        self._thinking.stop()
        super().end()

    def keep(self) -> None:
        self.has_struggled |= self.match.outcome is False or self.is_dead_end
        if not self.ended:
            self._changed()

    def start_again(self, moves: Sequence[str] = ()) -> None:
        self._loop.stop()
        self.take_up(moves, {})
        self.keep()

    def position_changed(self, move: Move | None, before: Any) -> None:
        self._forget_clues()
        super().position_changed(move, before)

    def play(self, move: Move, then: Sequence[Move] = (), is_final: bool = False) -> bool:
        if self.words.unfinished and self._would_fail(move):
            self.host.nudge(_(_DEAD_END if self.is_dead_end else self.words.unfinished))
            return False
        return super().play(move, then, is_final)

    def take_turns(self, events: Sequence[Event]) -> Script:
        played = self.match.played
        yield from self.turns.play_on(events)
        if self.match.outcome and (events or self.match.played > played):
            self.host.sound("win")

    def ask_hint(self) -> None:
        if self.scene.offers_hints and not self._thinking.running:
            self._thinking.start(self._next_clue())

    show_hint = ask_hint

    def pointer(self) -> str | None:
        return "undo" if self.is_dead_end else super().pointer()

    def _can_take_back(self) -> bool:
        return bool(self.tried) and not self.match.outcome

    def _take_back(self) -> None:
        """With the answers to it."""
        own = [at for at, move in enumerate(self.tried) if move.startswith(f"{SOLVER} ")]
        if self.match.outcome is False or self.is_dead_end:
            self._thinking.start(self._back_to_the_fork([self.tried[:at] for at in own]))
        else:
            self.start_again(self.tried[: own[-1]])

    def _back_to_the_fork(self, lines: Sequence[tuple[str, ...]]) -> Script:
        """To the latest position from which the goal could still be reached."""
        for moves in reversed(lines):
            if not moves or (yield from self._after(moves).hint(SOLVER)):
                wrong_move = self.session.game.read_move(self.tried[len(moves)])
                self.start_again(moves)
                self._wrong_move = wrong_move
                return

    def _after(self, moves: Sequence[str]) -> PuzzleMatch:
        return PuzzleMatch(replace(self.puzzle, moves=(*self.puzzle.moves, *moves)))

    def _forget_clues(self) -> None:
        self._thinking.stop()
        self._way_on, self._asked, self._is_lost = None, 0, False
        self._wrong_move = None

    def _next_clue(self) -> Script:
        """Whoever has moved pieces since the last clue gets one more, from where those lie now."""
        notes = dict(self.host.notes.kept)
        if self._way_on is None or notes != self._notes_at_last_clue:
            self._way_on = yield from self.session.table.guide.think(self.match.hint(SOLVER))
            clues = self.words.clues(self._way_on, self.scene) if self._way_on else ()
            self._asked = min(self._asked, max(0, len(clues) - 1))
        self._notes_at_last_clue, self._is_lost = notes, self._way_on is None
        self._asked += 1
        if clue := self.clue:
            self.session.gate.advise(SOLVER, clue.text)
        elif self._way_on:
            self.has_struggled = True
            self.hints.show_in_full(self._way_on)
        self.keep()

    def _would_fail(self, move: Move) -> bool:
        tried = PuzzleMatch(self.match.record)
        try:
            tried.play(move)
        except Refusal:
            return False
        return tried.outcome is False
