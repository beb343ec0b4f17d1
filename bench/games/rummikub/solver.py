"""Our solver beside the PyPI package rummikub-solver, on the same positions.

The peer is a yardstick for time only: its joker and opening rules differ from ours.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from statistics import median
from time import process_time
from typing import Any

from bench.games.rummikub.positions import varied_puzzles
from lapboard.games.rummikub.players.solver import Problem, most_tiles
from lapboard.games.rummikub.rules.pieces import MELDS, tiles_of
from lapboard.melds import JOKER
from lapboard.slices import finish

POSITIONS = 400
SEED = 2026


@cache
def peer_rules(jokers: int) -> Any:
    """The peer's rule set, after one untimed solve in which it builds its model."""
    variant = import_module("rummikub_solver").RuleSet(jokers=jokers)
    for initial in (True, False):
        state = variant.new_game()
        state.initial = initial
        state.add_rack(*variant.tiles[9:13])
        variant.solve(state)
    return variant


def peer_solve(problem: Problem) -> Callable[[], object]:
    variant = peer_rules(problem.variant.jokers)
    tiles = dict(zip((*MELDS.faces, JOKER), variant.tiles, strict=True))
    state = variant.new_game()
    state.initial = not problem.opened
    state.add_rack(*(tiles[tile] for tile in problem.rack))
    # Our opening ignores the table, so the peer is spared it too.
    state.add_table(*(tiles[tile] for tile in tiles_of(problem.table if problem.opened else ())))
    return lambda: variant.solve(state)


def our_solve(problem: Problem) -> Callable[[], object]:
    return lambda: finish(most_tiles(problem))


def milliseconds(solve: Callable[[], object]) -> float:
    start = process_time()
    solve()
    return (process_time() - start) * 1000


def main() -> None:
    ours, peers = [], []
    for number, problem in enumerate(varied_puzzles(POSITIONS, SEED), 1):
        ours.append(milliseconds(our_solve(problem)))
        peers.append(milliseconds(peer_solve(problem)))
        if number % 50 == 0:
            print(f"Rummikub solver: {number} of {POSITIONS} positions", flush=True)
    print("\n| CPU time | Lapboard | rummikub-solver | times as fast | target |")
    print("| --- | --- | --- | --- | --- |")
    measures: list[tuple[str, Callable[[list[float]], float], int]] = [
        ("median", median, 10),
        ("total", sum, 10),
        ("slowest", max, 1),
    ]
    for name, measure, target in measures:
        our, peer = measure(ours), measure(peers)
        print(f"| {name} | {our:.1f} ms | {peer:.1f} ms | {peer / our:.1f} | {target} |")


if __name__ == "__main__":
    main()
