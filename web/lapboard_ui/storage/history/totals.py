"""What the entries add up to. It is plain data, so that it can be cached as it is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import TypedDict

from lapboard.files.fields import checksum
from lapboard.files.history import Entry

# The longest run that changes what is offered: losses against five computer players.
_LONGEST_RUN = 7


class Month(TypedDict):
    """`size` is that of its volume's text. `facts` is a checksum of the entries with the `ids`."""

    size: int
    ids: str
    facts: str


class Ending(TypedDict):
    rank: str
    winners: list[str]


class Step(TypedDict):
    """A game against computer players. `table` says who played."""

    rank: str
    table: str
    won: bool


class Placing(TypedDict):
    rank: str
    places: dict[str, int]
    gone: list[str]


@dataclass
class Totals:
    """People go by the ids that the `joins` give them. The order of the entries does not matter."""

    joins: dict[str, str]
    months: dict[str, Month] = field(default_factory=dict)
    newest: int = 0
    played: dict[str, dict[str, int]] = field(default_factory=dict)
    """By person and game. A game that counts for nobody makes a 0."""
    wins: dict[str, dict[str, int]] = field(default_factory=dict)
    duels: dict[str, dict[str, list[int]]] = field(default_factory=dict)
    """By pair and game: the games together, and each one's wins in them."""
    endings: dict[str, Ending] = field(default_factory=dict)
    """Each game's latest."""
    runs: dict[str, list[Step]] = field(default_factory=dict)
    """Each game's latest steps, the newest first."""
    nights: dict[str, Placing] = field(default_factory=dict)
    """By the night's id and the game's number."""

    def ids(self) -> set[str]:
        return {key for month in self.months.values() for key in month["ids"].split()}

    def take_month(self, month: str, size: int, entries: Sequence[Entry], ids: set[str]) -> bool:
        """Counts what is new in a month. False if that won't do, and all must be counted again.

        `ids` are all that were counted. A game that ended in two months counts in the first.
        """
        known = self.months.get(month, Month(size=0, ids="", facts=_facts([])))
        own = set(known["ids"].split())
        if _facts([entry for entry in entries if entry.id in own]) != known["facts"]:
            return False
        counted = [entry for entry in entries if entry.id in own or entry.id not in ids]
        if len(counted) < len(entries) and month < max(self.months):
            return False
        for entry in counted:
            if entry.id not in own:
                ids.add(entry.id)
                self._take(entry)
        keys = " ".join(entry.id for entry in counted)
        self.months[month] = Month(size=size, ids=keys, facts=_facts(counted))
        return True

    def _take(self, entry: Entry) -> None:
        people = [seat.person and self.joins.get(seat.person, seat.person) for seat in entry.seats]
        players = [person or seat.avatar for person, seat in zip(people, entry.seats, strict=True)]
        winners = list(dict.fromkeys(players[seat] for seat in entry.result.winners))
        self.newest = max(self.newest, entry.result.order)
        latest = self.endings.get(entry.game)
        if latest is None or latest["rank"] < rank_of(entry):
            self.endings[entry.game] = Ending(rank=rank_of(entry), winners=winners)
        self._take_wins(entry, sorted({person for person in people if person}), winners)
        self._take_step(entry, players)
        self._take_places(entry, players)

    def _take_wins(self, entry: Entry, people: Sequence[str], winners: Sequence[str]) -> None:
        counts = entry.adds_to_totals
        for person in people:
            _add(self.played.setdefault(person, {}), entry.game, counts)
            _add(self.wins.setdefault(person, {}), entry.game, counts and person in winners)
        for first, second in () if entry.marks else combinations(people, 2):
            duel = self.duels.setdefault(f"{first} {second}", {}).setdefault(entry.game, [0, 0, 0])
            duel[0] += 1
            duel[1] += first in winners
            duel[2] += second in winners

    def _take_step(self, entry: Entry, players: Sequence[str]) -> None:
        seats = entry.seats
        if entry.marks or not any(seat.level for seat in seats):
            return
        table = sorted(seat.level or player for seat, player in zip(seats, players, strict=True))
        won = any(seats[seat].level is None for seat in entry.result.winners)
        steps = self.runs.setdefault(entry.game, [])
        steps.append(Step(rank=rank_of(entry), table=" ".join(table), won=won))
        steps.sort(key=lambda step: step["rank"], reverse=True)
        del steps[_LONGEST_RUN:]

    def _take_places(self, entry: Entry, players: Sequence[str]) -> None:
        """If a night's game was played twice, the first counts."""
        game = entry.result.night
        if game is None:
            return
        key, rank = f"{game.night} {game.number}", rank_of(entry)
        if key not in self.nights or rank < self.nights[key]["rank"]:
            worst_first = sorted(zip(players, game.places, strict=True), key=lambda it: -it[1])
            gone = [self.joins.get(person, person) for person in game.gone]
            self.nights[key] = Placing(rank=rank, places=dict(worst_first), gone=gone)


def rank_of(entry: Entry) -> str:
    """Sorts as the games ended."""
    return f"{entry.result.order:016} {entry.id}"


def _add(counts: dict[str, int], game: str, more: int) -> None:
    counts[game] = counts.get(game, 0) + more


def _facts(entries: Sequence[Entry]) -> str:
    return checksum([(entry.result, entry.marks) for entry in entries])


def without_zeros(counts: Mapping[str, int]) -> dict[str, int]:
    return {game: count for game, count in counts.items() if count}
