"""What people edit. Each is a small record with a revision, and the higher revision wins."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from lapboard.files.fields import (
    as_counts,
    as_flag,
    as_key,
    as_keys,
    as_list,
    as_name,
    as_number,
    as_object,
    as_one_of,
)
from lapboard.files.limits import LARGEST_NUMBER
from lapboard.files.record import as_options
from lapboard.files.save import HELP_LEVELS, Seat, as_colour

PERSON, GAME, RULE_SET = REMOVABLE = ("person", "game", "rule-set")


class Person(NamedTuple):
    """A member of the family. `learned` are the games whose lesson they have finished.

    `stickers` say when each was earned, in minutes since 1970. Both only grow, with no revision.
    """

    id: str
    name: str
    avatar: str
    help: str = "some"
    colour: int | None = None
    learned: tuple[str, ...] = ()
    stickers: Mapping[str, int] = MappingProxyType({})
    revision: int = 0

    @classmethod
    def from_json(cls, value: object) -> "Person":
        data = as_object(value, "person")
        return cls(
            id=as_key(data.get("id"), "id"),
            name=as_name(data.get("name")),
            avatar=as_key(data.get("avatar"), "avatar"),
            help=as_one_of(data.get("help", "some"), "help", HELP_LEVELS),
            colour=as_colour(data.get("colour")),
            learned=tuple(sorted(as_keys(data.get("learned", []), "learned"))),
            stickers=as_counts(data.get("stickers", {}), "stickers"),
            revision=as_number(data.get("revision", 0), "revision"),
        )

    @classmethod
    def in_seat(cls, seat: Seat) -> "Person":
        return cls(seat.person or "", seat.name, seat.avatar, seat.help, seat.colour)

    def to_json(self) -> dict[str, object]:
        data = self._asdict()
        data |= {"learned": list(self.learned) or None, "stickers": dict(self.stickers) or None}
        return {key: value for key, value in data.items() if value is not None}

    @property
    def chosen(self) -> tuple[object, ...]:
        """What the revision is about."""
        return self.name, self.avatar, self.help, self.colour

    def joined(self, other: "Person") -> "Person":
        older, newer = sorted((self, other), key=lambda it: (it.revision, str(it.chosen)))
        return newer.with_progress_of(older)

    def with_progress_of(self, other: "Person") -> "Person":
        return self.having_learned(*other.learned).having_earned(other.stickers)

    def having_earned(self, stickers: Mapping[str, int]) -> "Person":
        """Each keeps its earliest date."""
        both = sorted((*self.stickers.items(), *stickers.items()), reverse=True)
        return self._replace(stickers=dict(both))

    def having_learned(self, *games: str) -> "Person":
        return self._replace(learned=tuple(sorted({*self.learned, *games})))


class OwnRules(NamedTuple):
    """A family's named options. `players` says whose the entries of an option per seat are."""

    id: str
    game: str
    name: str
    options: Mapping[str, object]
    players: tuple[str, ...] = ()
    revision: int = 0

    @classmethod
    def from_json(cls, value: object) -> "OwnRules":
        data = as_object(value, "rule set")
        return cls(
            id=as_key(data.get("id"), "id"),
            game=as_key(data.get("game"), "game"),
            name=as_name(data.get("name")),
            options=as_options(data.get("options", {})),
            players=as_keys(data.get("players", []), "players"),
            revision=as_number(data.get("revision", 0), "revision"),
        )

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "options": dict(self.options), "players": list(self.players)}

    def joined(self, other: "OwnRules") -> "OwnRules":
        return max(self, other, key=lambda it: (it.revision, str(it)))


class NightPlan(NamedTuple):
    """Who plays which games. One that `is_ended` is over with the games that were played.

    `earlier_points` has, by person, those of games with no entry.
    """

    id: str
    people: tuple[str, ...]
    games: tuple[str, ...]
    is_put_away: bool = False
    is_ended: bool = False
    earlier_points: tuple[Mapping[str, int], ...] = ()
    revision: int = 0

    @classmethod
    def from_json(cls, value: object) -> "NightPlan":
        data = as_object(value, "night")
        lines = as_list(data.get("earlier_points", []), "earlier_points")
        return cls(
            id=as_key(data.get("id"), "id"),
            people=as_keys(data.get("people"), "people"),
            games=as_keys(data.get("games"), "games"),
            is_put_away=as_flag(data.get("is_put_away", False), "is_put_away"),
            is_ended=as_flag(data.get("is_ended", False), "is_ended"),
            earlier_points=tuple(as_counts(line, "earlier_points") for line in lines),
            revision=as_number(data.get("revision", 0), "revision"),
        )

    def to_json(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if value or key in _PLAN}

    def joined(self, other: "NightPlan") -> "NightPlan":
        newer = max(self, other, key=lambda it: (it.revision, str(it[:5])))
        points = max(self.earlier_points, other.earlier_points, key=lambda it: (len(it), str(it)))
        return newer._replace(earlier_points=points)


_PLAN = ("id", "people", "games")


class Removal(NamedTuple):
    """A person, a game or a rule set is gone, unless this `is_undone`. `at` is in milliseconds.

    A person who went `into` another is that person. A game that has gone on elsewhere, past the
    `moves` that it had, is not gone.
    """

    kind: str
    target: str
    at: int = 0
    into: str = ""
    moves: int = 0
    is_undone: bool = False
    revision: int = 0

    @property
    def id(self) -> str:
        return f"{self.kind}:{self.target}"

    @classmethod
    def from_json(cls, value: object) -> "Removal":
        data = as_object(value, "removal")
        return cls(
            kind=as_one_of(data.get("kind"), "kind", REMOVABLE),
            target=as_key(data.get("target"), "target"),
            at=as_number(data.get("at", 0), "at"),
            into=as_key(data["into"], "into") if data.get("into") else "",
            moves=as_number(data.get("moves", 0), "moves"),
            is_undone=as_flag(data.get("is_undone", False), "is_undone"),
            revision=as_number(data.get("revision", 0), "revision"),
        )

    def to_json(self) -> dict[str, object]:
        return {key: value for key, value in self._asdict().items() if value}

    def joined(self, other: "Removal") -> "Removal":
        return max(
            self, other, key=lambda it: (it.revision, it.is_undone, it.into, it.moves, it.at)
        )


def revision_after(known: Person | OwnRules | NightPlan | Removal | None, now: int) -> int:
    """An edit beats all that its device knew, whatever the clock says. Others go by the clock."""
    return max(now, min(known.revision + 1, LARGEST_NUMBER) if known else 0)
