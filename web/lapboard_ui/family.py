"""The people who play on this device, and their records."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from lapboard.backup import Person
from lapboard.errors import Refusal
from lapboard.save import Save, Seat
from lapboard_ui.store import Store

KEY = "person:"


class Family:
    """One key per person, read afresh each time, so that two tabs can't undo each other."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def people(self) -> list[Person]:
        found = map(self.find, self._store.names(KEY))
        return [person for person in found if person]

    def find(self, person_id: str | None) -> Person | None:
        with suppress(Refusal):
            return Person.from_json(self._store.read_object(f"{KEY}{person_id}"))
        return None

    def keep(self, person: Person) -> None:
        self._store.write(KEY + person.id, person.to_json())

    def remove(self, person_id: str) -> None:
        self._store.remove(KEY + person_id)

    def up_to_date(self, seat: Seat) -> Seat:
        """A saved seat with its person's present name, avatar and help."""
        person = self.find(seat.person)
        return seat_for(person) if person else seat

    def count_game(self, save: Save, winners: Sequence[int]) -> None:
        game = save.record.game
        for number, seat in enumerate(save.seats):
            if person := self.find(seat.person):
                wins = _one_more(person.wins, game) if number in winners else person.wins
                self.keep(person._replace(wins=wins, played=_one_more(person.played, game)))


def seat_for(person: Person) -> Seat:
    return Seat(person.name, person.avatar, help=person.help, person=person.id)


def _one_more(counts: Mapping[str, int], game: str) -> dict[str, int]:
    return {**counts, game: counts.get(game, 0) + 1}
