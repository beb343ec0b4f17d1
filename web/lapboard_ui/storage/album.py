"""The family's album. Each month has its own key, so a new page rewrites only that."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from lapboard.errors import Refusal
from lapboard.files.album import (
    MINUTE,
    AlbumPage,
    Volume,
    each_once,
    month_of,
    page_id,
    volumes_of,
)
from lapboard.files.backup import Person
from lapboard.files.save import Save
from lapboard.match import Match
from lapboard.practice.standings import standing_of
from lapboard.thinking import Thinking
from lapboard_ui.storage.store import Store

KEY = "album:"
_DAMAGED = "damaged-album:"
_SCORED_IN = ("points", "stars")


class Album:
    def __init__(self, store: Store) -> None:
        self._store = store

    def months(self) -> list[str]:
        return self._store.names(KEY)

    def pages_of(self, month: str) -> tuple[AlbumPage, ...]:
        with suppress(Refusal):
            return Volume.from_json(self._store.read_object(KEY + month)).pages
        return ()

    def all_pages(self) -> Thinking[list[AlbumPage]]:
        pages: list[AlbumPage] = []
        for month in self.months():
            pages += self.pages_of(month)
            yield
        return each_once(pages)

    def find(self, save: Save) -> AlbumPage | None:
        wanted, pages = page_id(save), self.pages_of(month_of(save.updated // MINUTE))
        return next((page for page in pages if page.id == wanted), None)

    def add(self, page: AlbumPage) -> None:
        pages = self.pages_of(page.month)
        [volume] = volumes_of([*(each for each in pages if each.month == page.month), page])
        if volume.pages != pages:
            for key, value in self.to_store(volume).items():
                self._store.write(key, value)

    def to_store(self, volume: Volume) -> dict[str, object]:
        """What would be written over is set aside first, if it can't be read."""
        text = self._store.read(KEY + volume.id)
        is_damaged = text and not self.pages_of(volume.id)
        aside: dict[str, object] = {_DAMAGED + volume.id: text} if is_damaged else {}
        return aside | {KEY + volume.id: volume.to_json()}

    def make_sure_of(self, save: Save) -> None:
        """A game that ended before there was an album has no page yet."""
        if not self.find(save):
            with suppress(Refusal):
                self.add(page_of(save, Match(save.record)))


def page_of(save: Save, match: Match) -> AlbumPage:
    _turn, unit, counts = standing_of(match)
    return AlbumPage(
        id=page_id(save),
        ended=save.updated // MINUTE,
        game=save.record.game,
        seats=tuple(seat._replace(help="some", colour=None) for seat in save.seats),
        winners=match.winners,
        scores=counts if unit in _SCORED_IN else (),
        counts=not save.marks,
    )


def counted(person: Person, pages: Iterable[AlbumPage], sign: int) -> Person:
    """With these pages added to the person's records or, with -1, taken out of them."""
    wins, played = Counter(person.wins), Counter(person.played)
    for page in pages:
        for number, seat in enumerate(page.seats):
            if seat.person == person.id and page.adds_to_records:
                played[page.game] += sign
                wins[page.game] += sign * (number in page.winners)
    return person._replace(wins=dict(+wins), played=dict(+played))
