"""A backup in format 1: album pages become entries, and what they don't explain becomes totals."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from lapboard.files.backup import Backup, FinishedGame, entries_of, values_of
from lapboard.files.edited import OwnRules, Person
from lapboard.files.fields import (
    Json,
    as_counts,
    as_flag,
    as_key,
    as_line,
    as_list,
    as_number,
    as_object,
    as_places,
    as_scores,
)
from lapboard.files.history import EarlierTotals, Entry, Highlight, volumes_of
from lapboard.files.puzzle_path import PuzzlePath
from lapboard.files.result import IN_EARLIER_TOTALS, NIGHT_NOTE, Result, local_day, universal_month
from lapboard.files.save import Save, Seat, deal_mark, fingerprint
from lapboard.slices import Thinking

# Format 1 has no revisions. These rank below every edit, and a device's own above a file's.
FILE_REVISION = 1
DEVICE_REVISION = 2

_UNKNOWN_MARK = "just-for-fun"
_PAGE_FIELDS = 8
_LAST_MINUTE = 2**27

Check = Callable[[Save], Thinking[Save]]
"""Checks a save's moves, and gives it a result if its game is over."""


class Pages(NamedTuple):
    """A month of the album."""

    id: str
    entries: tuple[Entry, ...]

    @classmethod
    def from_json(cls, value: object) -> "Pages":
        data = as_object(value, "album[]")
        cast = list(map(Seat.from_json, as_list(data.get("cast"), "cast")))
        entries = tuple(_entry(line, cast) for line in as_list(data.get("pages"), "pages"))
        return cls(as_key(data.get("month"), "month"), entries)


class OldAlbum:
    """Its pages, and those that finished saves prove to be missing from it."""

    def __init__(self, entries: Iterable[Entry], lost_months: Iterable[str] = ()) -> None:
        self.entries = {entry.id: entry for entry in entries}
        self.lost_months = set(lost_months)

    def upgraded(self, save: Save, value: object, check: Check) -> Thinking[Save]:
        """`value` is the save as it was stored. One whose page is here is not replayed."""
        page_id = as_object(value, "save").get("page")
        key = as_key(page_id, "page") if page_id else self._id_without_page(save)
        page = self.entries.get(key) if save.finished else None
        if page and len(page.seats) != len(save.seats):
            page = None
        if page is None or NIGHT_NOTE in save.notes:
            save = yield from check(save)
        result = save.result or (page and page.result)
        if not (save.finished and result):
            return save
        seconds = save.updated // 1000
        if page and page.result.order // 60 != seconds // 60:
            seconds = page.result.order
        result = result._replace(id=key, day=local_day(seconds), order=seconds, is_migrated=True)
        save = replace(save, result=result)
        if page_id and not page:
            self.lost_months.add(universal_month(seconds))
        self.entries[key] = page.joined(Entry.of(save)) if page else Entry.of(save)
        return save

    def _id_without_page(self, save: Save) -> str:
        """A last star may have been added to the moves since the save was last seen."""
        start = IN_EARLIER_TOTALS + deal_mark(save.record)
        known = (key for key, it in self.entries.items() if it.save == save.id)
        same = (key for key in known if key.startswith(start))
        return next(same, IN_EARLIER_TOTALS + fingerprint(save))

    def earlier_totals(self, person: object) -> EarlierTotals | None:
        """A person's totals counted their pages too."""
        data = as_object(person, "person")
        who = as_key(data.get("id"), "id")
        paged = [it for it in self.entries.values() if not it.id.startswith(IN_EARLIER_TOTALS)]
        months = {universal_month(entry.result.order) for entry in paged} - self.lost_months
        known = [entry for entry in paged if universal_month(entry.result.order) in months]
        known_played, known_wins = counted_for(who, known)
        played = Counter(as_counts(data.get("played", {}), "played")) - known_played
        wins = Counter(as_counts(data.get("wins", {}), "wins")) - known_wins
        # With no sign of an album, the totals are from before there was one.
        until = max((entry.result.order + 59 for entry in paged), default=0)
        totals = EarlierTotals(who, dict(played), dict(wins), tuple(sorted(months)), until)
        if self.lost_months:
            totals = totals._replace(until=max(until, *map(_end_of, self.lost_months)))
        return totals if played or wins else None


def counted_for(who: str, entries: Iterable[Entry]) -> tuple[Counter[str], Counter[str]]:
    """The games played and won, as format 1 added them to a person's totals."""
    played: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    for entry in entries:
        for number, seat in enumerate(entry.seats):
            if seat.person == who and entry.result.is_migrated and entry.adds_to_totals:
                played[entry.game] += 1
                wins[entry.game] += number in entry.result.winners
    return played, wins


def _end_of(month: str) -> int:
    """A second that is just past it, in any case."""
    year, number = map(int, month.split("-"))
    return max(0, (year - 1970) * 366 + number * 31) * 24 * 60 * 60


def album_in(data: Json) -> Thinking[OldAlbum]:
    months = yield from entries_of(data, "album", Pages.from_json)
    return OldAlbum(entry for month in months for entry in month.entries)


def upgraded_backup(
    data: Json, album: OldAlbum, games: Collection[Save | FinishedGame]
) -> Thinking[Backup]:
    """After the album has seen each of the games."""
    family = yield from entries_of(data, "family", Person.from_json)
    rule_sets = yield from entries_of(data, "rule_sets", OwnRules.from_json)
    earlier = []
    for person in values_of(data, "family"):
        earlier.append(album.earlier_totals(person))
        yield
    return Backup(
        family=tuple(person._replace(revision=FILE_REVISION) for person in family),
        history=tuple(volumes_of(album.entries.values())),
        earlier=tuple(filter(None, earlier)),
        rule_sets=tuple(rules._replace(revision=FILE_REVISION) for rules in rule_sets),
        puzzles=(yield from entries_of(data, "puzzles", upgraded_path)),
    ).with_games(games)


def upgraded_path(value: object) -> PuzzlePath:
    day = as_number(as_object(value, "puzzles").get("day", 0), "day")
    return PuzzlePath.from_json(value).with_days([day] if day else [])


def _entry(value: object, cast: Sequence[Seat]) -> Entry:
    line = as_line(value, "pages[]", _PAGE_FIELDS)
    key, minute, game, players, winners, scores, counts, best = line
    seats = tuple(cast[number] for number in as_places(players, "seats", len(cast)))
    seconds = 60 * as_number(minute, "ended", high=_LAST_MINUTE)
    result = Result(
        id=as_key(key, "id"),
        day=local_day(seconds),
        order=seconds,
        winners=as_places(winners, "winners", len(seats)),
        scores=as_scores(scores)[: len(seats)],
        is_migrated=True,
    )
    marks = () if as_flag(counts, "counts") else (_UNKNOWN_MARK,)
    highlight = None if best is None else Highlight.from_json(best, len(seats))
    return Entry(result, as_key(game, "game"), seats, marks, "", bool(highlight), highlight)
