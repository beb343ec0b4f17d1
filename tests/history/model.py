"""What a family would write down on paper, and work out from it. It shares no code with the app."""

import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

HERE, REMOVED = "here", "removed"
ROBOT = "Pip"


class Game(NamedTuple):
    """`finishers` are people's ids, or the robot, from the winner to the last."""

    number: int
    finishers: tuple[str, ...]
    for_fun: bool = False
    night: str = ""


class Ending(NamedTuple):
    month: tuple[int, int]
    stamp: int
    game: Game
    gone: frozenset[str]


@dataclass
class Paper:
    """A name or a fate comes with a stamp, which is later than that of the one it replaced."""

    names: dict[str, tuple[int, str]] = field(default_factory=dict)
    fates: dict[str, tuple[int, str]] = field(default_factory=dict)
    begun: set[Game] = field(default_factory=set)
    deleted: set[Game] = field(default_factory=set)
    endings: set[Ending] = field(default_factory=set)
    nights: dict[str, tuple[str, ...]] = field(default_factory=dict)
    put_away: set[str] = field(default_factory=set)

    def write(self, page, person, value, now):
        page[person] = (max(now, page.get(person, (0, ""))[0] + 1), value)

    def finish(self, game, now):
        newest = max((ending.stamp for ending in self.finished), default=0)
        stamp = now // 1000 if now // 1000 > newest else newest + 60
        gone = frozenset(it for it in self.nights.get(game.night, ()) if not self.is_here(it))
        self.endings.add(Ending(time.localtime(now / 1000)[:2], stamp, game, gone))

    def copy_from(self, other):
        for own, theirs in ((self.names, other.names), (self.fates, other.fates)):
            own.update({key: max(value, own.get(key, value)) for key, value in theirs.items()})
        self.begun |= other.begun
        self.deleted |= other.deleted
        self.endings |= other.endings
        self.nights |= other.nights
        self.put_away |= other.put_away

    def fate(self, person):
        return self.fates.get(person, (0, HERE))[1]

    def who(self, person):
        """After any joins. Of people who were joined in a circle, the first stays."""
        met = []
        while self.fate(person) not in (HERE, REMOVED):
            if person in met:
                return min(met[met.index(person) :])
            met.append(person)
            person = self.fate(person)
        return person

    def is_here(self, person):
        return self.fate(self.who(person)) != REMOVED

    def name(self, person):
        return ROBOT if person == ROBOT else self.names[person][1]

    @property
    def people(self):
        return sorted(it for it in self.names if self.who(it) == it and self.is_here(it))

    @property
    def finished(self):
        """A game that was finished on two devices is one game."""
        first = {}
        for ending in sorted(self.endings, key=lambda it: it[:2]):
            first.setdefault(ending.game, ending)
        return sorted(first.values(), key=lambda ending: ending.stamp)

    @property
    def unfinished(self):
        return sorted(self.begun - self.deleted - {ending.game for ending in self.endings})

    @property
    def night(self):
        waiting = (it for it in sorted(self.nights) if it not in self.put_away)
        return next((it for it in waiting if self.board(it)), None)

    def games_of(self, night):
        return [ending for ending in self.finished if ending.game.night == night]

    def board(self, night):
        """A night has two games. It ends with those who were still there."""
        games, planned = self.games_of(night), self.nights[night]
        gone = games[-1].gone if len(games) == 2 else [it for it in planned if not self.is_here(it)]
        people = [
            it for it in dict.fromkeys(map(self.who, planned)) if it not in map(self.who, gone)
        ]
        points = dict.fromkeys(people, 0)
        for ending in games:
            came = [*map(self.who, ending.game.finishers)]
            place = {it: came.index(it) if it in came else len(came) for it in people}
            for person in people:
                points[person] += sum(place[it] > place[person] for it in people)
                points[person] += place[person] == 0
        return points

    def figures(self):
        tables = [
            [*map(self.who, it.game.finishers)] for it in self.finished if not it.game.for_fun
        ]
        cups = {it: set() for it in self.people}
        for night in self.nights:
            board = self.board(night) if len(self.games_of(night)) == 2 else {}
            for person in cups.keys() & board.keys():
                cups[person] |= {night} if board[person] == max(board.values()) else set()
        last = [self.who(it.game.finishers[0]) for it in self.finished[-1:]]
        return {
            "unfinished": len(self.unfinished),
            "last winner": [self.name(it) for it in last if self.is_here(it)],
            "cups": len(set().union(*cups.values())),
            "people": {self.name(it): (*_record(tables, it), len(cups[it])) for it in self.people},
            "album": dict(Counter(ending.month for ending in self.finished)),
            "scores": {
                (self.name(one), self.name(other)): _duel(tables, one, other)
                for one, other in combinations(self.people, 2)
            },
            "night": self.night and list(self.board(self.night).values()),
        }


def _record(tables, person):
    return sum(table[0] == person for table in tables), sum(person in table for table in tables)


def _duel(tables, one, other):
    winners = [table[0] for table in tables if one in table and other in table]
    return len(winners), winners.count(one), winners.count(other)
