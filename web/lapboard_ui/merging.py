"""Adding a backup to what a device already holds: all of it, or none."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from lapboard.backup import Backup, Person, replayed
from lapboard.errors import Refusal
from lapboard.record import Record
from lapboard.save import Save
from lapboard.thinking import Thinking
from lapboard_ui import family, library
from lapboard_ui.family import free_avatar, with_game

if TYPE_CHECKING:
    from lapboard_ui.app import App


def merge(app: App, backup: Backup) -> Thinking[Counter[str]]:
    """How many games and people met each fate. Nothing is written before the last slice."""
    merging = _Merging(app)
    for save in backup.saves:
        yield from merging.take_game(save)
    merging.take_people(backup.family)
    if not app.store.write_all(merging.changes()):
        raise Refusal("no-room", "storage refused the import")
    return merging.fates


class _Merging:
    def __init__(self, app: App) -> None:
        self._app = app
        self._here = app.library.as_stored()[0]
        self._members = {person.id: person for person in app.family.people()}
        self._saves: dict[str, Save] = {}
        self._people: dict[str, Person] = {}
        self.fates: Counter[str] = Counter()

    def changes(self) -> dict[str, object]:
        """Games come first, so that no win is stored without its game."""
        saves = {library.KEY + key: save.to_json() for key, save in self._saves.items()}
        return saves | {family.KEY + key: each.to_json() for key, each in self._people.items()}

    def take_game(self, save: Save) -> Thinking[None]:
        yield
        app = self._app
        for known in self._here:
            if _leads_to(save.record, known.record) and (yield from app.library.holds(known)):
                self.fates["known"] += 1
                return
        copies = (old for old in self._here if old.id not in self._saves)
        if earlier := next((old for old in copies if _is_earlier_copy(old, save)), None):
            fate, save_id = "continued", earlier.id
            if save.finished and not earlier.finished:
                yield from self._count_result(save)
        elif app.library.text_of(save.id) is None:
            fate, save_id = "added", save.id
        else:
            fate, save_id = "copied", app.new_id()
        self.fates[fate] += 1
        updated = min(save.updated, int(app.device.clock()))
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

    def _known(self, person_id: str) -> Person | None:
        return self._people.get(person_id) or self._members.get(person_id)

    def _count_result(self, save: Save) -> Thinking[None]:
        """Here the game had not ended, so no record here holds it yet."""
        winners = (yield from replayed(save.record)).winners
        for number, seat in enumerate(save.seats):
            if person := self._known(seat.person or ""):
                self._people[person.id] = with_game(person, save.record.game, number in winners)


def _is_earlier_copy(old: Save, new: Save) -> bool:
    """An import that kept both copies of a game gave one of them another id."""
    same_people = [seat.person for seat in old.seats] == [seat.person for seat in new.seats]
    return (old.id == new.id or same_people) and _leads_to(old.record, new.record)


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
