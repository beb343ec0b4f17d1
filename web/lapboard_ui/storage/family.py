"""The people who play on this device."""

from collections.abc import Collection, Mapping, Sequence

from lapboard.files.edited import PERSON, Person, revision_after
from lapboard.files.save import Seat
from lapboard_ui.kit.art import PEOPLE_AVATARS
from lapboard_ui.storage.gardens import Gardens
from lapboard_ui.storage.puzzle_paths import PuzzlePaths
from lapboard_ui.storage.records import Records
from lapboard_ui.storage.removals import Removals
from lapboard_ui.storage.store import Store

FIRST_GAME = "first-game"
FIRST_WIN = "first-win"


class Family:
    """`records` also has those who were removed, and both of two who were joined."""

    def __init__(self, store: Store, removals: Removals) -> None:
        self._store = store
        self._removals = removals
        self.records = Records(store, "member:", Person.from_json)
        self.puzzles = PuzzlePaths(store, removals)
        self.gardens = Gardens(store, removals)

    def people(self) -> list[Person]:
        return [person for key, person in self.by_id().items() if key == person.id]

    def find(self, person_id: str | None) -> Person | None:
        return self.by_id().get(person_id)

    def by_id(self, with_the_removed: bool = False) -> dict[str | None, Person]:
        """Also by each id that a person had before they were joined."""
        removals, joins = self._removals.in_force(PERSON), self._removals.joins()
        gone = () if with_the_removed else {it.target for it in removals if not it.into}
        stored = {person.id: person for person in self.records.all() if person.id not in gone}
        for old, new in joins.items():
            if old in stored and new in stored:
                stored[new] = stored[new].with_progress_of(stored[old])
        return {key: stored[now] for key in stored if (now := joins.get(key, key)) in stored}

    def has_left(self, seat: Seat) -> bool:
        return bool(self.records.find(seat.person or "")) and not self.find(seat.person)

    def newcomer(self, avatar: str, help_level: str) -> Person:
        """Somebody who has yet to be kept."""
        return Person(self._store.new_id(), "", avatar, help_level)

    def may_have_a_child(self) -> bool:
        people = self.people()
        return not people or any(person.help == "full" for person in people)

    def keep(self, person: Person) -> None:
        """Their name, picture, colour and help as they are now."""
        known = self.records.find(person.id)
        if known is None or known.chosen != person.chosen:
            edited = person._replace(revision=revision_after(known, self._store.now()))
            self.records.add(edited._replace(learned=(), stickers={}) if known else edited)

    def give_help(self, person_id: str | None, level: str) -> None:
        if person := self.find(person_id):
            self.keep(person._replace(help=level))

    def award(self, person_id: str | None, stickers: Collection[str], when: int) -> None:
        """Also to somebody who may yet be brought back."""
        if person := self.records.find(person_id or ""):
            self.records.add(person.having_earned(dict.fromkeys(stickers, when)))

    def count_lesson(self, seat: Seat, game: str) -> None:
        if person := self.records.find(seat.person or ""):
            self.records.add(person.having_learned(game))

    def remove(self, person_id: str) -> None:
        self._removals.add(PERSON, person_id)

    def join(self, person_id: str, into: str) -> None:
        self._removals.add(PERSON, person_id, into)

    def bring_back(self, person_id: str) -> None:
        """After a removal or a join."""
        removal = self._removals.of(PERSON, person_id)
        opposite = removal and self._removals.of(PERSON, removal.into)
        if opposite and opposite.into == person_id:
            self._removals.undo(PERSON, opposite.target)
        self._removals.undo(PERSON, person_id)
        for person in self.with_other_pictures({person_id}):
            self.records.add(person)

    def with_other_pictures(self, newcomers: Collection[str]) -> list[Person]:
        """The newcomers whose picture is taken, each with a free one while there is one."""
        people = self.people()
        taken = {person.avatar for person in people if person.id not in newcomers}
        changed = []
        for person in (person for person in people if person.id in newcomers):
            free = free_avatar(taken | {each.avatar for each in people})
            if person.avatar in taken and free and (own := self.records.find(person.id)):
                # Only just newer, so that it beats no edit from another device.
                person = own._replace(avatar=free, revision=revision_after(own, 0))
                changed.append(person)
            taken.add(person.avatar)
        return changed

    def seated(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return seated_as(seats, self.by_id())

    def still_seated(self, seats: Sequence[Seat]) -> list[Seat]:
        """For a new game: less those who have left the family, and two who were joined as one."""
        staying: list[Seat] = []
        members = self.by_id()
        for seat in seats:
            person = members.get(seat.person)
            is_seated = person and any(members.get(it.person) == person for it in staying)
            if not (is_seated or self.has_left(seat)):
                staying.append(seat)
        return list(self.seated(staying))


def seated_as(seats: Sequence[Seat], members: Mapping[str | None, Person]) -> tuple[Seat, ...]:
    """With each person's present name, picture and help, and no picture twice."""
    people = [members.get(seat.person) for seat in seats]
    present = [
        seat_for(person)._replace(level=seat.level) if person else seat
        for person, seat in zip(people, seats, strict=True)
    ]
    taken: set[str] = set()
    # Members of the family have the first claim to their pictures.
    for number in sorted(range(len(seats)), key=lambda number: people[number] is None):
        seat = present[number]
        if seat.level is None and seat.avatar in taken:
            free = free_avatar({each.avatar for each in present})
            present[number] = seat._replace(avatar=free or seat.avatar)
        taken.add(seat.avatar)
    return tuple(present)


def beaten(game_id: str, level: str) -> str:
    """The sticker that stands for a win against this rival."""
    return f"beat-{game_id}-{level}"


def has_child(seats: Sequence[Seat]) -> bool:
    return any(seat.level is None and seat.help == "full" for seat in seats)


def free_avatar(taken: Collection[str]) -> str | None:
    return next((key for key in PEOPLE_AVATARS if key not in taken), None)


def seat_for(person: Person) -> Seat:
    return Seat(person.name, person.avatar, None, person.help, person.id, person.colour)
