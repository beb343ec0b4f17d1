"""Which puzzle is meant, and the one that lies open at each game."""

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

KINDS = ("path", "day", "missed")


class Task(NamedTuple):
    """A step of the path, whose seed is its number; a day's, with the date; or a game's."""

    kind: str
    level: int = PUZZLE_LEVELS[0]
    seed: int = 0
    save: str = ""

    def solved_on(self, path: PuzzlePath) -> PuzzlePath:
        if self.kind == "missed":
            return path.with_missed({self.save: None})
        if self.kind == "day":
            return path.with_days([self.seed])
        return path._replace(solved=with_entry(path.solved, self.level - 1, self.seed + 1))


class OpenPuzzle(NamedTuple):
    solver: Seat
    task: Task
    record: Record
    moves: tuple[str, ...] = ()
    notes: Mapping[str, str] = MappingProxyType({})


class OpenPuzzles:
    """One for each game, so that a reload or a look at the path loses no work."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, game_id: str) -> OpenPuzzle | None:
        data = self._store.read_object(PUZZLE + game_id)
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
            return OpenPuzzle(solver, task, record, moves, as_notes(data.get("notes")))
        return None

    def keep(self, puzzle: OpenPuzzle) -> None:
        begun = {"solver": puzzle.solver.to_json(), "record": puzzle.record.to_json()}
        tried = {"moves": puzzle.moves, "notes": dict(puzzle.notes)}
        self._store.write(PUZZLE + puzzle.record.game, puzzle.task._asdict() | begun | tried)

    def forget(self, game_id: str) -> None:
        self._store.remove(PUZZLE + game_id)
