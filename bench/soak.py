"""Random games under every option and number of players: `python -m bench.soak [--games N]`.

Each goes through the conformance checks. The exit status is 1 if any breaks an invariant.
"""

import argparse
import json
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from math import ceil
from typing import NamedTuple

from lapboard import GAME_IDS, Record
from lapboard.conformance import check_playthrough, option_combinations
from lapboard.games import find_game
from lapboard.rng import Rng, derive_seed

SEED = 2026
_BATCH = 100
# Cards are counted after every move. The dearer checks run on this share of the states.
_PROBE_RATE = 0.002
# Short games are played more often, since they cost less.
_WEIGHTS = {"brandeln": 3, "coup": 5}


class Tally(NamedTuple):
    lengths: list[int]
    faults: list[str]
    seconds: float


def shared_out(games: int) -> dict[str, int]:
    weights = {game: _WEIGHTS.get(game, 1) for game in GAME_IDS}
    return {game: ceil(games * weight / sum(weights.values())) for game, weight in weights.items()}


def play_batch(game_id: str, numbers: range) -> Tally:
    game = find_game(game_id)
    tables = Rng(SEED).shuffled(
        (options, seats)
        for options in option_combinations(game)
        for seats in game.seat_counts(options)
    )
    lengths, faults = [], []
    started = time.process_time()
    for number in numbers:
        options, players = tables[number % len(tables)]
        record = Record(game_id, players, options, derive_seed(SEED, number))
        try:
            lengths.append(check_playthrough(record, _PROBE_RATE, levels=("easy",)))
        except Exception as fault:
            faults.append(f"{fault!r} in {json.dumps(record.to_json())}")
    return Tally(lengths, faults, time.process_time() - started)


def table_row(game: str, tallies: Sequence[Tally]) -> str:
    lengths = [length for tally in tallies for length in tally.lengths]
    faults = sum(len(tally.faults) for tally in tallies)
    seconds = sum(tally.seconds for tally in tallies)
    counts = (len(lengths) + faults, sum(lengths), max(lengths, default=0), faults, round(seconds))
    return f"| {game} | " + " | ".join(f"{count:,}" for count in counts) + " |"


def main(argv: Sequence[str] = ()) -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.soak", description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAME_IDS, help="default: every game")
    parser.add_argument("--games", type=int, default=100_000, help="in all")
    parser.add_argument("--processes", type=int, default=2)
    args = parser.parse_args(argv)
    counts = {args.game: args.games} if args.game else shared_out(args.games)
    tallies: dict[str, list[Tally]] = {game: [] for game in counts}
    done = 0
    with ProcessPoolExecutor(args.processes) as pool:
        jobs = [
            (game, pool.submit(play_batch, game, range(count)[start : start + _BATCH]))
            for game, count in counts.items()
            for start in range(0, count, _BATCH)
        ]
        for game, job in jobs:
            tally = job.result()
            tallies[game].append(tally)
            done += len(tally.lengths) + len(tally.faults)
            progress = f"{done}/{sum(counts.values())} games"
            print(*tally.faults, progress, sep="\n", file=sys.stderr, flush=True)
    print("| game | games | moves | longest game | broken invariants | CPU seconds |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for game, batches in tallies.items():
        print(table_row(game, batches))
    return int(any(tally.faults for batches in tallies.values() for tally in batches))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
