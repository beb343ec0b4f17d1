"""A backup: all that a device keeps, in one file."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol, TypeVar

from lapboard.errors import Refusal
from lapboard.files.edited import NightPlan, OwnRules, Person, Removal
from lapboard.files.fields import Json, as_json, as_list, as_object, as_text, wrong_type
from lapboard.files.garden import Garden
from lapboard.files.history import EarlierTotals, Entry, Volume
from lapboard.files.long_json import JsonText
from lapboard.files.puzzle_path import PuzzlePath
from lapboard.files.reading import located
from lapboard.files.save import FORMAT, Save
from lapboard.slices import Thinking

OPENING = f'{{"format":{FORMAT},"saves":['
"""The saves follow, with commas between them, and then the `closing`."""

_SET_ASIDE_KEY = re.compile(r"(save:|deleted:|damaged)[\w:-]{0,200}")
_PREFERENCE_KEY = re.compile(r"settings|play-time|(lineup|lesson|puzzle):[a-z0-9-]{1,64}")


class FinishedGame(NamedTuple):
    """Its save as text, since a backup can hold thousands."""

    entry: Entry
    text: str

    @classmethod
    def of(cls, save: Save) -> "FinishedGame":
        return cls(Entry.of(save), as_json(save.to_json()))

    @property
    def id(self) -> str:
        return self.entry.id

    @property
    def save(self) -> Save:
        return Save.from_json(json.loads(self.text))


class SetAside(NamedTuple):
    """A deleted game, or something that can't be read, with the key that it is stored under."""

    id: str
    text: str

    @classmethod
    def from_json(cls, value: object) -> "SetAside":
        data = as_object(value, "set_aside[]")
        key = as_text(data.get("key"), "key")
        if not cls.may_have(key):
            raise wrong_type("key", "that of a save or of something damaged")
        return cls(key, as_text(data.get("text"), "text").encode(errors="replace").decode())

    @staticmethod
    def may_have(key: str) -> bool:
        return bool(_SET_ASIDE_KEY.fullmatch(key))

    def to_json(self) -> dict[str, object]:
        return {"key": self.id, "text": self.text}


class Backup(NamedTuple):
    """`saves` are the unfinished games. `preferences` go by the key that they are stored under."""

    saves: tuple[Save, ...] = ()
    family: tuple[Person, ...] = ()
    finished: tuple[FinishedGame, ...] = ()
    history: tuple[Volume, ...] = ()
    earlier: tuple[EarlierTotals, ...] = ()
    removals: tuple[Removal, ...] = ()
    rule_sets: tuple[OwnRules, ...] = ()
    puzzles: tuple[PuzzlePath, ...] = ()
    nights: tuple[NightPlan, ...] = ()
    set_aside: tuple[SetAside, ...] = ()
    preferences: Mapping[str, Json] = MappingProxyType({})
    gardens: tuple[Garden, ...] = ()

    def with_games(self, games: Iterable[Save | FinishedGame]) -> "Backup":
        both = list(games)
        return self._replace(
            saves=tuple(game for game in both if isinstance(game, Save)),
            finished=tuple(game for game in both if isinstance(game, FinishedGame)),
        )


RECORD_LISTS = (
    "family",
    "history",
    "earlier",
    "removals",
    "rule_sets",
    "puzzles",
    "gardens",
    "nights",
    "set_aside",
)


class _Listed(Protocol):
    @property
    def id(self) -> str: ...


_Each = TypeVar("_Each", bound=_Listed)


def is_backup(value: object) -> bool:
    """Whether parsed JSON claims to be a file of the app's, and not a bare record."""
    return isinstance(value, dict) and "format" in value and ("saves" in value or "seats" in value)


def is_preference(key: str) -> bool:
    return bool(_PREFERENCE_KEY.fullmatch(key))


def records_in(data: Json) -> Thinking[Backup]:
    """All but the games."""
    preferences = as_object(data.get("preferences", {}), "preferences")
    return Backup(
        family=(yield from entries_of(data, "family", Person.from_json)),
        history=(yield from entries_of(data, "history", Volume.from_json)),
        earlier=(yield from entries_of(data, "earlier", EarlierTotals.from_json)),
        removals=(yield from entries_of(data, "removals", Removal.from_json)),
        rule_sets=(yield from entries_of(data, "rule_sets", OwnRules.from_json)),
        puzzles=(yield from entries_of(data, "puzzles", PuzzlePath.from_json)),
        gardens=(yield from entries_of(data, "gardens", Garden.from_json)),
        nights=(yield from entries_of(data, "nights", NightPlan.from_json)),
        set_aside=(yield from entries_of(data, "set_aside", SetAside.from_json)),
        preferences={
            key: as_object(value, key) for key, value in preferences.items() if is_preference(key)
        },
    )


def values_of(data: Json, field: str) -> Iterator[object]:
    for value in as_list(data.get(field, []), field):
        yield value.value if isinstance(value, JsonText) else value


def entries_of(
    data: Json, field: str, read: Callable[[object], _Each]
) -> Thinking[tuple[_Each, ...]]:
    entries: dict[str, _Each] = {}
    for number, value in enumerate(values_of(data, field), 1):
        with located(f"entry {number} of '{field}'"):
            entry = read(value)
            if entry.id in entries:
                raise repeated_id(entry.id)
        entries[entry.id] = entry
        yield
    return tuple(entries.values())


def repeated_id(key: str) -> Refusal:
    return Refusal("repeated-id", "the id '{id}' is used twice", id=key)


def closing(backup: Backup) -> Iterator[str]:
    """All that follows the saves, a record at a time."""
    for field in RECORD_LISTS:
        yield f'],\n"{field}":['
        for number, record in enumerate(getattr(backup, field)):
            yield ("," if number else "") + as_json(record.to_json())
    yield f'],\n"preferences":{as_json(dict(backup.preferences))}}}\n'


def write_backup(backup: Backup) -> str:
    saves = [as_json(save.to_json()) for save in backup.saves]
    saves += [game.text for game in backup.finished]
    return "".join((OPENING, ",\n".join(saves), *closing(backup)))
