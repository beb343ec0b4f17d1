"""Wins, scores between people, last winners and runs, as the history stands."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from lapboard.files.history import EarlierTotals, Entry
from lapboard.files.migrations.backups import counted_for
from lapboard.files.result import universal_month
from lapboard.files.save import Save, Seat
from lapboard.seats import LEVELS
from lapboard_ui.kit.art import COMPUTER_AVATARS
from lapboard_ui.storage.family import Family, seat_for
from lapboard_ui.storage.history.history import History
from lapboard_ui.storage.history.totals import rank_of, without_zeros
from lapboard_ui.storage.lineups import identity

_WINS_IN_A_RUN = 3


class Tally(NamedTuple):
    """A person's games, by game id."""

    played: dict[str, int]
    wins: dict[str, int]


class Figures:
    """Made for one look, such as one frame of a screen."""

    def __init__(self, history: History, family: Family) -> None:
        self._history = history
        self._family = family
        self._totals = history.totals()
        self._earlier = history.earlier.all()

    def tally(self, person_id: str) -> Tally:
        played = Counter(self._totals.played.get(person_id, {}))
        wins = Counter(self._totals.wins.get(person_id, {}))
        for who in {it.who for it in self._earlier if self._now(it.who) == person_id}:
            # Two devices may have counted the same games, so their totals can't be added up.
            most_played, most_wins = Counter[str](), Counter[str]()
            for totals in (it for it in self._earlier if it.who == who):
                found_played, found_wins = counted_for(who, self._found_again(totals))
                most_played |= Counter(totals.played) - found_played
                most_wins |= Counter(totals.wins) - found_wins
            played, wins = played + most_played, wins + most_wins
        return Tally(without_zeros(played), without_zeros(wins))

    def knows(self, seat: Seat, game_id: str) -> bool:
        """Whether the person has finished the game or its lesson."""
        person = self._family.find(seat.person)
        if person is None:
            return False
        has_entries = game_id in self._totals.played.get(person.id, {})
        return has_entries or game_id in (*person.learned, *self.tally(person.id).played)

    def duel(self, first: str, second: str) -> dict[str, Sequence[int]]:
        """By game id: their games together, the first one's wins, and the second one's."""
        if first > second:
            return {game: (n, b, a) for game, (n, a, b) in self.duel(second, first).items()}
        return dict(self._totals.duels.get(f"{first} {second}", {}))

    def months(self) -> dict[str, list[str]]:
        """The ids of each month's entries. The newest come first."""
        latest_first = sorted(self._totals.months.items(), reverse=True)
        return {month: it["ids"].split()[::-1] for month, it in latest_first if it["ids"]}

    @property
    def has_entries(self) -> bool:
        return bool(self._totals.endings)

    def last_winner(self, game_id: str, seats: Sequence[Seat]) -> int | None:
        players = list(map(identity, seats))
        return next((players.index(it) for it in self._winners(game_id) if it in players), None)

    def champions(self, game_id: str) -> list[Seat]:
        """Those who won last, if they are still here."""
        people = self._family.by_id()
        here = (who for who in self._winners(game_id) if who in people or who in COMPUTER_AVATARS)
        return [seat_for(people[who]) if who in people else Seat("", who, "easy") for who in here]

    def better_level(self, save: Save) -> str | None:
        """For the game that has just made a run of wins or losses long enough, or longer."""
        steps = self._totals.runs.get(save.record.game, [])
        rungs = [LEVELS.index(seat.level) for seat in save.seats if seat.level]
        if not (save.result and steps and rungs) or steps[0]["rank"] != rank_of(Entry.of(save)):
            return None
        table, won = steps[0]["table"], steps[0]["won"]
        length = len(list(takewhile(lambda it: (it["table"], it["won"]) == (table, won), steps)))
        if won and length >= _WINS_IN_A_RUN and min(rungs) + 1 < len(LEVELS):
            return LEVELS[min(max(rungs) + 1, len(LEVELS) - 1)]
        # Against more computer players, losing is more usual.
        if not won and length >= _WINS_IN_A_RUN - 1 + len(rungs) and max(rungs) > 0:
            return LEVELS[max(min(rungs) - 1, 0)]
        return None

    def _now(self, who: str) -> str:
        return self._totals.joins.get(who, who)

    def _winners(self, game_id: str) -> list[str]:
        if ending := self._totals.endings.get(game_id):
            return ending["winners"]
        return [self._now(it.who) for it in self._earlier if game_id in it.last_won][:1]

    def _found_again(self, totals: EarlierTotals) -> Iterator[Entry]:
        """Entries that the totals include. A time zone can put one into the month next door."""
        paged = set(map(_number, totals.paged_months))
        last = _number(universal_month(totals.until)) + 1
        for month, counted in self._totals.months.items():
            number = _number(month) if counted["ids"] else last + 1
            if number <= last and not paged >= {number - 1, number, number + 1}:
                stored = self._history.stored_in(month)
                yield from (it for it in stored if totals.includes(it) and it.id in counted["ids"])


def _number(month: str) -> int:
    year, of_the_year = map(int, month.split("-"))
    return 12 * year + of_the_year
