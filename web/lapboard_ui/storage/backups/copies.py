"""Telling whether two saves are copies of one game."""

from dataclasses import replace

from lapboard.files.history import Entry
from lapboard.files.result import IN_EARLIER_TOTALS
from lapboard.files.save import DEAL_MARK_LENGTH, SAME_DEAL, Save, deal_mark
from lapboard.replay import lean, replayed
from lapboard.slices import Thinking


def is_continued_by(earlier: Save, later: Save) -> bool:
    """Whether `later` is the same game, at the same move or further on."""
    before, after = earlier.record, later.record
    # The same deal again is another game, however alike it goes.
    is_another = earlier.id != later.id and SAME_DEAL in (*earlier.marks, *later.marks)
    if is_another or (before.game, before.seed) != (after.game, after.seed):
        return False
    return lean(before) == replace(lean(after), moves=after.moves[: len(before.moves)])


def is_earlier_copy(old: Save, new: Save) -> bool:
    """An import that kept both copies of a game gave one of them another id."""
    same_people = [seat.person for seat in old.seats] == [seat.person for seat in new.seats]
    return (old.id == new.id or same_people) and is_continued_by(old, new)


def without_undoable_moves(save: Save) -> Thinking[Save]:
    """The game may have gone on after they were taken back."""
    match = yield from replayed(save.record)
    while match.can_undo:
        match.undo()
    return replace(save, record=lean(match.record))


def deal_of_save(save: Save) -> tuple[str, str]:
    """An entry with the same is very likely of this deal. Only the moves can prove it."""
    return save.record.game, deal_mark(save.record)


def deal_of_entry(entry: Entry) -> tuple[str, str]:
    return entry.game, entry.id.removeprefix(IN_EARLIER_TOTALS)[:DEAL_MARK_LENGTH]


def seems_to_end(entry: Entry, save: Save) -> bool:
    """For an entry with the save's deal whose moves are gone."""
    if entry.save:
        return entry.save == save.id
    is_later = entry.result.order // 60 >= save.updated // 60_000
    same_people = [seat.person for seat in entry.seats] == [seat.person for seat in save.seats]
    return is_later and same_people and SAME_DEAL not in save.marks
