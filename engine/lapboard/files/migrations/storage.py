"""A device's storage in format 1.

A tab may still run the version that wrote it. So its keys stay for a while as that tab's own,
and whatever it changes there is taken over. `Seen` remembers how they stood the last time.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

from lapboard.errors import Refusal
from lapboard.files.backup import Backup
from lapboard.files.edited import PERSON, RULE_SET, NightPlan, OwnRules, Person, Removal
from lapboard.files.fields import Json, as_key, as_keys, as_list, as_object, as_scores, checksum
from lapboard.files.history import EarlierTotals, Entry, volumes_of
from lapboard.files.migrations.backups import DEVICE_REVISION, OldAlbum, Pages, upgraded_path
from lapboard.files.reading import parse_json
from lapboard.files.save import Seat

ALBUM = "album:"
DAMAGED_ALBUM = "damaged-album:"
_KEYS = (ALBUM, "person:", "rules:", "puzzles:", "winner:", "run:")

_T = TypeVar("_T")
_Edited = TypeVar("_Edited", Person, OwnRules, NightPlan)

Seen = Mapping[str, str]
"""By key: a checksum of its text, one of what a person can edit in it, and its record's id."""


class Upgrade(NamedTuple):
    backup: Backup
    seen: Seen


def is_old_key(key: str) -> bool:
    return key == "night" or key.startswith(_KEYS)


def has_changed(texts: Mapping[str, str], seen: Seen) -> bool:
    return {key: checksum(text) for key, text in texts.items()} != {
        key: state.partition(" ")[0] for key, state in seen.items()
    }


def pages_in(text: str) -> tuple[Entry, ...] | None:
    """None if the month is damaged."""
    pages = _read(Pages.from_json, text)
    return pages and pages.entries


def upgraded_storage(
    texts: Mapping[str, str], seen: Seen, album: OldAlbum, settings: Json, now: int
) -> Upgrade:
    """`texts` are those under its keys. A damaged one is passed over, as it always was."""
    changes = _Changes(texts, seen, now)
    family = [
        changes.revised(key, it, it.chosen) for key, it in changes.of("person:", Person.from_json)
    ]
    rule_sets = [
        changes.revised(key, it, it) for key, it in changes.of("rules:", OwnRules.from_json)
    ]
    nights = [changes.revised(key, it, it.games) for key, it in changes.of("night", _night)]
    earlier = [totals for _key, totals in changes.of("person:", album.earlier_totals) if totals]
    for key, who in changes.of("winner:", _winner):
        with suppress(Refusal):
            earlier.append(EarlierTotals(who, last_won=(as_key(key.partition(":")[2], "game"),)))
    if family and not seen:
        family[0] = family[0].having_learned(*_lessons_in(settings))
    backup = Backup(
        family=tuple(family),
        history=tuple(volumes_of(album.entries.values())),
        earlier=tuple(earlier),
        removals=tuple(changes.removals()),
        rule_sets=tuple(rule_sets),
        puzzles=tuple(path for _key, path in changes.of("puzzles:", upgraded_path)),
        nights=tuple(nights),
    )
    return Upgrade(backup, changes.seen)


def finished_night(before: Seen, after: Seen) -> str | None:
    """The id of the night that the other tab has put away."""
    was, is_now = (seen.get("night", "").split(" ")[2:] for seen in (before, after))
    return was[0] if was and was != is_now else None


class _Changes:
    def __init__(self, texts: Mapping[str, str], seen: Seen, now: int) -> None:
        self._texts = texts
        self._before = seen
        self._now = now
        self.seen: dict[str, str] = {key: checksum(text) for key, text in texts.items()}

    def of(self, start: str, read: Callable[[object], _T]) -> Iterator[tuple[str, _T]]:
        for key in sorted(self._texts):
            if key.startswith(start) and (found := _read(read, self._texts[key])):
                yield key, found

    def revised(self, key: str, record: _Edited, chosen: object) -> _Edited:
        """What the other tab has edited since is the newest. Anything else is older than all."""
        state: list[str] = [checksum(chosen), record.id]
        self.seen[key] = " ".join((self.seen[key], *state))
        was = self._before.get(key, "").split(" ")[1:]
        is_edited = was[1:] == state[1:] and was != state
        return record._replace(revision=self._now if is_edited else DEVICE_REVISION)

    def removals(self) -> Iterator[Removal]:
        for key in self._before.keys() - self._texts.keys():
            kind = {"person": PERSON, "rules": RULE_SET}.get(key.partition(":")[0])
            for target in self._before[key].split(" ")[2:] if kind else ():
                yield Removal(kind or "", target, self._now, revision=self._now)


def _read(read: Callable[[object], _T], text: str) -> _T | None:
    with suppress(Refusal):
        return read(parse_json(text))
    return None


def _night(value: object) -> NightPlan:
    data = as_object(value, "night")
    seats = map(Seat.from_json, as_list(data.get("people"), "people"))
    people = tuple(as_key(seat.person, "person") for seat in seats)
    lines = map(as_scores, as_list(data.get("points"), "points"))
    points = [dict(zip(people, line, strict=False)) for line in lines]
    games = as_keys(data.get("games"), "games")
    plan = {"id": data.get("id"), "people": people, "games": games, "earlier_points": points}
    return NightPlan.from_json(plan)


def _winner(value: object) -> str:
    return as_key(as_object(value, "winner").get("who"), "who")


def _lessons_in(settings: Json) -> Iterable[str]:
    """The settings said so of the whole device, whose first person had taken them."""
    for name, value in settings.items():
        kind, _dash, game = name.partition("-")
        if value is True and kind in ("learned", "played"):
            with suppress(Refusal):
                yield as_key(game, "game")
