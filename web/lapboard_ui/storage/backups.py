"""Gathering a backup, and adding one to what a device holds: all of it, or none."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.files.album import AlbumPage, each_once, page_id, volumes_of
from lapboard.files.backup import Backup, OwnRules, Person
from lapboard.files.puzzle_path import PuzzlePath
from lapboard.files.save import SAME_DEAL, Save
from lapboard.replay import lean, replayed
from lapboard.thinking import Thinking
from lapboard_ui.storage import family, library, puzzle_paths, rule_sets
from lapboard_ui.storage.album import counted, page_of
from lapboard_ui.storage.family import Family, free_avatar, with_game
from lapboard_ui.storage.library import Library
from lapboard_ui.storage.puzzle_paths import PuzzlePaths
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
        merging = _Merging(self.store, self.library, members)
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


class _Merging:
    def __init__(self, store: Store, games: Library, members: list[Person]) -> None:
        self._store = store
        self._library = games
        self._here = games.as_stored()[0]
        self._members = {person.id: person for person in members}
        self._saves: dict[str, Save] = {}
        self._people: dict[str, Person] = {}
        self._others: dict[str, object] = {}
        self.fates: Counter[str] = Counter()

    def changes(self) -> dict[str, object]:
        """Games come first, so that no win is stored without its game."""
        saves = {library.KEY + key: save.to_json() for key, save in self._saves.items()}
        people = {family.KEY + key: each.to_json() for key, each in self._people.items()}
        return saves | people | self._others

    def take_game(self, save: Save) -> Thinking[None]:
        yield
        for known in self._here:
            if _leads_to(save, known) and (yield from self._library.holds(known)):
                self.fates["known"] += 1
                return
        copies = (old for old in self._here if old.id not in self._saves)
        if earlier := next((old for old in copies if _is_earlier_copy(old, save)), None):
            fate, save_id = "continued", earlier.id
            if save.finished and not (earlier.finished or save.page):
                yield from self._count_result(save)
        elif self._library.text_of(save.id) is None:
            fate, save_id = "added", save.id
        else:
            fate, save_id = "copied", self._store.new_id()
        self.fates[fate] += 1
        updated = min(save.updated, self._store.now())
        self._saves[save_id] = replace(save, id=save_id, updated=updated)

    def take_people(self, people: tuple[Person, ...]) -> None:
        taken = {person.avatar for person in self._members.values()}
        wanted = {person.avatar for person in people}
        for person in people:
            if known := self._known(person.id):
                if (updated := _with_longer_records(known, person)) != known:
                    self.fates["records"] += 1
                    self._people[person.id] = updated
                continue
            if person.avatar in taken and (free := free_avatar(taken | wanted)):
                self.fates["pictures"] += 1
                person = person._replace(avatar=free)
            taken.add(person.avatar)
            self.fates["people"] += 1
            self._people[person.id] = person

    def take_pages(self, here: list[AlbumPage], offered: list[AlbumPage]) -> Thinking[None]:
        """The people come first, since this also brings their records up to date."""
        pages = each_once([*here, *offered])
        self.fates += Counter(pages=len(pages) - len(here))
        stored = {volume.id: volume for volume in volumes_of(here)}
        for volume in volumes_of(pages):
            if volume != stored.get(volume.id):
                self._others |= self._library.album.to_store(volume)
                yield
        for person in (self._members | self._people).values():
            yield
            if self.fates["pages"] or person.id in self._people:
                self._people[person.id] = counted(person, pages, 1)

    def take_rule_sets(self, offered: tuple[OwnRules, ...]) -> None:
        known = set(self._store.names(rule_sets.KEY))
        for rules in offered:
            if rules.id not in known:
                self.fates["rules"] += 1
                self._others[rule_sets.KEY + rules.id] = rules.to_json()

    def take_puzzles(self, offered: tuple[PuzzlePath, ...], here: PuzzlePaths) -> None:
        for path in offered:
            if (joined := here.joined(path)) != here.of(path.person, path.game):
                self.fates["puzzles"] += 1
                self._others[puzzle_paths.KEY + path.id] = joined.to_json()

    def _known(self, person_id: str) -> Person | None:
        return self._people.get(person_id) or self._members.get(person_id)

    def _count_result(self, save: Save) -> Thinking[None]:
        """For a game that has no page. Here it had not ended, so no record holds it yet."""
        winners = (yield from replayed(save.record)).winners
        for number, seat in enumerate(save.seats):
            if person := self._known(seat.person or ""):
                self._people[person.id] = with_game(person, save, number in winners)


def _missing_pages(saves: tuple[Save, ...], pages: list[AlbumPage]) -> Thinking[list[AlbumPage]]:
    """A single game's file has no album, nor has a backup from before there was one."""
    known, made = {page.id for page in pages}, []
    for save in saves:
        if save.finished and page_id(save) not in known:
            made.append(page_of(save, (yield from replayed(save.record))))
    return made


def _is_earlier_copy(old: Save, new: Save) -> bool:
    """An import that kept both copies of a game gave one of them another id."""
    same_people = [seat.person for seat in old.seats] == [seat.person for seat in new.seats]
    return (old.id == new.id or same_people) and _leads_to(old, new)


def _leads_to(earlier: Save, later: Save) -> bool:
    """Whether `later` is the same game, at the same move or further on."""
    before, after = earlier.record, later.record
    # The same deal again is another game, however alike it goes.
    is_another = earlier.id != later.id and SAME_DEAL in (*earlier.marks, *later.marks)
    if is_another or before.seed != after.seed:
        return False
    return lean(before) == replace(lean(after), moves=after.moves[: len(before.moves)])


def _with_longer_records(known: Person, other: Person) -> Person:
    """Two records may count the same games, so they can't be added up."""
    wins, played = Counter(known.wins), Counter(known.played)
    merged = known._replace(
        wins=dict(wins | Counter(other.wins)), played=dict(played | Counter(other.played))
    )
    return merged.having_learned(*other.learned).having_earned(other.stickers)
