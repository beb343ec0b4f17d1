"""What a finished game leaves besides its result: a best moment for each person, and stickers."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lapboard.files.album import AlbumPage, Highlight
from lapboard.files.save import Save
from lapboard.practice.review import Review
from lapboard.thinking import Thinking
from lapboard_ui.storage.album import page_of
from lapboard_ui.storage.family import FIRST_GAME, FIRST_WIN, Family, beaten
from lapboard_ui.storage.library import Library


class Keepsakes(NamedTuple):
    """By seat. `stickers` are those that this game was the first to earn."""

    page: AlbumPage
    highlights: Mapping[int, Highlight]
    stickers: Mapping[int, list[str]]


def collect(save: Save, library: Library) -> Thinking[Keepsakes | None]:
    """It may be done any number of times. A damaged game leaves nothing."""
    album, family = library.album, library.family
    timeline = yield from library.timeline(save)
    if timeline is None:
        return None
    review = Review(timeline, save.seats)
    best = yield from review.best_moves()
    highlights = {seat: Highlight(seat, it.reason, it.params) for seat, it in best.items()}
    page = album.find(save) or page_of(save, timeline)
    if best and page.highlight is None:
        finest = max(best.values(), key=lambda moment: moment.weight)
        page = page._replace(highlight=highlights[finest.seat])
    stickers = {}
    for number in review.moments if page.counts else ():
        earned = {*(yield from review.feats(number)), *_of_the_result(page, number, family)}
        family.award(save.seats[number].person, earned, page.ended)
        if person := family.find(save.seats[number].person):
            stickers[number] = sorted(it for it in earned if person.stickers[it] == page.ended)
    # Last, because a page with a highlight is taken as done.
    album.add(page)
    return Keepsakes(page, highlights, stickers)


def _of_the_result(page: AlbumPage, number: int, family: Family) -> Iterator[str]:
    person = family.find(page.seats[number].person)
    if person and sum(person.played.values()) == 1:
        yield FIRST_GAME
    if person and number in page.winners:
        if sum(person.wins.values()) == 1:
            yield FIRST_WIN
        losers = (seat for other, seat in enumerate(page.seats) if other not in page.winners)
        yield from (beaten(page.game, seat.level) for seat in losers if seat.level)
