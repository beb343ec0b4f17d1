"""How a game ended, and when."""

import time
from typing import NamedTuple

from lapboard.files.fields import (
    as_flag,
    as_key,
    as_keys,
    as_line,
    as_number,
    as_places,
    as_scores,
    wrong_type,
)

NIGHT_NOTE = "night"
"""The note by which a save belongs to a game night: the night's id and the game's number."""
IN_EARLIER_TOTALS = "old-"
"""A result whose id begins so is counted in its people's totals from before the album."""

_FIRST_DAY = 1000_01_01
_LAST_DAY = 9999_12_31
_LAST_SECOND = 2**37


class NightGame(NamedTuple):
    """`places` go by seat, from 1. `gone` are the night's people who had left the family."""

    night: str
    number: int
    places: tuple[int, ...]
    gone: tuple[str, ...] = ()

    @classmethod
    def from_json(cls, value: object, seats: int) -> "NightGame":
        night, number, places, gone = as_line(value, "night", len(cls._fields))
        return cls(
            as_key(night, "night"),
            as_number(number, "night"),
            as_places(as_line(places, "places", seats), "places", seats + 1),
            as_keys(gone, "gone"),
        )


class Result(NamedTuple):
    """`day` is the date where the game was played, as YYYYMMDD.

    `order` sorts the games. It is the time in seconds, but always past that of every game that the
    device knew, whatever its clock said.
    """

    id: str
    day: int
    order: int
    winners: tuple[int, ...]
    scores: tuple[int, ...] = ()
    night: NightGame | None = None
    is_migrated: bool = False

    @classmethod
    def from_json(cls, value: object, seats: int) -> "Result":
        line = as_line(value, "result", len(cls._fields))
        key, day, order, winners, scores, night, is_migrated = line
        return cls(
            id=as_key(key, "id"),
            day=_as_day(day),
            order=as_number(order, "order"),
            winners=as_places(winners, "winners", seats),
            scores=as_scores(scores)[:seats],
            night=None if night is None else NightGame.from_json(night, seats),
            is_migrated=as_flag(is_migrated, "migrated"),
        )

    def to_json(self) -> list[object]:
        return list(self)


def date_of(day: int) -> tuple[int, int, int]:
    return day // 10_000, day // 100 % 100, day % 100


def local_day(seconds: int) -> int:
    return int(time.strftime("%Y%m%d", time.localtime(min(seconds, _LAST_SECOND))))


def days_before(day: int, count: int) -> int:
    year, month, day_of_month = date_of(day)
    noon = time.mktime((year, month, day_of_month - count, 12, 0, 0, 0, 0, -1))
    return local_day(int(noon))


def universal_month(seconds: int) -> str:
    return time.strftime("%Y-%m", time.gmtime(min(seconds, _LAST_SECOND)))


def _as_day(value: object) -> int:
    day = as_number(value, "day", _FIRST_DAY, _LAST_DAY)
    if not 1 <= date_of(day)[1] <= 12:
        raise wrong_type("day", "a date as YYYYMMDD")
    return day
