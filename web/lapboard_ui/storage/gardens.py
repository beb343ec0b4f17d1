"""Each child's garden, and what it is offered next."""

from lapboard.files.garden import FULL_GROWN, Garden, Planted
from lapboard.files.limits import LARGEST_NUMBER
from lapboard_ui.kit.garden_things import THINGS
from lapboard_ui.storage.records import Records
from lapboard_ui.storage.removals import Removals
from lapboard_ui.storage.store import Store

_CHOICES = 3
# Each day of play adds one, so that a keen child does not run through them all in a week.
_THINGS_BEFORE_THE_FIRST_DAY = 5


class Gardens:
    def __init__(self, store: Store, removals: Removals) -> None:
        self._store = store
        self._removals = removals
        self.records = Records(store, "garden:", Garden.from_json)

    def of(self, person_id: str) -> Garden:
        """With the gardens of those who were joined into this person."""
        garden = Garden(person_id)
        joined = [old for old, new in self._removals.joins().items() if new == person_id]
        for stored in filter(None, map(self.records.find, (person_id, *joined))):
            garden = garden.joined(stored)
        return garden

    def count_rounds(self, person_id: str, save_id: str, rounds: int) -> None:
        """Until there are enough for every thing to be full-grown."""
        counted = self.of(person_id).rounds
        if rounds > counted.get(save_id, 0):
            has_room = sum(counted.values()) < len(THINGS) * FULL_GROWN
            added = {save_id: rounds} if has_room else {}
            self.records.add(Garden(person_id, added, (self._store.today(),)))

    def choices(self, person_id: str) -> list[str]:
        """New things, or else the smallest, to make them grow."""
        garden = self.of(person_id)
        sizes = dict.fromkeys(THINGS, 0) | {key: it.size for key, it in garden.things.items()}
        unfinished = [key for key in THINGS if sizes[key] < FULL_GROWN]
        opened = list(THINGS)[: _THINGS_BEFORE_THE_FIRST_DAY + len(garden.days)]
        # Whoever has outgrown all that the days have brought goes on to the next things.
        offered = [key for key in unfinished if key in opened] or unfinished[:_CHOICES]
        return sorted(offered, key=sizes.__getitem__)[:_CHOICES] if garden.gifts else []

    def place(self, person_id: str, key: str, plot: int) -> None:
        """A new thing, or one that is moved."""
        revisions = [it.revision + 1 for it in self.of(person_id).things.values()]
        revision = min(max([self._store.now(), *revisions]), LARGEST_NUMBER)
        self.records.add(Garden(person_id, things={key: Planted(revision, plot)}))

    def grow(self, person_id: str, key: str) -> None:
        planted = self.of(person_id).things[key]
        self.records.add(Garden(person_id, things={key: planted._replace(size=planted.size + 1)}))

    def newest_first(self, person_id: str) -> list[str]:
        things = self.of(person_id).things
        return sorted(
            (key for key in things if key in THINGS), key=things.__getitem__, reverse=True
        )
