"""A backup: saves and the family's records in one file, to move to another device."""

import json
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from lapboard.errors import Refusal
from lapboard.files import limits
from lapboard.files.album import Volume
from lapboard.files.fields import as_list, as_number, as_object
from lapboard.files.puzzle_path import PuzzlePath
from lapboard.files.reading import located
from lapboard.files.record import as_options
from lapboard.files.save import (
    FORMAT,
    HELP_LEVELS,
    Json,
    Save,
    as_colour,
    as_key,
    as_keys,
    as_name,
    as_one_of,
    format_of,
)


class Person(NamedTuple):
    """A member of the family. `wins` and `played` count games, by game id.

    `learned` are the games whose lesson they have finished. `stickers` say when each was earned,
    in minutes since 1970.
    """

    id: str
    name: str
    avatar: str
    help: str = "some"
    wins: Mapping[str, int] = MappingProxyType({})
    played: Mapping[str, int] = MappingProxyType({})
    learned: tuple[str, ...] = ()
    colour: int | None = None
    stickers: Mapping[str, int] = MappingProxyType({})

    @classmethod
    def from_json(cls, value: object) -> "Person":
        data = as_object(value, "person")
        return cls(
            id=as_key(data.get("id"), "id"),
            name=as_name(data.get("name")),
            avatar=as_key(data.get("avatar"), "avatar"),
            help=as_one_of(data.get("help", "some"), "help", HELP_LEVELS),
            wins=_tally(data, "wins"),
            played=_tally(data, "played"),
            learned=as_keys(data.get("learned", []), "learned"),
            colour=as_colour(data.get("colour")),
            stickers=_tally(data, "stickers"),
        )

    def to_json(self) -> dict[str, object]:
        data = {**self._asdict(), "wins": dict(self.wins), "played": dict(self.played)}
        data |= {"learned": list(self.learned) or None, "stickers": dict(self.stickers) or None}
        return {key: value for key, value in data.items() if value is not None}

    def having_earned(self, stickers: Mapping[str, int]) -> "Person":
        """Each keeps its earliest date."""
        both = sorted((*self.stickers.items(), *stickers.items()), reverse=True)
        return self._replace(stickers=dict(both))

    def having_learned(self, *games: str) -> "Person":
        return self._replace(learned=tuple(dict.fromkeys((*self.learned, *games))))


class OwnRules(NamedTuple):
    """A family's named options. `players` says whose the entries of an option per seat are."""

    id: str
    game: str
    name: str
    options: Mapping[str, object]
    players: tuple[str, ...] = ()

    @classmethod
    def from_json(cls, value: object) -> "OwnRules":
        data = as_object(value, "rule set")
        return cls(
            id=as_key(data.get("id"), "id"),
            game=as_key(data.get("game"), "game"),
            name=as_name(data.get("name")),
            options=as_options(data.get("options", {})),
            players=as_keys(data.get("players", []), "players"),
        )

    def to_json(self) -> dict[str, object]:
        return {**self._asdict(), "options": dict(self.options), "players": list(self.players)}


class Backup(NamedTuple):
    saves: tuple[Save, ...] = ()
    family: tuple[Person, ...] = ()
    rule_sets: tuple[OwnRules, ...] = ()
    puzzles: tuple[PuzzlePath, ...] = ()
    album: tuple[Volume, ...] = ()

    @classmethod
    def from_json(cls, value: object) -> "Backup":
        """Check the shape of a parsed backup or single save. `read_backup` checks the moves."""
        if not is_backup(value):
            raise Refusal("not-a-backup", "this is neither a Lapboard backup nor a saved game")
        data = as_object(value, "backup")
        format_of(data)
        if "saves" not in data:
            return cls((Save.from_json(data),))
        saves = _entries(data, "saves", Save.from_json, limits.BACKUP_SAVES)
        if sum(len(save.record.moves) for save in saves) > limits.BACKUP_MOVES:
            raise Refusal(
                "too-many-moves",
                "a backup may hold at most {limit} moves",
                limit=limits.BACKUP_MOVES,
            )
        return cls(
            saves,
            _entries(data, "family", Person.from_json, limits.BACKUP_PEOPLE),
            _entries(data, "rule_sets", OwnRules.from_json, limits.BACKUP_RULE_SETS),
            _entries(data, "puzzles", PuzzlePath.from_json, limits.BACKUP_PUZZLE_PATHS),
            _entries(data, "album", Volume.from_json, limits.BACKUP_MONTHS),
        )

    def to_json(self) -> dict[str, object]:
        optional = {
            "rule_sets": [rules.to_json() for rules in self.rule_sets],
            "puzzles": [path.to_json() for path in self.puzzles],
            "album": [volume.to_json() for volume in self.album],
        }
        return {
            "format": FORMAT,
            "family": [person.to_json() for person in self.family],
            "saves": [save.to_json() for save in self.saves],
            **{field: entries for field, entries in optional.items() if entries},
        }


def is_backup(value: object) -> bool:
    """Whether parsed JSON claims to be a file of the app's, and not a bare record."""
    return isinstance(value, dict) and "format" in value and ("saves" in value or "seats" in value)


def write_backup(backup: Backup) -> str:
    return json.dumps(backup.to_json(), separators=(",", ":")) + "\n"


_Entry = TypeVar("_Entry", Save, Person, OwnRules, PuzzlePath, Volume)


def _entries(
    data: Json, field: str, read: Callable[[object], _Entry], limit: int
) -> tuple[_Entry, ...]:
    values = as_list(data.get(field, []), field)
    if len(values) > limit:
        raise Refusal(
            "too-many-entries",
            "'{field}' may have at most {limit} entries",
            field=field,
            limit=limit,
        )
    entries: dict[str, _Entry] = {}
    for number, value in enumerate(values, 1):
        with located(f"entry {number} of '{field}'"):
            entry = read(value)
            if entry.id in entries:
                raise Refusal("repeated-id", "the id '{id}' is used twice", id=entry.id)
        entries[entry.id] = entry
    return tuple(entries.values())


def _tally(data: Json, field: str) -> dict[str, int]:
    counts = as_object(data.get(field, {}), field)
    return {as_key(game, field): as_number(count, field) for game, count in counts.items()}
