"""Computer players against each other, with seats rotated over the same deals."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from lapboard.files.record import Record
from lapboard.match import Match
from lapboard.move import Move
from lapboard.rng import derive_seed
from lapboard.thinking import finish

_Z_95 = 1.96


class Estimate(NamedTuple):
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float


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


def run_arena(
    game: str,
    players: Sequence[str],
    games: int,
    seed: int,
    options: Mapping[str, object] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Standings:
    count = len(players)
    wins: list[list[float]] = [[] for _ in players]
    points: list[list[float]] = [[] for _ in players]
    for number in range(games):
        deal, rotation = divmod(number, max(count, 1))
        listed_at = [(seat + rotation) % count for seat in range(count)]
        record = Record(game, count, options or {}, derive_seed(seed, deal))
        match = play_out(record, [players[listed] for listed in listed_at])
        for seat, listed in enumerate(listed_at):
            wins[listed].append(1 / len(match.winners) if seat in match.winners else 0)
            if match.points is not None:
                points[listed].append(match.points[seat])
        if progress:
            progress(number + 1)
    return Standings(
        wins=tuple(map(estimate, wins)),
        points=tuple(estimate(samples) for samples in points if samples),
    )
