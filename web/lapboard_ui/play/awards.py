"""What a finished game leaves besides its result: a best moment for each person, and stickers."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.files.history import Entry, Highlight
from lapboard.files.save import Save
from lapboard.practice.review import Review
from lapboard.replay import Timeline
from lapboard.slices import Thinking
from lapboard_ui.play.rewards import stickers_note
from lapboard_ui.storage.family import FIRST_GAME, FIRST_WIN, beaten
from lapboard_ui.storage.feats import progress_of
from lapboard_ui.storage.household import Household


class Awards(NamedTuple):
    """By seat. `stickers` are those that this game was the first to earn."""

    entry: Entry
    highlights: Mapping[int, Highlight]
    stickers: Mapping[int, list[str]]


def collect(save: Save, home: Household) -> Thinking[Awards | None]:
    """It may be done any number of times. A damaged game leaves nothing."""
    try:
        timeline = yield from Timeline.in_slices(save.record)
    except Refusal:
        return None
    review = Review(timeline, save)
    best = yield from review.best_moves()
    highlights = {seat: Highlight(seat, it.reason, it.params) for seat, it in best.items()}
    entry = home.history.find(Entry.of(save)) or Entry.of(save)
    if best and entry.highlight is None:
        finest = max(best.values(), key=lambda moment: moment.weight)
        entry = entry._replace(highlight=highlights[finest.seat])
    stickers, minute = {}, entry.result.order // 60
    for number in () if entry.marks else review.moments:
        earned = {*(yield from review.feats(number)), *_of_the_result(save, number, home)}
        person_id = save.seats[number].person
        home.family.award(person_id, earned, minute)
        if person := home.family.find(person_id):
            # The first two belong to an earlier game, unless the result has just brought them.
            progress = progress_of(person, home).items()
            reached = {key for key, it in progress if it.is_complete} - {FIRST_GAME, FIRST_WIN}
            home.family.award(person_id, reached, minute)
            dates = person.having_earned(dict.fromkeys(reached, minute)).stickers
            on_the_way = save.notes.get(stickers_note(number), "").split()
            stickers[number] = sorted(
                {*on_the_way, *(it for it in earned | reached if dates[it] == minute)}
            )
    # If a sticker could not be stored, the album will come back to this game.
    home.history.add(entry._replace(is_reviewed=not home.store.failing))
    return Awards(entry, highlights, stickers)


def _of_the_result(save: Save, number: int, home: Household) -> Iterator[str]:
    played, wins = home.figures().tally(save.seats[number].person or "")
    winners = Entry.of(save).result.winners
    if sum(played.values()) == 1:
        yield FIRST_GAME
    if number in winners:
        if sum(wins.values()) == 1:
            yield FIRST_WIN
        losers = (seat for other, seat in enumerate(save.seats) if other not in winners)
        yield from (beaten(save.record.game, seat.level) for seat in losers if seat.level)
