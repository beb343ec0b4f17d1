"""How far one person has got with one game's puzzles."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from lapboard.files.fields import as_key, as_list, as_number, as_object, wrong_type
from lapboard.files.record import Record

PUZZLE_LEVELS = range(1, 6)
_MISSED_WINS_KEPT = 12
# Well over the latest games, which are searched for them, so that none is searched twice.
_GAMES_REMEMBERED = 60
_DAYS_REMEMBERED = 366

Missed = Mapping[str, Record | None]


class PuzzlePath(NamedTuple):
    """`solved` counts each level's puzzles. `days` are those with a solved puzzle, as YYYYMMDD.

    `missed` has the win that the person missed in a game, by the id of its save. It is None once
    that is solved, or if there was none.
    """

    person: str
    game: str
    solved: tuple[int, ...] = (0,) * len(PUZZLE_LEVELS)
    days: tuple[int, ...] = ()
    missed: Missed = MappingProxyType({})

    @property
    def id(self) -> str:
        return f"{self.person}:{self.game}"

    @property
    def waiting(self) -> dict[str, Record]:
        """The missed wins still to solve, the latest first."""
        latest_first = list(self.missed.items())[::-1]
        return {key: record for key, record in latest_first if record}

    @classmethod
    def from_json(cls, value: object) -> "PuzzlePath":
        data = as_object(value, "puzzles")
        solved = as_list(data.get("solved"), "solved")
        if len(solved) != len(PUZZLE_LEVELS):
            raise wrong_type("solved", "a list with one entry per level")
        missed = {
            as_key(key, "missed"): None if record is None else Record.from_json(record)
            for key, record in as_object(data.get("missed", {}), "missed").items()
        }
        days = [as_number(day, "days[]") for day in as_list(data.get("days", []), "days")]
        return (
            cls(
                person=as_key(data.get("person"), "person"),
                game=as_key(data.get("game"), "game"),
                solved=tuple(as_number(count, "solved[]") for count in solved),
            )
            .with_days(days)
            .with_missed(missed)
        )

    def to_json(self) -> dict[str, object]:
        missed = {key: record and record.to_json() for key, record in self.missed.items()}
        return {**self._asdict(), "solved": list(self.solved), "missed": missed}

    def with_days(self, more: Iterable[int]) -> "PuzzlePath":
        return self._replace(days=tuple(sorted({*self.days, *more})[-_DAYS_REMEMBERED:]))

    def with_missed(self, more: Missed) -> "PuzzlePath":
        """What is solved stays solved, and the oldest give way. Ids sort by age."""
        both = {**more, **self.missed}
        keys = sorted(both)[-_GAMES_REMEMBERED:]
        waiting = [key for key in keys if both[key] and more.get(key, both[key])]
        kept = waiting[-_MISSED_WINS_KEPT:]
        return self._replace(missed={key: both[key] if key in kept else None for key in keys})

    def joined(self, other: "PuzzlePath") -> "PuzzlePath":
        """Every device has the same puzzles in the same order, so the further one counts."""
        solved = tuple(map(max, self.solved, other.solved))
        return self._replace(solved=solved).with_days(other.days).with_missed(other.missed)
