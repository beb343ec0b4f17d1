"""What has happened in public. Announcements and players' memories are built from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

_PAGE_SIZE = 64


class Event(NamedTuple):
    """Something the whole table saw. It never holds a hidden card."""

    kind: str
    seat: int | None = None
    cards: tuple[str, ...] = ()
    target: int | None = None
    amount: int = 0
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Log:
    """An immutable list of events. Full pages are shared, so long games don't slow down."""

    _pages: tuple[tuple[Event, ...], ...] = ()
    _last_page: tuple[Event, ...] = ()

    def add(self, *events: Event) -> "Log":
        pages = self._pages
        last_page = self._last_page + events
        while len(last_page) >= _PAGE_SIZE:
            pages += (last_page[:_PAGE_SIZE],)
            last_page = last_page[_PAGE_SIZE:]
        return Log(pages, last_page)

    def since(self, count: int) -> tuple[Event, ...]:
        """The events after the first `count`."""
        return tuple(self.read_from(count))

    def read_from(self, count: int) -> Iterator[Event]:
        """The same, one by one, for whoever needs only the next few."""
        first, offset = divmod(count, _PAGE_SIZE)
        for page in range(first, len(self._pages) + 1):
            events = self._pages[page] if page < len(self._pages) else self._last_page
            yield from events[offset if page == first else 0 :]

    def __len__(self) -> int:
        return len(self._pages) * _PAGE_SIZE + len(self._last_page)

    def __iter__(self) -> Iterator[Event]:
        return chain(*self._pages, self._last_page)

    def __reversed__(self) -> Iterator[Event]:
        yield from reversed(self._last_page)
        for page in reversed(self._pages):
            yield from reversed(page)
