"""Adding a backup to what a device holds. It is a union, so it can be repeated in any order."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from lapboard.files.backup import Backup, SetAside
from lapboard.files.edited import GAME, PERSON, RULE_SET, Person, Removal
from lapboard.files.fields import as_json, checksum
from lapboard.files.history import Entry, volumes_of
from lapboard.files.long_json import Progress
from lapboard.files.save import Save
from lapboard_ui.kit.timers import Work
from lapboard_ui.storage import deleted_games, library
from lapboard_ui.storage.backups.batch import Batch, no_room
from lapboard_ui.storage.backups.merging_games import GameMerging
from lapboard_ui.storage.backups.preferences import taken_over
from lapboard_ui.storage.deleted_games import is_covered
from lapboard_ui.storage.household import Household


def with_seated_people(backup: Backup) -> Backup:
    """A single game's file may know its people only from their seats."""
    games: list[Save | Entry] = [*backup.saves, *(game.entry for game in backup.finished)]
    if backup.family or len(games) != 1:
        return backup
    people = {seat.person: Person.in_seat(seat) for seat in games[0].seats if seat.person}
    return backup._replace(family=tuple(people.values()))


def namesakes(home: Household, backup: Backup) -> Iterator[tuple[Person, Person]]:
    """Each newcomer with each person here who goes by the same name, or by the same picture."""
    settled = {it.target for it in backup.removals if it.kind == PERSON and not it.is_undone}
    offered = {person.id for person in backup.family}
    # The file's device knew those whom it holds for somebody else.
    here = [person for person in home.family.people() if person.id not in offered]
    for person in backup.family:
        if person.id not in settled and not home.family.records.find(person.id):
            yield from ((person, known) for known in here if _name(known) == _name(person))


def _name(person: Person) -> str:
    return " ".join(person.name.casefold().split()) or f"/{person.avatar}"


class Merging:
    """`joins` say which newcomers are somebody here. `fates` counts what the import did."""

    def __init__(self, home: Household, backup: Backup, joins: Mapping[str, str]) -> None:
        self._home = home
        self._backup = backup
        self._joins = joins
        self._batch = Batch(home.store)
        self._rule_sets_here = set(home.rule_sets.records.sizes())
        self.fates: Counter[str] = Counter()

    def run(self, progress: Progress) -> Work[None]:
        """If storage refuses any of it, or it is called off, what was written is put back."""
        home = self._home
        games = GameMerging(home, self._backup, self._batch, self.fates)
        yield from games.file_moves(progress)
        here = yield from home.history.all_entries()
        home.store.retry()
        if home.store.failing:
            raise no_room()
        try:
            yield from self._write(games, here)
        except BaseException:
            self._batch.undo()
            raise
        finally:
            home.history.drop_cache()
            home.settings.reload()
        home.deleted_games.tidy()
        yield from home.history.count_afresh()

    def _write(self, games: GameMerging, here: list[Entry]) -> Work[None]:
        backup = self._backup
        if self._is_fresh():
            for key, value in taken_over(backup.preferences, self._home.store).items():
                self._batch.write(key, as_json(value))
                self.fates["preferences"] = 1
        self._take_people()
        yield None
        for field in ("earlier", "rule_sets", "puzzles", "gardens", "nights"):
            for record in getattr(backup, field):
                self.fates[field] += self._add(field, record)
                yield None
        offered = [entry for volume in backup.history for entry in volume.entries]
        offered += [game.entry for game in backup.finished]
        yield from games.note_entries(here, offered)
        for volume in volumes_of(offered):
            self._add("history", volume)
            yield None
        for each in backup.set_aside:
            self._take_set_aside(each)
            yield None
        yield from games.finish_copies()
        yield from games.keep_unfiled()
        yield from games.take_unfinished()

    def _is_fresh(self) -> bool:
        home = self._home
        games = home.store.names(library.KEY)
        return not (games or home.family.records.sizes() or home.history.volumes.sizes())

    def _take_people(self) -> None:
        """With all removals. Joins come first, so that no interruption leaves two of a person."""
        home, family = self._home, self._home.family
        before = {person.id: person for person in family.people()}
        for newcomer, known in self._joins.items():
            self.fates["joined"] += self._add(
                "removals", home.removals.new(PERSON, newcomer, known)
            )
        for person in self._backup.family:
            self._add("family", person)
        for removal in self._backup.removals:
            self._take_removal(removal, before)
        after = {person.id: person for person in family.people()}
        with_new_pictures = {
            key for key, it in after.items() if key not in before or before[key].avatar != it.avatar
        }
        for person in family.with_other_pictures(with_new_pictures):
            self.fates["pictures"] += self._add("family", person)
        self.fates["people"] = len(after.keys() - before.keys())
        self.fates["changed"] = sum(
            after[key]._replace(revision=0) != before[key]._replace(revision=0)
            for key in after.keys() & before.keys()
        )

    def _take_removal(self, removal: Removal, people: Mapping[str, Person]) -> None:
        """What goes from this device today can be brought back for the whole of the time."""
        home = self._home
        games = home.library.as_stored()[0] if removal.kind == GAME else ()
        rules = removal.kind == RULE_SET and removal.target in self._rule_sets_here
        is_here = removal.target in people or rules or any(is_covered(it, removal) for it in games)
        if is_here:
            removal = removal._replace(at=max(removal.at, home.store.now()))
        was_in_force = home.removals.of(removal.kind, removal.target)
        self._add("removals", removal)
        if is_here and not was_in_force and home.removals.of(removal.kind, removal.target):
            self.fates["joined" if removal.into else "removed"] += 1

    def _take_set_aside(self, offered: SetAside) -> None:
        home, (key, text) = self._home, offered
        kind, _colon, save_id = key.partition(":")
        if f"{kind}:" == deleted_games.KEY:
            if home.removals.of(GAME, save_id) and not home.store.read(key):
                self._batch.write(key, text)
            return
        if f"{kind}:" == library.KEY:
            if home.store.read(key) not in (None, text):
                save_id = checksum(text)
            if home.removals.of(GAME, save_id):
                return
            key = library.KEY + save_id
        if home.store.read(key) is None:
            self._batch.write(key, text)
            self.fates["damaged"] += f"{kind}:" == library.KEY

    def _add(self, field: str, record: Any) -> bool:
        """Whether it changed anything."""
        changes = self._home.records[field].changes_for(record)
        for key, text in changes.items():
            self._batch.write(key, text)
        return bool(changes)
