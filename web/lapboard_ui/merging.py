"""Adding a backup to what a device already holds, overwriting nothing."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from lapboard.backup import Backup
from lapboard.save import Save

if TYPE_CHECKING:
    from lapboard_ui.app import App


@dataclass
class Merged:
    added: int = 0
    known: int = 0
    copied: int = 0
    people: int = 0


def merge(app: App, backup: Backup) -> Merged:
    merged = Merged()
    here = app.library.contents()[0]
    for save in backup.saves:
        if any(_same_game(save, other) for other in here):
            merged.known += 1
        elif app.library.text_of(save.id) is None:
            merged.added += 1
            app.library.keep(save)
        else:
            merged.copied += 1
            app.library.keep(replace(save, id=app.new_id()))
    for person in backup.family:
        if app.family.find(person.id) is None:
            merged.people += 1
            app.family.keep(person)
    return merged


def _same_game(save: Save, other: Save) -> bool:
    return save.record == other.record and save.notes == other.notes
