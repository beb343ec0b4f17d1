"""Counts a finished game everywhere that it counts, and knows who won last."""

from collections.abc import Sequence

from lapboard.files.save import Save, Seat
from lapboard_ui.kit.art import COMPUTER_AVATARS
from lapboard_ui.storage.family import Family, seat_for
from lapboard_ui.storage.lineups import identity
from lapboard_ui.storage.results.nights import Nights
from lapboard_ui.storage.results.runs import Runs
from lapboard_ui.storage.store import Store


class Results:
    def __init__(self, store: Store, family: Family) -> None:
        self._store = store
        self._family = family
        self.runs = Runs(store)
        self.nights = Nights(store, family)

    def count(self, save: Save, places: Sequence[int]) -> None:
        winners = [seat for seat, place in enumerate(places) if place == 1]
        self.nights.count(save, places)
        self._family.count_game(save, winners)
        self.runs.count(save, winners)
        self._store.write(f"winner:{save.record.game}", {"who": identity(save.seats[winners[0]])})

    def last_winner(self, game_id: str, seats: Sequence[Seat]) -> int | None:
        who = self._store.read_object(f"winner:{game_id}").get("who")
        return next((number for number, seat in enumerate(seats) if identity(seat) == who), None)

    def champion(self, game_id: str) -> Seat | None:
        """Who won last, if they are still here."""
        who = str(self._store.read_object(f"winner:{game_id}").get("who"))
        if person := self._family.find(who):
            return seat_for(person)
        return Seat("", who, "easy") if who in COMPUTER_AVATARS else None
