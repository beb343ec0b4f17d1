"""Every puzzle replays to its goal, few repeat, and simple players solve fewer at each level."""

import argparse
import sys
from statistics import quantiles
from time import process_time

from bench.practice.simple_players import SIMPLE_PLAYERS, solves
from lapboard import finish
from lapboard.files.puzzle_path import PUZZLE_LEVELS
from lapboard.help.puzzle import SOLVER
from lapboard.practice.puzzles import PuzzleMatch, make_puzzle
from lapboard.rng import Rng


def what_is_asked(match: PuzzleMatch) -> str:
    """The solver's cards and the table, in any order; with open cards, every hand."""
    summary = match.summary()
    hands, table = summary["hands"], summary.get("table", [])
    assert isinstance(hands, list) and isinstance(table, list)
    seen = hands if match.maker.shows_all_hands else [hands[SOLVER]]
    melds = sorted(sorted(meld.split()) for meld in table)
    counted = summary.get("lost"), summary.get("coins")
    return str(([sorted(hand.split()) for hand in seen], melds, counted))


def measure(game_id: str, level: int, count: int) -> bool:
    players, rng = SIMPLE_PLAYERS[game_id], Rng(2026)
    solved = dict.fromkeys(players, 0)
    times, distinct, reached = [], set(), 0
    for seed in range(count):
        start = process_time()
        puzzle = finish(make_puzzle(game_id, level, seed))
        times.append((process_time() - start) * 1000)
        match = PuzzleMatch(puzzle.record)
        distinct.add(what_is_asked(match))
        for move in puzzle.solution:
            match.play(move)
        reached += match.outcome is True
        for name, choose in players.items():
            solved[name] += solves(PuzzleMatch(puzzle.record), choose, rng)
    shares = " | ".join(f"{wins / count:.1%}" for wins in solved.values())
    slow = quantiles(times, n=20)[-1]
    print(
        f"| {level} | {reached} | {count - len(distinct)} | {slow:.0f} ms | {shares} |", flush=True
    )
    return reached == count


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=200)
    count = parser.parse_args().count
    sound = []
    for game_id, players in SIMPLE_PLAYERS.items():
        print(f"\n| {game_id} | reach the goal | repeats | CPU, p95 | {' | '.join(players)} |")
        print("| --- " * (4 + len(players)) + "|")
        sound += [measure(game_id, level, count) for level in PUZZLE_LEVELS]
    return 0 if all(sound) else 1


if __name__ == "__main__":
    sys.exit(main())
