"""The history: an entry for each finished game, in a volume for each month."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from lapboard.errors import Param
from lapboard.files.fields import (
    as_counts,
    as_flag,
    as_key,
    as_keys,
    as_line,
    as_list,
    as_name,
    as_number,
    as_object,
    as_places,
    as_text,
    checksum,
    wrong_type,
)
from lapboard.files.result import IN_EARLIER_TOTALS, Result, date_of, universal_month
from lapboard.files.save import Save, Seat

MONTH = re.compile(r"[0-9]{4}-[0-9]{2}")


class Highlight(NamedTuple):
    """A game's best moment, as far as its sentence needs it."""

    seat: int
    reason: str
    params: Mapping[str, Param]

    @classmethod
    def from_json(cls, value: object, seats: int) -> "Highlight":
        seat, reason, params = as_line(value, "highlight", len(cls._fields))
        told = {
            as_text(name, "highlight"): param if isinstance(param, int) else as_name(param)
            for name, param in as_object(params, "highlight").items()
        }
        return cls(as_number(seat, "highlight", 0, seats - 1), as_key(reason, "highlight"), told)


class Entry(NamedTuple):
    """`save` is the id of its save, or empty if only the entry was kept.

    Once it `is_reviewed`, its stickers have been awarded and its `highlight` looked for.
    """

    result: Result
    game: str
    seats: tuple[Seat, ...]
    marks: tuple[str, ...] = ()
    save: str = ""
    is_reviewed: bool = False
    highlight: Highlight | None = None

    @classmethod
    def of(cls, save: Save) -> "Entry":
        assert save.result
        seats = tuple(seat._replace(help="some", colour=None) for seat in save.seats)
        return cls(save.result, save.record.game, seats, save.marks, save.id)

    @property
    def id(self) -> str:
        return self.result.id

    @property
    def month(self) -> str:
        year, month, _day = date_of(self.result.day)
        return f"{year}-{month:02}"

    @property
    def adds_to_totals(self) -> bool:
        return not self.marks and not self.id.startswith(IN_EARLIER_TOTALS)

    def joined(self, other: "Entry") -> "Entry":
        """Of two copies of one game, whichever comes first."""
        if other == self:
            return self
        facts = min(self, other, key=lambda it: (not it.save, it.result.order, str(it[:5])))
        review = max(self, other, key=lambda it: (it.is_reviewed, bool(it.highlight), str(it[6])))
        return facts._replace(is_reviewed=review.is_reviewed, highlight=review.highlight)


class Volume(NamedTuple):
    """Its `id` is its month. Each player is written once, so that an entry takes a line."""

    id: str
    entries: tuple[Entry, ...]

    @classmethod
    def from_json(cls, value: object) -> "Volume":
        data = as_object(value, "history[]")
        month = as_month(data.get("month"))
        cast = list(map(Seat.from_json, as_list(data.get("cast"), "cast")))
        entries = [_entry(line, cast) for line in as_list(data.get("entries"), "entries")]
        if any(entry.month != month for entry in entries):
            raise wrong_type("month", "that of its entries")
        return cls(month, _each_once(entries))

    def to_json(self) -> dict[str, object]:
        cast = list(dict.fromkeys(seat for entry in self.entries for seat in entry.seats))
        lines = [_line_of(entry, cast) for entry in self.entries]
        return {"month": self.id, "cast": [seat.to_json() for seat in cast], "entries": lines}

    def joined(self, other: "Volume") -> "Volume":
        return self._replace(entries=_each_once((*self.entries, *other.entries)))


class EarlierTotals(NamedTuple):
    """What a device knew of the games from before the album. `who` is a person or a rival.

    The counts go by game. The album's pages were taken out of them for the `paged_months`, in
    universal time. Pages of other months, up to the second `until`, were lost and may come back.
    `last_won` names games.
    """

    who: str
    played: Mapping[str, int] = MappingProxyType({})
    wins: Mapping[str, int] = MappingProxyType({})
    paged_months: tuple[str, ...] = ()
    until: int = 0
    last_won: tuple[str, ...] = ()

    @property
    def id(self) -> str:
        """It never changes. What another device knew is another record."""
        return f"{self.who}:{checksum(self.to_json())}"

    @classmethod
    def from_json(cls, value: object) -> "EarlierTotals":
        data = as_object(value, "earlier[]")
        return cls(
            who=as_key(data.get("who"), "who"),
            played=as_counts(data.get("played", {}), "played"),
            wins=as_counts(data.get("wins", {}), "wins"),
            paged_months=tuple(
                map(as_month, as_list(data.get("paged_months", []), "paged_months"))
            ),
            until=as_number(data.get("until", 0), "until"),
            last_won=as_keys(data.get("last_won", []), "last_won"),
        )

    def to_json(self) -> dict[str, object]:
        played, wins = (dict(sorted(counts.items())) for counts in (self.played, self.wins))
        return self._asdict() | {"played": played, "wins": wins}

    def includes(self, entry: Entry) -> bool:
        result = entry.result
        is_paged = universal_month(result.order) in self.paged_months
        return result.is_migrated and result.order <= self.until and not is_paged

    def joined(self, other: "EarlierTotals") -> "EarlierTotals":
        return self


def volumes_of(entries: Iterable[Entry]) -> Iterator[Volume]:
    by_month: dict[str, list[Entry]] = {}
    for entry in entries:
        by_month.setdefault(entry.month, []).append(entry)
    return (Volume(month, _each_once(by_month[month])) for month in sorted(by_month))


def as_month(value: object) -> str:
    if not MONTH.fullmatch(month := as_text(value, "month")):
        raise wrong_type("month", "a month as YYYY-MM")
    return month


def _each_once(entries: Iterable[Entry]) -> tuple[Entry, ...]:
    """Oldest first."""
    by_id: dict[str, Entry] = {}
    for entry in entries:
        by_id[entry.id] = by_id[entry.id].joined(entry) if entry.id in by_id else entry
    return tuple(sorted(by_id.values(), key=lambda entry: (entry.result.order, entry.id)))


def _line_of(entry: Entry, cast: Sequence[Seat]) -> list[object]:
    players = [cast.index(seat) for seat in entry.seats]
    best = entry.highlight and entry.highlight._replace(params=dict(entry.highlight.params))
    return [entry.result, entry.game, players, entry.marks, entry.save, entry.is_reviewed, best]


def _entry(value: object, cast: Sequence[Seat]) -> Entry:
    line = as_line(value, "entries[]", len(Entry._fields))
    result, game, players, marks, save, is_reviewed, highlight = line
    seats = tuple(cast[number] for number in as_places(players, "seats", len(cast)))
    return Entry(
        result=Result.from_json(result, len(seats)),
        game=as_key(game, "game"),
        seats=seats,
        marks=as_keys(marks, "marks"),
        save=as_key(save, "save") if save else "",
        is_reviewed=as_flag(is_reviewed, "reviewed"),
        highlight=None if highlight is None else Highlight.from_json(highlight, len(seats)),
    )
