"""A game's puzzles: the path, the puzzle of the day, and the wins that got away."""

from lapboard.errors import Refusal
from lapboard.files.puzzle_path import PUZZLE_LEVELS, PuzzlePath
from lapboard.files.save import Seat
from lapboard.games import find_game
from lapboard.practice.puzzles import themes_of
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.kit.widgets import back_button, button, control, control_id, face_choices
from lapboard_ui.play.puzzle_stock import PuzzleStock
from lapboard_ui.play.studying import collect_missed_wins
from lapboard_ui.play.tabletop.table import Venue
from lapboard_ui.screens.practice.days import EarlierDays
from lapboard_ui.screens.practice.levels import level_buttons, task_name
from lapboard_ui.screens.practice.puzzle import PuzzleScreen
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.open_puzzle import OpenPuzzle, OpenPuzzles, Task
from lapboard_ui.tables import find_box

_LEVEL_OF_THE_DAY = 3
_CHILDS_LEVEL_OF_THE_DAY = 2
_TIME_TO_SETTLE = 100


class PathScreen(FullScreen):
    def __init__(
        self, go: Routes, venue: Venue, game_id: str, solver: Seat, home: Household
    ) -> None:
        super().__init__(venue.page, go)
        self._venue = venue
        self._game_id = game_id
        self._box = find_box(game_id)
        self._solver = self._opened_for = solver
        self._home = home
        self._open_puzzles = OpenPuzzles(home.store)
        self._rules = home.lineups.house_rules(find_game(game_id))
        self._stock = PuzzleStock(game_id, self._rules)
        self._making: Task | None = None
        self._is_from_the_shelf = False
        self._runner = Runner(self.page.timers)

    def enter(self) -> None:
        self._making = None
        self._runner.start(self._prepare())

    def leave(self) -> None:
        self._runner.stop()

    def has_child(self) -> bool:
        return self._solver.help == "full"

    def pointer(self) -> str | None:
        return control_id("level", self._path.level) if self.has_child() else None

    def spoken(self) -> str:
        return _("Tap your picture for a puzzle.")

    def render(self) -> Html:
        title = _("{game}: puzzles", game=_(self._box.title))
        making = self._making and div("cover", tag("progress", aria_label=task_name(self._making)))
        earlier = button(_("Earlier days"), "icon:calendar-blank-fill", act="days", style="round")
        return tag(
            "main",
            back_button(_("Back")),
            div("path-head", tag("h1", title), tag("p", _(self._box.puzzle_task))),
            self._people(),
            level_buttons(self._path, self._solver),
            div("path-extras", self._of_the_day(), earlier, self._missed()),
            making,
            cls=f"puzzle-path game-{self._game_id}",
            id=f"puzzles-{self._game_id}",
        )

    def on_escape(self, arg: str) -> None:
        if self._is_from_the_shelf:
            self.go.shelf()
        else:
            self.go.setup(self._game_id)

    def recall_solver(self) -> None:
        person_id = self._open_puzzles.solver_for(self._opened_for.person or "")
        if person := self._home.family.find(person_id):
            self._solver = seat_for(person)

    def begin_from_the_shelf(self, theme: str | None) -> None:
        """With a drill on this theme, or else the puzzle of the day."""
        self._is_from_the_shelf = True
        if theme is None:
            self.on_day("")
        else:
            self._drill(theme)

    def on_solver(self, person_id: str) -> None:
        if person := self._home.family.find(person_id):
            self._solver = seat_for(person)
            self._open_puzzles.note_solver(self._opened_for.person or "", person_id)
            self.enter()

    def on_level(self, level: str) -> None:
        self._begin(Task("path", int(level), self._path.solved[int(level) - 1]))

    def on_day(self, day: str) -> None:
        level = _LEVEL_OF_THE_DAY if self._box.needs_reading else _CHILDS_LEVEL_OF_THE_DAY
        self._begin(Task("day", level, int(day or self._home.store.today())))

    def on_days(self, arg: str) -> None:
        today = self._home.store.today()
        self.page.open_sheet(EarlierDays(self.page, today, self._path.days, self.on_day))

    def on_missed(self, arg: str) -> None:
        for save_id in list(self._path.waiting)[:1]:
            self._begin(Task("missed", source=save_id))

    def open(self, puzzle: OpenPuzzle) -> None:
        """One that was damaged in storage is dropped."""
        family, open_puzzles = self._home.family, self._open_puzzles
        try:
            if puzzle.record.game != self._game_id:
                raise Refusal("wrong-game", "this puzzle is of another game")
            screen = PuzzleScreen(
                self.go,
                self._venue,
                puzzle._replace(solver=self._solver),
                (family, open_puzzles),
                lambda goes_on: self._come_back(puzzle.task, goes_on),
            )
        except Refusal:
            open_puzzles.forget(self._game_id, puzzle.solver, puzzle.task)
            if puzzle.task.kind == "missed":
                family.puzzles.add(puzzle.task.solved_on(self._path))
            self.page.effects.notice = _("This puzzle can't be opened.")
            self.page.show(self)
        else:
            self.page.show(screen)
            if puzzle.task.kind == "path":
                self._runner.start(self._prepare_the_one_after(puzzle.task))

    @property
    def _path(self) -> PuzzlePath:
        return self._home.family.puzzles.of(self._solver.person, self._game_id)

    def _come_back(self, task: Task, goes_on: bool) -> None:
        if self._is_from_the_shelf and task.kind in ("day", "drill") and not goes_on:
            self.go.shelf()
            return
        self.page.show(self)
        if not goes_on:
            return
        if task.kind == "missed" and self._path.waiting:
            self.on_missed("")
        elif task.kind == "drill":
            themes = themes_of(self._game_id, task.level, self._rules)
            self._begin(task._replace(seed=task.seed + len(themes)))
        else:
            self.on_level(str(self._path.level))

    def _drill(self, theme: str) -> None:
        """At the level nearest to the person's own that has the theme."""
        for level in self._nearest_levels():
            themes = themes_of(self._game_id, level, self._rules)
            if theme in themes:
                first = self._home.store.now() // 1000 * len(themes)
                self._begin(Task("drill", level, first + themes.index(theme), theme))
                return
        self.on_level(str(self._path.level))

    def _nearest_levels(self) -> list[int]:
        own = self._path.level
        return sorted(PUZZLE_LEVELS, key=lambda level: abs(level - own))

    def _begin(self, task: Task) -> None:
        if begun := self._open_puzzles.begun(self._game_id, self._solver, task):
            self.open(begun)
        else:
            self._making = task
            self._runner.start(self._make(task))

    def _make(self, task: Task) -> Script:
        if task.kind == "missed":
            record = self._path.waiting[task.source]
        else:
            record = yield from self._stock.get(task.level, task.seed)
        self.open(OpenPuzzle(self._solver, task, record))

    def _prepare(self) -> Script:
        yield _TIME_TO_SETTLE
        yield from collect_missed_wins(self._home, self._path)
        for level in self._nearest_levels():
            yield from self._stock.get(level, self._path.solved[level - 1])

    def _prepare_the_one_after(self, task: Task) -> Script:
        yield _TIME_TO_SETTLE
        yield from self._stock.get(task.level, task.seed + 1)

    def _people(self) -> Child:
        people = [seat_for(person) for person in self._home.family.people()]
        shown = people if len(people) > 1 else []
        return face_choices(_("Who is playing?"), shown, [self._solver.person], act="solver")

    def _of_the_day(self) -> Html:
        is_solved = self._home.store.today() in self._path.days
        tick = is_solved and span(
            "badge", picture("icon:check-bold"), role="img", aria_label=_("Solved!")
        )
        label = span("label", _("Puzzle of the day"))
        return control("button big", picture("emoji:sun-with-face"), label, tick, act="day")

    def _missed(self) -> Child:
        count = len(self._path.waiting)
        label = span("label", _("A win that got away"))
        return bool(count) and control(
            "button big", picture("emoji:butterfly"), label, span("badge", count), act="missed"
        )
