"""A save: a record, who sits where, and the table's own notes."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.files.fields import (
    Json,
    as_flag,
    as_key,
    as_keys,
    as_list,
    as_name,
    as_number,
    as_object,
    as_one_of,
    as_scores,
    checksum,
    wrong_type,
)
from lapboard.files.record import Record
from lapboard.files.result import Result
from lapboard.seats import LEVELS

FORMAT = 2
HELP_LEVELS = ("none", "some", "full")
DEAL_MARK_LENGTH = 4
COLOURS = range(6)
_HANDOVER = re.compile(r"\b([0-9])@([0-9]{1,9})\b")
SAME_DEAL = "same-deal"
"""The mark of a game that was dealt like an earlier one."""
STAND_IN = "stand-in"
"""The mark of a game in which a computer player took a person's seat."""
HANDOVERS_NOTE = "handovers"
"""`seat@moves played`, for each time that a seat went to a stand-in or back."""


class Seat(NamedTuple):
    """A person, or with a `level` a computer player. `person` links to the family's records.

    A computer player that stands in for a person keeps their name, avatar and link.
    """

    name: str
    avatar: str
    level: str | None = None
    help: str = "some"
    person: str | None = None
    colour: int | None = None

    @classmethod
    def from_json(cls, value: object) -> "Seat":
        data = as_object(value, "seats[]")
        level, person = data.get("level"), data.get("person")
        return cls(
            name=as_name(data.get("name")),
            avatar=as_key(data.get("avatar"), "avatar"),
            level=None if level is None else as_one_of(level, "level", LEVELS),
            help=as_one_of(data.get("help", "some"), "help", HELP_LEVELS),
            person=None if person is None else as_key(person, "person"),
            colour=as_colour(data.get("colour")),
        )

    def to_json(self) -> dict[str, object]:
        data = self._asdict()
        if self.colour is None:
            del data["colour"]
        return data


class Standing(NamedTuple):
    """How a game stands, for those who don't play it again. `counts` has a `unit` per seat."""

    turn: int | None
    unit: str
    counts: tuple[int, ...]

    @classmethod
    def from_json(cls, value: object, seats: int) -> "Standing | None":
        """No game depends on it, so an odd one is left out rather than refused."""
        with suppress(Refusal):
            data = as_object(value, "standing")
            turn, counts = data.get("turn"), as_scores(data.get("counts"))
            turn = None if turn is None else as_number(turn, "turn", 0, seats - 1)
            if len(counts) == seats:
                return cls(turn, as_key(data.get("unit"), "unit"), counts)
        return None


@dataclass(frozen=True)
class Save:
    """`notes` hold what is no move, such as a rack's order. A table ignores ones it can't use.

    `marks` say why the game counts in nobody's record. The `result` is stored with the last move,
    so that one write holds all that follows from the ending.
    """

    id: str
    record: Record
    seats: tuple[Seat, ...]
    updated: int = 0
    finished: bool = False
    open_hands: bool = False
    notes: Mapping[str, str] = field(default_factory=dict)
    marks: tuple[str, ...] = ()
    standing: Standing | None = field(default=None, compare=False)
    result: Result | None = None

    @classmethod
    def from_json(cls, value: object) -> "Save":
        """Check a parsed save's shape. `Match(save.record)` checks its moves."""
        data = as_object(value, "save")
        format_of(data)
        record = Record.from_json(data)
        seats = as_list(data.get("seats"), "seats")
        if len(seats) != record.players:
            raise wrong_type("seats", "a list with one entry per player")
        finished, result = as_flag(data.get("finished", False), "finished"), data.get("result")
        return cls(
            id=as_key(data.get("id"), "id"),
            record=record,
            seats=tuple(map(Seat.from_json, seats)),
            updated=as_number(data.get("updated", 0), "updated"),
            finished=finished,
            open_hands=as_flag(data.get("open_hands", False), "open_hands"),
            notes=as_notes(data.get("notes")),
            marks=as_keys(data.get("marks", []), "marks"),
            standing=Standing.from_json(data.get("standing"), len(seats)),
            result=Result.from_json(result, len(seats)) if finished and result else None,
        )

    def marked(self, mark: str) -> "Save":
        return self if mark in self.marks else replace(self, marks=(*self.marks, mark))

    def is_own_move(self, seat: int, number: int) -> bool:
        """False for a stand-in's, and for all if the save doesn't say which those were."""
        if STAND_IN not in self.marks:
            return True
        handovers = _HANDOVER.findall(self.notes.get(HANDOVERS_NOTE, ""))
        earlier = sum(int(who) == seat and int(played) <= number for who, played in handovers)
        return bool(handovers) and earlier % 2 == 0

    def to_json(self) -> dict[str, object]:
        optional = {
            "marks": list(self.marks),
            "standing": self.standing and self.standing._asdict(),
            "result": self.result and self.result.to_json(),
        }
        return {
            "format": FORMAT,
            "id": self.id,
            "updated": self.updated,
            "finished": self.finished,
            "open_hands": self.open_hands,
            "seats": [seat.to_json() for seat in self.seats],
            "notes": dict(self.notes),
            **{key: value for key, value in optional.items() if value},
            **self.record.to_json(),
        }


def format_of(data: Json) -> int:
    """A file's format version, which must not be newer than ours."""
    version = as_number(data.get("format"), "format", 1)
    if version > FORMAT:
        raise Refusal(
            "newer-version",
            "this was saved by a newer Lapboard (format {version})",
            version=version,
        )
    return version


def as_notes(value: object) -> dict[str, str]:
    """No game depends on a note, so one that is not text is left out rather than refused."""
    entries = value.items() if isinstance(value, Mapping) else ()
    return {name: note for name, note in entries if isinstance(note, str)}


def as_colour(value: object) -> int | None:
    return None if value is None else as_number(value, "colour", COLOURS[0], COLOURS[-1])


def fingerprint(save: Save) -> str:
    """The same for every copy of a game. The same deal again is another game."""
    record = save.record
    played = (record.game, *record.moves, save.id if SAME_DEAL in save.marks else "")
    return deal_mark(record) + checksum(played)


def deal_mark(record: Record) -> str:
    """What a fingerprint begins with, however the game goes."""
    return f"{record.seed:016x}"[-DEAL_MARK_LENGTH:]
