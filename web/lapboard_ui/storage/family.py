"""The people who play on this device, and their records."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from lapboard.errors import Refusal
from lapboard.files.backup import Person
from lapboard.files.save import Save, Seat
from lapboard_ui.kit.art import PEOPLE_AVATARS
from lapboard_ui.storage.puzzle_paths import PuzzlePaths
from lapboard_ui.storage.settings import Settings
from lapboard_ui.storage.store import Store

KEY = "person:"
FIRST_GAME = "first-game"
FIRST_WIN = "first-win"


class Family:
    """One key per person, read afresh each time, so that two tabs can't undo each other."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._parsed: dict[str | None, tuple[str | None, Person | None]] = {}
        self.puzzles = PuzzlePaths(store)

    def people(self) -> list[Person]:
        found = map(self.find, self._store.names(KEY))
        return [person for person in found if person]

    def find(self, person_id: str | None) -> Person | None:
        key = f"{KEY}{person_id}"
        text = self._store.read(key)
        if person_id not in self._parsed or self._parsed[person_id][0] != text:
            self._parsed[person_id] = (text, None)
            with suppress(Refusal):
                self._parsed[person_id] = (text, Person.from_json(self._store.read_object(key)))
        return self._parsed[person_id][1]

    def newcomer(self, avatar: str) -> Person:
        """Somebody who has yet to be kept. Until they say that they can read, they may not."""
        return Person(self._store.new_id(), "", avatar, "full")

    def may_have_a_child(self) -> bool:
        people = self.people()
        return not people or any(person.help == "full" for person in people)

    def keep(self, person: Person) -> None:
        self._store.write(KEY + person.id, person.to_json())

    def give_help(self, person_id: str | None, level: str) -> None:
        if person := self.find(person_id):
            self.keep(person._replace(help=level))

    def award(self, person_id: str | None, stickers: Collection[str], when: int) -> None:
        if person := self.find(person_id):
            awarded = person.having_earned(dict.fromkeys(stickers, when))
            if awarded != person:
                self.keep(awarded)

    def remove(self, person_id: str) -> None:
        self._store.remove(KEY + person_id)
        self.puzzles.forget(person_id)

    def admit(self, seats: Sequence[Seat]) -> None:
        """The person whom a first set-up screen suggests joins only now."""
        for seat in seats:
            if seat.person and not self.find(seat.person):
                self.keep(person_in(seat))

    def seated(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """With each person's present name, picture and help, and no picture twice."""
        people = [self.find(seat.person) if seat.person else None for seat in seats]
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

    def knows(self, seat: Seat, game: str, settings: Settings) -> bool:
        """Whether the person has finished the game or its lesson."""
        person = self.find(seat.person)
        if person is None:
            return False
        if game in person.learned or person.played.get(game):
            return True
        # Older settings say so of the whole device, and its first person took the lesson.
        on_this_device = settings.flag(f"learned-{game}") or settings.flag(f"played-{game}")
        return on_this_device and person.id == self.people()[0].id

    def count_lesson(self, seat: Seat, game: str) -> None:
        self.admit([seat])
        if person := self.find(seat.person):
            self.keep(person.having_learned(game))

    def count_game(self, save: Save, winners: Sequence[int]) -> None:
        for number, seat in enumerate(save.seats):
            if person := self.find(seat.person):
                self.keep(with_game(person, save, won=number in winners))


def beaten(game_id: str, level: str) -> str:
    """The sticker that stands for a win against this rival."""
    return f"beat-{game_id}-{level}"


def has_child(seats: Sequence[Seat]) -> bool:
    return any(seat.level is None and seat.help == "full" for seat in seats)


def free_avatar(taken: Collection[str]) -> str | None:
    return next((key for key in PEOPLE_AVATARS if key not in taken), None)


def with_game(person: Person, save: Save, won: bool) -> Person:
    """A marked game counts for nobody, but whoever has played it needs no lesson."""
    game = save.record.game
    if save.marks:
        return person.having_learned(game)
    wins = _one_more(person.wins, game) if won else person.wins
    return person._replace(wins=wins, played=_one_more(person.played, game))


def person_in(seat: Seat) -> Person:
    return Person(seat.person or "", seat.name, seat.avatar, seat.help, colour=seat.colour)


def seat_for(person: Person) -> Seat:
    return Seat(person.name, person.avatar, None, person.help, person.id, person.colour)


def _one_more(counts: Mapping[str, int], game: str) -> dict[str, int]:
    return {**counts, game: counts.get(game, 0) + 1}
