"""Gathering a backup, and adding one to what a device holds: all of it, or none."""

from collections import Counter
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.files.album import AlbumPage, each_once, page_id, volumes_of
from lapboard.files.backup import Backup
from lapboard.files.save import Save
from lapboard.replay import replayed
from lapboard.thinking import Thinking
from lapboard_ui.storage.album import counted, page_of
from lapboard_ui.storage.backups.merging import Merging
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.library import Library
from lapboard_ui.storage.rule_sets import RuleSets
from lapboard_ui.storage.store import Store


class Backups(NamedTuple):
    store: Store
    library: Library
    family: Family

    def gather(self) -> Thinking[Backup]:
        """Each game is checked, because one with a damaged move would spoil the backup."""
        sound = []
        for save in self.library.as_stored()[0]:
            if (yield from self.library.holds(save)):
                sound.append(save)
        own_rules = tuple(RuleSets(self.store).stored())
        paths = tuple(self.family.puzzles.stored())
        volumes = tuple(volumes_of((yield from self.library.album.all_pages())))
        return Backup(tuple(sound), tuple(self.family.people()), own_rules, paths, volumes)

    def merge(self, backup: Backup) -> Thinking[Counter[str]]:
        """How many games and people met each fate. Nothing is written before the last slice."""
        pages_here = yield from self.library.album.all_pages()
        offered = each_once(page for volume in backup.album for page in volume.pages)
        # Games with a page are counted anew at the end. Only the totals from before are compared.
        members = [counted(person, pages_here, -1) for person in self.family.people()]
        merging = Merging(self.store, self.library, members)
        for save in backup.saves:
            yield from merging.take_game(save)
        merging.take_people(tuple(counted(person, offered, -1) for person in backup.family))
        offered += yield from _missing_pages(backup.saves, [*pages_here, *offered])
        yield from merging.take_pages(pages_here, offered)
        merging.take_rule_sets(backup.rule_sets)
        merging.take_puzzles(backup.puzzles, self.family.puzzles)
        if not self.store.write_all(merging.changes()):
            raise Refusal("no-room", "storage refused the import")
        return merging.fates


def _missing_pages(saves: tuple[Save, ...], pages: list[AlbumPage]) -> Thinking[list[AlbumPage]]:
    """A single game's file has no album, nor has a backup from before there was one."""
    known, made = {page.id for page in pages}, []
    for save in saves:
        if save.finished and page_id(save) not in known:
            made.append(page_of(save, (yield from replayed(save.record))))
    return made
