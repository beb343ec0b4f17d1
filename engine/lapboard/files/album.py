"""The album: a small page for each finished game, bound in a volume for each month."""

import time
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from lapboard.errors import Param
from lapboard.files.fields import as_flag, as_list, as_number, as_object, as_text, wrong_type
from lapboard.files.save import SAME_DEAL, Save, Seat, as_key, as_name, as_scores

MINUTE = 60_000
_OLD = "old-"
_LAST_MINUTE = 2**27


class Highlight(NamedTuple):
    """A game's best moment, as far as its sentence needs it."""

    seat: int
    reason: str
    params: Mapping[str, Param]


class AlbumPage(NamedTuple):
    """`ended` is in minutes since 1970. A page of a marked game does not `count`."""

    id: str
    ended: int
    game: str
    seats: tuple[Seat, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...] = ()
    counts: bool = True
    highlight: Highlight | None = None

    @property
    def month(self) -> str:
        return month_of(self.ended)

    @property
    def adds_to_records(self) -> bool:
        """A game whose save names no page is in its people's own totals already."""
        return self.counts and not self.id.startswith(_OLD)


class Volume(NamedTuple):
    """Its `id` is its month. Each player is written once, so that a page takes a line."""

    id: str
    pages: tuple[AlbumPage, ...]

    @classmethod
    def from_json(cls, value: object) -> "Volume":
        data = as_object(value, "album[]")
        cast = list(map(Seat.from_json, as_list(data.get("cast"), "cast")))
        pages = tuple(_page(line, cast) for line in as_list(data.get("pages"), "pages"))
        return cls(as_key(data.get("month"), "month"), pages)

    def to_json(self) -> dict[str, object]:
        cast = list(dict.fromkeys(seat for page in self.pages for seat in page.seats))
        pages = [_line_of(page, cast) for page in self.pages]
        return {"month": self.id, "cast": [seat.to_json() for seat in cast], "pages": pages}


def month_of(minutes: int) -> str:
    """In universal time, so that every device binds a page into the same volume."""
    return time.strftime("%Y-%m", time.gmtime(minutes * 60))


def fingerprint(save: Save) -> str:
    """The same for every copy of a game. The same deal again is another game."""
    record = save.record
    played = (record.game, *record.moves, save.id if SAME_DEAL in save.marks else "")
    return f"{record.seed % 16**4:04x}{crc32(str(played).encode()):08x}"


def page_id(save: Save) -> str:
    return save.page or _OLD + fingerprint(save)


def each_once(pages: Iterable[AlbumPage]) -> list[AlbumPage]:
    """Oldest first. Which of two copies stays does not depend on their order."""
    ranked = sorted(pages, key=lambda page: (page.highlight is None, page.ended, str(page)))
    best = {page.id: page for page in reversed(ranked)}
    return sorted(best.values(), key=lambda page: (page.ended, page.id))


def volumes_of(pages: Iterable[AlbumPage]) -> list[Volume]:
    by_month: dict[str, list[AlbumPage]] = {}
    for page in each_once(pages):
        by_month.setdefault(page.month, []).append(page)
    return [Volume(month, tuple(bound)) for month, bound in by_month.items()]


def _line_of(page: AlbumPage, cast: Sequence[Seat]) -> list[object]:
    players = [cast.index(seat) for seat in page.seats]
    best = page.highlight and page.highlight._replace(params=dict(page.highlight.params))
    return [page.id, page.ended, page.game, players, page.winners, page.scores, page.counts, best]


def _page(value: object, cast: Sequence[Seat]) -> AlbumPage:
    line = _line(value, "pages[]", len(AlbumPage._fields))
    key, ended, game, players, winners, scores, counts, highlight = line
    seats = tuple(cast[number] for number in _places(players, "seats", len(cast)))
    return AlbumPage(
        id=as_key(key, "id"),
        ended=as_number(ended, "ended", high=_LAST_MINUTE),
        game=as_key(game, "game"),
        seats=seats,
        winners=_places(winners, "winners", len(seats)),
        scores=as_scores(scores)[: len(seats)],
        counts=as_flag(counts, "counts"),
        highlight=None if highlight is None else _highlight(highlight, len(seats)),
    )


def _line(value: object, field: str, length: int) -> list[object]:
    line = as_list(value, field)
    if len(line) != length:
        raise wrong_type(field, f"a list of {length} entries")
    return line


def _places(value: object, field: str, count: int) -> tuple[int, ...]:
    return tuple(as_number(place, field, 0, count - 1) for place in as_list(value, field))


def _highlight(value: object, seats: int) -> Highlight:
    seat, reason, params = _line(value, "highlight", len(Highlight._fields))
    told = {
        as_text(name, "highlight"): param if isinstance(param, int) else as_name(param)
        for name, param in as_object(params, "highlight").items()
    }
    return Highlight(as_number(seat, "highlight", 0, seats - 1), as_key(reason, "highlight"), told)
