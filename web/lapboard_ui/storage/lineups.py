"""The players and options that each game was last started with."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from lapboard.errors import Refusal
from lapboard.files.fields import as_list, as_object
from lapboard.files.save import Seat
from lapboard.game import AnyGame
from lapboard.options import Value, read_options
from lapboard_ui.storage.family import Family, seat_for
from lapboard_ui.storage.rivals import computer_seat, in_character
from lapboard_ui.storage.store import Store

_ANY_GAME = "latest"


@dataclass
class Lineup:
    seats: list[Seat]
    options: dict[str, Value]
    open_hands: bool = False
    notes: Mapping[str, str] = field(default_factory=dict)
    """What a table hands on to its rematch."""

    def __post_init__(self) -> None:
        self._entries_are_for = self.players

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(map(identity, self.seats))

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.level is None]

    def fit(self, game: AnyGame) -> None:
        """Fill or clear seats until the rules allow their number. A seat's options go with it."""
        counts = game.seat_counts(self.options)
        del self.seats[counts[-1] :]
        while len(self.seats) < counts[0]:
            self.seats.append(computer_seat(self.seats, "easy"))
        self.options = self.reseated(game, self.options, self._entries_are_for)
        self._entries_are_for = self.players

    def seat(self, people: Sequence[Seat], game: AnyGame, usual_seats: int) -> None:
        """Other people get only as many computer players as they need, at the last level."""
        if {seat.person for seat in people} == {seat.person for seat in self.people}:
            return
        level = next((seat.level for seat in self.seats if seat.level), "easy")
        self.seats = list(people)
        while len(self.seats) < (usual_seats if len(people) == 1 else game.seat_counts()[0]):
            self.seats.append(computer_seat(self.seats, level))
        self.fit(game)

    def reseated(
        self, game: AnyGame, chosen: Mapping[str, object], players: Sequence[str]
    ) -> dict[str, Value]:
        """Every option's value. An entry that was for one of `players` goes to their seat here."""
        options = read_options(game.options, chosen)
        for option in game.options:
            if isinstance(entries := options[option.name], tuple):
                had = dict(zip(players, entries, strict=False))
                usual = option.usual(entries)
                options[option.name] = tuple(had.get(who, usual) for who in self.players)
        return options


class Lineups:
    def __init__(self, store: Store, family: Family) -> None:
        self._store = store
        self._family = family
        self._playing: list[str | None] = []

    @property
    def playing(self) -> list[Seat]:
        """Those who have said on the shelf that they are playing, until the app is closed."""
        people = (person for person in self._family.people() if person.id in self._playing)
        return sorted(map(seat_for, people), key=lambda seat: self._playing.index(seat.person))

    def toggle_playing(self, person_id: str) -> None:
        others = [each for each in self._playing if each != person_id]
        self._playing = others if person_id in self._playing else [*others, person_id]

    def last(self, game: AnyGame, usual_seats: int, people: Sequence[Seat] = ()) -> Lineup:
        """For these people, or those who are playing. A first one has who last played anything."""
        stored = self._store.read_object(f"lineup:{game.id}")
        seated = list(self._family.seated(_seats_in(stored)))
        lineup = Lineup(seated, _options_in(stored, game), stored.get("open_hands") is True)
        seats = self._still_here(lineup.seats)
        wanted = len(seats) or usual_seats
        if not seats:
            latest = self._still_here(_seats_in(self._store.read_object(f"lineup:{_ANY_GAME}")))
            seats = [seat for seat in latest if seat.level is None]
        if all(seat.level for seat in seats):
            seats[:0] = map(seat_for, self._family.people()[:1])
        while len(seats) < wanted:
            seats.append(computer_seat(seats, "easy"))
        lineup.seats = list(in_character(seats))
        lineup.fit(game)
        if people := people or self.playing:
            lineup.seat(people, game, usual_seats)
        return lineup

    def house_rules(self, game: AnyGame) -> dict[str, Value]:
        return _options_in(self._store.read_object(f"lineup:{game.id}"), game)

    def remember(self, game_id: str, lineup: Lineup) -> None:
        seats = [seat.to_json() for seat in lineup.seats]
        stored = {"seats": seats, "options": lineup.options, "open_hands": lineup.open_hands}
        self._store.write(f"lineup:{game_id}", stored)
        self._store.write(f"lineup:{_ANY_GAME}", {"seats": seats})
        if self._playing:
            self._playing = [seat.person for seat in lineup.people]

    def _still_here(self, seats: Sequence[Seat]) -> list[Seat]:
        present = [seat for seat in seats if seat.level or self._family.find(seat.person)]
        return self._family.still_seated(present)


def _seats_in(stored: Mapping[str, object]) -> list[Seat]:
    with suppress(Refusal):
        return list(map(Seat.from_json, as_list(stored.get("seats"), "seats")))
    return []


def _options_in(stored: Mapping[str, object], game: AnyGame) -> dict[str, Value]:
    with suppress(Refusal):
        chosen = as_object(stored.get("options"), "options")
        game.variant(chosen)
        return read_options(game.options, chosen)
    return read_options(game.options, {})


def identity(seat: Seat) -> str:
    return seat.person or seat.avatar
