"""A game night: the same people over several games. Only its plan is stored."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lapboard.files.edited import NightPlan, Person, revision_after
from lapboard.files.result import NIGHT_NOTE
from lapboard.files.save import Save, Seat
from lapboard.games import GAME_IDS
from lapboard.seats import leaders
from lapboard_ui.storage.family import Family, seat_for
from lapboard_ui.storage.history.history import History
from lapboard_ui.storage.history.totals import Totals
from lapboard_ui.storage.records import Records
from lapboard_ui.storage.store import Store

# A cup from before there were plans is a sticker, named after its night.
_CUP_STICKER = "cup-"

_People = Mapping[str | None, Person]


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
        return () if self.next_game or not (self.people and self.points) else leaders(self.totals)


class Nights:
    """A night waits for as long as it takes. One that was planned meanwhile comes after it."""

    def __init__(self, store: Store, family: Family, history: History) -> None:
        self._store = store
        self._family = family
        self._history = history
        self.plans = Records(store, "night:", NightPlan.from_json)

    def current(self) -> Night | None:
        waiting = (plan for plan in self.plans.all() if not plan.is_put_away)
        return next(filter(None, (self.find(plan.id) for plan in waiting)), None)

    def find(self, night_id: str) -> Night | None:
        """Unless it has been put away, or none of its people is left."""
        plan = self.plans.find(night_id)
        if plan is None or plan.is_put_away or not set(plan.games) <= set(GAME_IDS):
            return None
        family = self._family
        night = _night(plan, self._history.totals(), family.by_id(), family.by_id(True))
        return night if night.people else None

    def of(self, save: Save) -> Night | None:
        return self.find(save.notes.get(NIGHT_NOTE, "").partition(" ")[0])

    def cups(self) -> dict[str, set[str]]:
        """For each member of the family, the nights that they have won."""
        present, everybody = self._family.by_id(), self._family.by_id(with_the_removed=True)
        cups = {person.id: _cup_stickers(person) for person in present.values()}
        totals = self._history.totals()
        for plan in self.plans.all():
            night = _night(plan, totals, present, everybody)
            for winner in night.winners:
                cups.get(night.people[winner].person or "", set()).add(plan.id)
        return cups

    def is_closed(self, night_id: str) -> bool:
        """A game of it that is finished now earns no points."""
        plan = self.plans.find(night_id)
        return plan is not None and (plan.is_ended or plan.is_put_away)

    def gone_from(self, night_id: str) -> tuple[str, ...]:
        plan, present = self.plans.find(night_id), self._family.by_id()
        return tuple(person for person in plan.people if person not in present) if plan else ()

    def begin(self, people: Sequence[Seat], games: Sequence[str]) -> str:
        ids = tuple(seat.person or "" for seat in people)
        plan = NightPlan(self._store.new_id(), ids, tuple(games))
        self._keep(plan)
        return plan.id

    def end_early(self, night_id: str) -> None:
        night, plan = self.find(night_id), self.plans.find(night_id)
        if night and plan and night.points:
            gone = self.gone_from(night_id)
            people = tuple(person for person in plan.people if person not in gone)
            self._keep(plan._replace(people=people, is_ended=True))
        else:
            self.put_away(night_id)

    def put_away(self, night_id: str) -> None:
        if plan := self.plans.find(night_id):
            self._keep(plan._replace(is_put_away=True))

    def _keep(self, plan: NightPlan) -> None:
        self.plans.add(plan._replace(revision=revision_after(plan, self._store.now())))


def _night(plan: NightPlan, totals: Totals, present: _People, everybody: _People) -> Night:
    """Whoever leaves the family leaves the night. Once it is over, it stays as it ended."""
    earlier = plan.earlier_points[: len(plan.games)]
    placings = []
    for number in range(len(earlier), len(plan.games)):
        if (placing := totals.nights.get(f"{plan.id} {number}")) is None:
            break
        placings.append(placing)
    games = plan.games[: len(earlier) + len(placings)] if plan.is_ended else plan.games
    known = everybody if len(earlier) + len(placings) == len(games) else present
    gone = placings[-1]["gone"] if placings and known is everybody else ()
    people = {known[key].id: known[key] for key in plan.people if key in known}
    ids = [key for key in people if key not in gone]
    points = [_earlier_line(line, ids, totals.joins) for line in earlier]
    points += [_points(placing["places"], ids) for placing in placings]
    return Night(plan.id, tuple(seat_for(people[key]) for key in ids), games, tuple(points))


def _points(places: Mapping[str, int], people: Sequence[str]) -> tuple[int, ...]:
    """A point for each person left behind, and one more for winning the game."""
    absent = max(places.values(), default=1) + 1
    came = [places.get(person, absent) for person in people]
    return tuple(sum(other > place for other in came) + (place == 1) for place in came)


def _earlier_line(
    line: Mapping[str, int], people: Sequence[str], joins: Mapping[str, str]
) -> tuple[int, ...]:
    most_last = sorted(line.items(), key=lambda each: each[1])
    points = {joins.get(person, person): count for person, count in most_last}
    return tuple(points.get(person, 0) for person in people)


def _cup_stickers(person: Person) -> set[str]:
    cups = (key for key in person.stickers if key.startswith(_CUP_STICKER))
    return {key.removeprefix(_CUP_STICKER) for key in cups}
