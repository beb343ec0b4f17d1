"""Which puzzle is meant, and those that are half done."""

from collections.abc import Mapping
from contextlib import suppress
from types import MappingProxyType
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.files.fields import as_key, as_list, as_number, as_one_of, as_text
from lapboard.files.puzzle_path import PUZZLE_LEVELS, PuzzlePath
from lapboard.files.record import Record
from lapboard.files.save import Seat, as_notes
from lapboard.seats import with_entry
from lapboard_ui.storage.library import PUZZLE
from lapboard_ui.storage.store import Store

KINDS = ("path", "day", "missed", "drill")
_SOLVERS = f"{PUZZLE}solvers"


class Task(NamedTuple):
    """A step of the path, whose seed is its number; a day's, with the date; a miss; or a drill.

    `source` is the id of the game with the missed win, or the drill's theme.
    """

    kind: str
    level: int = PUZZLE_LEVELS[0]
    seed: int = 0
    source: str = ""

    def solved_on(self, path: PuzzlePath, has_struggled: bool = False) -> PuzzlePath:
        if self.kind == "missed":
            return path.with_missed({self.source: None})
        if self.kind == "day":
            return path.with_days([self.seed])
        if self.kind == "drill" or self.seed < path.solved[self.level - 1]:
            return path
        solved = with_entry(path.solved, self.level - 1, self.seed + 1)
        return path._replace(solved=solved, rating=path.rating.after(self.level, has_struggled))


class OpenPuzzle(NamedTuple):
    solver: Seat
    task: Task
    record: Record
    moves: tuple[str, ...] = ()
    notes: Mapping[str, str] = MappingProxyType({})
    has_struggled: bool = False


class OpenPuzzles:
    """The latest of each game lies open. One that was begun is set aside when another opens."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, game_id: str) -> OpenPuzzle | None:
        return self._read(PUZZLE + game_id)

    def begun(self, game_id: str, solver: Seat, task: Task) -> OpenPuzzle | None:
        place = _aside(game_id, solver, task)
        for puzzle in (self.find(game_id), self._read(place)):
            if puzzle and _aside(game_id, puzzle.solver, puzzle.task) == place:
                return puzzle
        return None

    def keep(self, puzzle: OpenPuzzle) -> None:
        game_id = puzzle.record.game
        own_place, earlier = _aside(game_id, puzzle.solver, puzzle.task), self.find(game_id)
        if earlier and (earlier.moves or earlier.notes or earlier.has_struggled):
            place = _aside(game_id, earlier.solver, earlier.task)
            if place != own_place:
                self._write(place, earlier)
        self._write(PUZZLE + game_id, puzzle)
        self._store.remove(own_place)

    def forget(self, game_id: str, solver: Seat, task: Task) -> None:
        if self.find(game_id) == self.begun(game_id, solver, task):
            self._store.remove(PUZZLE + game_id)
        self._store.remove(_aside(game_id, solver, task))

    def solver_for(self, seated: str) -> str:
        """The id of whoever last took the path over, when it was opened for this person."""
        return str(self._store.read_object(_SOLVERS).get(seated, seated))

    def note_solver(self, seated: str, solver: str) -> None:
        self._store.write(_SOLVERS, {**self._store.read_object(_SOLVERS), seated: solver})

    def _read(self, key: str) -> OpenPuzzle | None:
        data = self._store.read_object(key)
        with suppress(Refusal):
            task = Task(
                as_one_of(data.get("kind"), "kind", KINDS),
                as_number(data.get("level"), "level", PUZZLE_LEVELS[0], PUZZLE_LEVELS[-1]),
                as_number(data.get("seed"), "seed"),
                as_key(data["save"], "save") if data.get("save") else "",
            )
            moves = tuple(as_text(move, "moves") for move in as_list(data.get("moves"), "moves"))
            solver, record = (
                Seat.from_json(data.get("solver")),
                Record.from_json(data.get("record")),
            )
            notes, has_struggled = as_notes(data.get("notes")), data.get("struggled") is True
            return OpenPuzzle(solver, task, record, moves, notes, has_struggled)
        return None

    def _write(self, key: str, puzzle: OpenPuzzle) -> None:
        begun = {"solver": puzzle.solver.to_json(), "record": puzzle.record.to_json()}
        tried = {
            "moves": puzzle.moves,
            "notes": dict(puzzle.notes),
            "struggled": puzzle.has_struggled,
        }
        kind, level, seed, source = puzzle.task
        task = {"kind": kind, "level": level, "seed": seed, "save": source}
        self._store.write(key, task | begun | tried)


def _aside(game_id: str, solver: Seat, task: Task) -> str:
    place = task.source or f"{task.kind}{task.level}-{task.seed}"
    return f"{PUZZLE}{game_id}:{solver.person or ''}:{place}"
