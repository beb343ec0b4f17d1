"""A game night: the same people over several games."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.files.album import MINUTE
from lapboard.files.fields import as_list
from lapboard.files.save import Save, Seat, as_key, as_one_of, as_scores
from lapboard.games import GAME_IDS
from lapboard.seats import leaders
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.store import Store

KEY = "night"
NOTE = "night"
"""The note by which a save belongs to one game of a night."""
CUP = "cup-"


class Night(NamedTuple):
    """`points` has a line for each game that is over, with an entry for each person."""

    id: str
    people: tuple[Seat, ...]
    games: tuple[str, ...]
    points: tuple[tuple[int, ...], ...] = ()

    @property
    def next_game(self) -> str | None:
        return next(iter(self.games[len(self.points) :]), None)

    @property
    def next_note(self) -> str:
        return f"{self.id} {len(self.points)}"

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(line[each] for line in self.points) for each in range(len(self.people)))

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.next_game else leaders(self.totals)

    def includes(self, save: Save) -> bool:
        return save.notes.get(NOTE, "").startswith(f"{self.id} ")


class Nights:
    """One at a time. It waits for as long as it takes."""

    def __init__(self, store: Store, family: Family) -> None:
        self._store = store
        self._family = family

    def current(self) -> Night | None:
        with suppress(Refusal):
            night = _read(self._store.read_object(KEY))
            if night.people and all(len(line) == len(night.people) for line in night.points):
                return night._replace(people=self._family.seated(night.people))
        return None

    def begin(self, people: Sequence[Seat], games: Sequence[str]) -> None:
        self._keep(Night(self._store.new_id(), tuple(people), tuple(games)))

    def count(self, save: Save, places: Sequence[int]) -> None:
        """A point for each person left behind, and one more for winning the game."""
        night = self.current()
        if night is None or save.notes.get(NOTE) != night.next_note:
            return
        by_person = {seat.person: place for seat, place in zip(save.seats, places, strict=True)}
        came = [by_person.get(seat.person, len(places) + 1) for seat in night.people]
        line = tuple(sum(other > place for other in came) + (place == 1) for place in came)
        self._keep(night._replace(points=(*night.points, line)))

    def end_early(self) -> None:
        night = self.current()
        if night and night.points:
            self._keep(night._replace(games=night.games[: len(night.points)]))
        else:
            self.put_away()

    def put_away(self) -> None:
        self._store.remove(KEY)

    def _keep(self, night: Night) -> None:
        people = [seat.to_json() for seat in night.people]
        self._store.write(KEY, night._asdict() | {"people": people})
        for winner in night.winners:
            self._family.award(
                night.people[winner].person, [CUP + night.id], self._store.now() // MINUTE
            )


def _read(data: Mapping[str, object]) -> Night:
    return Night(
        as_key(data.get("id"), "id"),
        tuple(map(Seat.from_json, as_list(data.get("people"), "people"))),
        tuple(as_one_of(game, "games", GAME_IDS) for game in as_list(data.get("games"), "games")),
        tuple(map(as_scores, as_list(data.get("points"), "points"))),
    )
