"""Computer players against each other, with seats rotated over the same deals."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from lapboard.files.record import Record
from lapboard.match import Match
from lapboard.move import Move
from lapboard.rng import derive_seed
from lapboard.slices import finish

_Z_95 = 1.96


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float


class Outcome(NamedTuple):
    """One game, with an entry per listed player."""

    deal: int
    wins: Sequence[float]
    points: Sequence[float]


class Standings(NamedTuple):
    """One entry per listed player. A shared win is split; `points` is empty without scores."""

    wins: tuple[Estimate, ...]
    points: tuple[Estimate, ...]


def estimate(samples: Sequence[float]) -> Estimate:
    count = len(samples)
    mean = sum(samples) / count
    variance = sum((sample - mean) ** 2 for sample in samples) / max(count - 1, 1)
    return Estimate(mean, _Z_95 * sqrt(variance / count))


def next_move(match: Match, seated: Sequence[str]) -> Move:
    """The move of the first seat that does not decline."""
    for seat in match.to_act:
        move = finish(match.think(seat, seated[seat]))
        if move is not None:
            return move
    raise AssertionError(f"every seat declined to move in {match.record}")


def play_out(record: Record, seated: Sequence[str]) -> Match:
    match = Match(record)
    while not match.winners:
        match.play(next_move(match, seated))
    return match


def arena_games(
    game: str, players: Sequence[str], games: int, seed: int, options: Mapping[str, object]
) -> Iterator[Outcome]:
    """A deal is played once in each seating that differs: twice for `A B A B`, not four times."""
    count, names = len(players), list(players)
    seatings = next(
        (shift for shift in range(1, count) if names[shift:] + names[:shift] == names), count
    )
    for number in range(games):
        deal = number // seatings
        listed_at = [(seat + number) % count for seat in range(count)]
        record = Record(game, count, options, derive_seed(seed, deal))
        match = play_out(record, [players[listed] for listed in listed_at])
        seats = [listed_at.index(listed) for listed in range(count)]
        wins = [(seat in match.winners) / len(match.winners) for seat in seats]
        yield Outcome(deal, wins, [match.points[seat] for seat in seats] if match.points else [])


def over_deals(outcomes: Sequence[Outcome], figure: Callable[[Outcome], float]) -> Estimate:
    """The mean of a game. Games of one deal are not independent, so the interval counts deals."""
    mean = sum(map(figure, outcomes)) / len(outcomes)
    excess: defaultdict[int, float] = defaultdict(float)
    for outcome in outcomes:
        excess[outcome.deal] += figure(outcome) - mean
    return Estimate(mean, estimate(list(excess.values())).margin * len(excess) / len(outcomes))


def run_arena(
    game: str,
    players: Sequence[str],
    games: int,
    seed: int,
    options: Mapping[str, object] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Standings:
    outcomes: list[Outcome] = []
    for outcome in arena_games(game, players, games, seed, options or {}):
        outcomes.append(outcome)
        if progress:
            progress(len(outcomes))

    def wins(listed: int) -> Estimate:
        return over_deals(outcomes, lambda outcome: outcome.wins[listed])

    def points(listed: int) -> Estimate:
        return over_deals(outcomes, lambda outcome: outcome.points[listed])

    scored = range(len(outcomes[0].points))
    return Standings(tuple(map(wins, range(len(players)))), tuple(map(points, scored)))
