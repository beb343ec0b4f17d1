"""What a backup would change on this device, worked out before anything is written."""

from collections import Counter
from dataclasses import replace

from lapboard.files.album import AlbumPage, each_once, volumes_of
from lapboard.files.backup import OwnRules, Person
from lapboard.files.puzzle_path import PuzzlePath
from lapboard.files.save import SAME_DEAL, Save
from lapboard.replay import lean, replayed
from lapboard.thinking import Thinking
from lapboard_ui.storage import family, library, puzzle_paths, rule_sets
from lapboard_ui.storage.album import counted
from lapboard_ui.storage.family import free_avatar, with_game
from lapboard_ui.storage.library import Library
from lapboard_ui.storage.puzzle_paths import PuzzlePaths
from lapboard_ui.storage.store import Store


class Merging:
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
