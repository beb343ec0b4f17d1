"""How far one person has got with one game's puzzles."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from lapboard.files.fields import as_key, as_line, as_list, as_number, as_object, wrong_type
from lapboard.files.record import Record

PUZZLE_LEVELS = range(1, 6)
GAMES_STUDIED = 12
"""The latest games, which are searched for missed wins and for slips."""
_MISSED_WINS_KEPT = 12
# Well over the games studied, so that none is searched twice.
_GAMES_REMEMBERED = 60
_DAYS_REMEMBERED = 366
_CLEAN_TO_CLIMB = 3
_STRUGGLES_TO_DROP = 2

Missed = Mapping[str, Record | None]
Slips = Mapping[str, tuple[str, ...]]


class Rating(NamedTuple):
    """A person's own level. `form` is the clean solves at it, less the struggles.

    `results` counts all solves, and comes first so that the later of two ratings is the larger.
    """

    results: int = 0
    level: int = PUZZLE_LEVELS[0]
    form: int = 0

    @classmethod
    def from_json(cls, value: object) -> "Rating":
        results, level, form = as_line(value, "rating", len(cls._fields))
        return cls(
            as_number(results, "rating"),
            as_number(level, "rating", PUZZLE_LEVELS[0], PUZZLE_LEVELS[-1]),
            as_number(form, "rating", -_STRUGGLES_TO_DROP, _CLEAN_TO_CLIMB),
        )

    def after(self, level: int, has_struggled: bool) -> "Rating":
        """Whoever solves a puzzle of another level goes on from there."""
        form = (self.form if level == self.level else 0) + (-1 if has_struggled else 1)
        step = (form == _CLEAN_TO_CLIMB) - (form == -_STRUGGLES_TO_DROP)
        if step:
            level, form = min(max(level + step, PUZZLE_LEVELS[0]), PUZZLE_LEVELS[-1]), 0
        return Rating(self.results + 1, level, form)


class PuzzlePath(NamedTuple):
    """`solved` counts each level's puzzles. `days` are those whose puzzle is solved, as YYYYMMDD.

    `missed` has the win that the person missed in a game, by the id of its save. It is None once
    that is solved, or if there was none. `slips` has the coach's reasons in the same way.
    """

    person: str
    game: str
    solved: tuple[int, ...] = (0,) * len(PUZZLE_LEVELS)
    days: tuple[int, ...] = ()
    missed: Missed = MappingProxyType({})
    rating: Rating = Rating()
    slips: Slips = MappingProxyType({})

    @property
    def id(self) -> str:
        return f"{self.person}:{self.game}"

    @property
    def level(self) -> int:
        """The person's own. Before any result counts, the highest at which one was solved."""
        if self.rating.results:
            return self.rating.level
        return max((it for it in PUZZLE_LEVELS if self.solved[it - 1]), default=PUZZLE_LEVELS[0])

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
        slips = {
            as_key(key, "slips"): tuple(as_key(it, "slips") for it in as_list(reasons, "slips"))
            for key, reasons in as_object(data.get("slips", {}), "slips").items()
        }
        days = [as_number(day, "days[]") for day in as_list(data.get("days", []), "days")]
        return (
            cls(
                person=as_key(data.get("person"), "person"),
                game=as_key(data.get("game"), "game"),
                solved=tuple(as_number(count, "solved[]") for count in solved),
                rating=Rating.from_json(data.get("rating", list(Rating()))),
            )
            .with_days(days)
            .with_missed(missed)
            .with_slips(slips)
        )

    def to_json(self) -> dict[str, object]:
        missed = {key: record and record.to_json() for key, record in self.missed.items()}
        lists = {"solved": list(self.solved), "rating": list(self.rating)}
        slips = {key: list(reasons) for key, reasons in self.slips.items()}
        return {**self._asdict(), **lists, "missed": missed, "slips": slips}

    def with_days(self, more: Iterable[int]) -> "PuzzlePath":
        return self._replace(days=tuple(sorted({*self.days, *more})[-_DAYS_REMEMBERED:]))

    def with_missed(self, more: Missed) -> "PuzzlePath":
        """What is solved stays solved, and the oldest give way. Ids sort by age."""
        both = {**more, **self.missed}
        keys = sorted(both)[-_GAMES_REMEMBERED:]
        waiting = [key for key in keys if both[key] and more.get(key, both[key])]
        kept = waiting[-_MISSED_WINS_KEPT:]
        return self._replace(missed={key: both[key] if key in kept else None for key in keys})

    def with_slips(self, more: Slips) -> "PuzzlePath":
        keys = sorted({*self.slips, *more})[-GAMES_STUDIED:]
        both = {key: max(self.slips.get(key, ()), more.get(key, ())) for key in keys}
        return self._replace(slips=both)

    def joined(self, other: "PuzzlePath") -> "PuzzlePath":
        """Every device has the same puzzles in the same order, so the further one counts."""
        solved = tuple(map(max, self.solved, other.solved))
        further = self._replace(solved=solved, rating=max(self.rating, other.rating))
        return further.with_days(other.days).with_missed(other.missed).with_slips(other.slips)
