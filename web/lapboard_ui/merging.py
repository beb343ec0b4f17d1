"""Adding a backup to what a device already holds, overwriting nothing."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from lapboard.backup import Backup, Person
from lapboard.record import Record

if TYPE_CHECKING:
    from lapboard_ui.app import App


@dataclass
class Merged:
    added: int = 0
    known: int = 0
    copied: int = 0
    people: int = 0
    records: int = 0


def merge(app: App, backup: Backup) -> Merged:
    merged = Merged()
    here = [save.record for save in app.library.playable()]
    now = int(app.device.clock())
    # If storage fills up, it is the finished games that go without.
    for save in sorted(backup.saves, key=lambda save: save.finished):
        if any(_leads_to(save.record, record) for record in here):
            merged.known += 1
            continue
        is_new = app.library.text_of(save.id) is None
        merged.added += is_new
        merged.copied += not is_new
        save_id = save.id if is_new else app.new_id()
        app.library.add(replace(save, id=save_id, updated=min(save.updated, now)))
    for person in backup.family:
        known = app.family.find(person.id)
        if known is None:
            merged.people += 1
            app.family.keep(person)
        elif (updated := _with_longer_records(known, person)) != known:
            merged.records += 1
            app.family.keep(updated)
    return merged


def _leads_to(earlier: Record, later: Record) -> bool:
    """Whether `later` is the same game, at the same move or further on."""
    if earlier.seed != later.seed:
        return False
    return earlier == replace(later, moves=later.moves[: len(earlier.moves)])


def _with_longer_records(known: Person, other: Person) -> Person:
    """Two records may count the same games, so they can't be added up."""
    longer = {
        game: count for game, count in other.played.items() if count > known.played.get(game, 0)
    }
    wins = {game: max(other.wins.get(game, 0), known.wins.get(game, 0)) for game in longer}
    return known._replace(wins={**known.wins, **wins}, played={**known.played, **longer})
