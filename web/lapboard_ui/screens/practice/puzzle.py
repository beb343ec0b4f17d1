"""A puzzle's screen."""

from collections.abc import Callable

from lapboard.help.puzzle import SOLVER
from lapboard_ui.kit.html import NOTHING, Child, Html, div
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.kit.widgets import button, green_button, panel
from lapboard_ui.play.modes.puzzle import Puzzling
from lapboard_ui.play.tabletop.practice import Remark
from lapboard_ui.play.tabletop.speech import Prompt
from lapboard_ui.play.tabletop.table import Venue
from lapboard_ui.screens.party import confetti, winners_row
from lapboard_ui.screens.playing.frame import TableScreen
from lapboard_ui.screens.practice.levels import beads, task_name
from lapboard_ui.screens.practice.verdicts import NOT_QUITE, not_quite
from lapboard_ui.screens.routes import Routes
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.library import PUZZLE
from lapboard_ui.storage.open_puzzle import OpenPuzzle, OpenPuzzles
from lapboard_ui.tables import puzzle_words

# Long enough to think, and short enough for a small child who does not know what to do.
_IDLE_MILLISECONDS = 10_000


class PuzzleScreen(TableScreen[Puzzling]):
    """`to_path` leaves for the path, and with True goes straight on to its next puzzle."""

    style = "puzzle"
    anytime_acts = ("escape", "mute", "rules", "undo", "start-again")

    def __init__(
        self,
        go: Routes,
        venue: Venue,
        puzzle: OpenPuzzle,
        stored: tuple[Family, OpenPuzzles],
        to_path: Callable[[bool], None],
    ) -> None:
        words = puzzle_words(puzzle.record.game)
        super().__init__(go, Puzzling(venue, puzzle.record, puzzle.solver, words, self._keep))
        self.mode.take_up(puzzle.moves, puzzle.notes)
        self.mode.has_struggled = puzzle.has_struggled
        self._puzzle = puzzle
        self._family, self._open_puzzles = stored
        self._to_path = to_path
        self._waiting = Runner(self.page.timers, lambda: self.page.paused)
        self._is_idle = False
        self.open_save = PUZZLE + puzzle.record.game

    def enter(self) -> None:
        super().enter()
        self._start_waiting()

    def leave(self) -> None:
        self._waiting.stop()
        super().leave()

    def handle(self, act: str, arg: str) -> None:
        self._start_waiting()
        super().handle(act, arg)

    def only_goes_on(self) -> bool:
        return self.has_child() and self.mode.outcome is not None

    def pointer(self) -> str | None:
        if self.mode.outcome is not None:
            return None
        shows_the_bulb = self._is_idle and self.has_child() and self.session.scene.offers_hints
        return super().pointer() or ("hint" if shows_the_bulb else None)

    def way_out(self) -> Html:
        return button(_("Back to the puzzles"), "icon:arrow-left-bold", act="escape", style="round")

    def tools(self) -> Child:
        return self.undo_button(), self.bulb(), super().tools()

    def advice(self) -> Remark | None:
        return self.mode.clue or super().advice()

    def prompt(self) -> Prompt:
        outcome = self.mode.outcome
        if outcome is not None:
            return Prompt(_verdict(outcome), aloud=_("Tap the green button to play."))
        task = self.mode.match.outcome is None and self.mode.words.task(self.session.scene)
        return Prompt(task.text, SOLVER, task.pictures) if task else super().prompt()

    def latest_news(self) -> str:
        return task_name(self._puzzle.task)

    def cover(self) -> Html:
        outcome = self.mode.outcome
        if outcome is None:
            return NOTHING
        return self._solved() if outcome else self._not_yet()

    def on_escape(self, arg: str) -> None:
        self._to_path(False)

    def on_next_puzzle(self, arg: str) -> None:
        self._to_path(True)

    def on_start_again(self, arg: str) -> None:
        self.mode.start_again()

    def _solved(self) -> Html:
        task = self._puzzle.task
        star = winners_row(self.session.seats, [SOLVER], "emoji:glowing-star")
        body = star, task.kind == "path" and beads(task.seed + 1)
        actions = (
            button(_("Puzzles"), "icon:puzzle-piece-fill", act="escape", arg="solved", guard=True),
            green_button(_("Next puzzle"), "icon:arrow-right-bold", "next-puzzle"),
        )
        card = panel(_verdict(True), body, actions=actions, cls="ending small")
        return div("cover", card, confetti(), id="puzzle-solved")

    def _not_yet(self) -> Html:
        return not_quite(
            "puzzle-failed",
            button(_("Undo"), "icon:arrow-u-up-left-bold", act="undo", arg="failed", guard=True),
            green_button(_("Try again"), "icon:arrow-clockwise-bold", "start-again"),
            why=self.last_event(),
        )

    def _keep(self) -> None:
        mode = self.mode
        solver, task, record, *_earlier_work = self._puzzle
        if not mode.match.outcome:
            work = mode.tried, mode.host.notes.kept, mode.has_struggled
            self._open_puzzles.keep(OpenPuzzle(solver, task, record, *work))
            return
        paths = self._family.puzzles
        paths.add(task.solved_on(paths.of(solver.person, record.game), mode.has_struggled))
        self._open_puzzles.forget(record.game, solver, task)

    def _start_waiting(self) -> None:
        self._is_idle = False
        self._waiting.start(self._wait())

    def _wait(self) -> Script:
        yield _IDLE_MILLISECONDS
        self._is_idle = True


def _verdict(is_solved: bool) -> str:
    return _("Solved!") if is_solved else _(NOT_QUITE)
