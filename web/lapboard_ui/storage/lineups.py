"""The players and options that each game was last started with."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from lapboard.errors import Refusal
from lapboard.files.fields import as_list, as_object
from lapboard.files.save import Save, Seat
from lapboard.game import AnyGame
from lapboard.options import Value, read_options
from lapboard_ui.kit.art import COMPUTER_AVATARS
from lapboard_ui.storage.family import Family, seat_for
from lapboard_ui.storage.store import Store

_ANY_GAME = "latest"
_READING_AGE = 7


@dataclass
class Lineup:
    seats: list[Seat]
    options: dict[str, Value]
    open_hands: bool = False
    notes: Mapping[str, str] = field(default_factory=dict)
    """What a table hands on to its rematch."""

    def fit(self, counts: range) -> None:
        """Fill or clear seats until the rules allow their number."""
        del self.seats[counts[-1] :]
        while len(self.seats) < counts[0]:
            self.seats.append(computer_seat(self.seats, "easy"))


class Lineups:
    def __init__(self, store: Store, family: Family) -> None:
        self._store = store
        self._family = family

    def last(self, game: AnyGame, usual_seats: int, from_age: int) -> Lineup:
        """A game's first line-up has the people who last played anything."""
        stored = self._store.read_object(f"lineup:{game.id}")
        seats = self._seats_in(stored)
        wanted = len(seats) or usual_seats
        if not seats:
            latest = self._seats_in(self._store.read_object(f"lineup:{_ANY_GAME}"))
            seats = [seat for seat in latest if seat.level is None]
        if all(seat.level for seat in seats):
            # Whoever opens a small child's game first may not be able to read.
            suggested = self._family.newcomer("fox", "full" if from_age < _READING_AGE else "some")
            seats.insert(0, seat_for(next(iter(self._family.people()), suggested)))
        while len(seats) < wanted:
            seats.append(computer_seat(seats, "easy"))
        options = read_options(game.options, {})
        with suppress(Refusal):
            options = read_options(game.options, as_object(stored.get("options"), "options"))
        lineup = Lineup(seats, options, stored.get("open_hands") is True)
        lineup.fit(game.seat_counts(options))
        return lineup

    def remember(self, game_id: str, lineup: Lineup) -> None:
        seats = [seat._asdict() for seat in lineup.seats]
        stored = {"seats": seats, "options": lineup.options, "open_hands": lineup.open_hands}
        self._store.write(f"lineup:{game_id}", stored)
        self._store.write(f"lineup:{_ANY_GAME}", {"seats": seats})

    def count_result(self, save: Save, winners: Sequence[int]) -> None:
        self._family.count_game(save, winners)
        self._store.write(f"winner:{save.record.game}", {"who": _identity(save.seats[winners[0]])})

    def last_winner(self, game_id: str, seats: Sequence[Seat]) -> int | None:
        who = self._store.read_object(f"winner:{game_id}").get("who")
        return next((number for number, seat in enumerate(seats) if _identity(seat) == who), None)

    def _seats_in(self, stored: Mapping[str, object]) -> list[Seat]:
        """Less the people who have been removed since."""
        with suppress(Refusal):
            seats = map(Seat.from_json, as_list(stored.get("seats"), "seats"))
            present = [seat for seat in seats if seat.level or self._family.find(seat.person)]
            return list(self._family.seated(present))
        return []


def computer_seat(others: Sequence[Seat], level: str) -> Seat:
    taken = {seat.avatar for seat in others}
    free = [key for key in COMPUTER_AVATARS if key not in taken] or list(COMPUTER_AVATARS)
    return Seat("", free[0], level)


def _identity(seat: Seat) -> str:
    return seat.person or seat.avatar
