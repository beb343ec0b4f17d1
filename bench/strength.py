"""How often each computer player wins: `python -m bench.strength [GAME] [--fraction F]`."""

import argparse
import json
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from statistics import mean

from bench.matchup import Matchup
from lapboard import GAME_IDS
from lapboard.arena import arena_games, over_deals
from lapboard.games import folder_of

# No player was tuned on this seed.
SEED = 2026


def matchups(game: str) -> tuple[Matchup, ...]:
    listed: tuple[Matchup, ...] = import_module(f"bench.games.{folder_of(game)}.matchups").MATCHUPS
    return listed


def table_row(game: str, number: int, fraction: float, seed: int) -> str:
    matchup = matchups(game)[number]
    seats = len(matchup.players)
    # Whole rotations, so that every player has every seat of every deal.
    games = max(round(matchup.games * fraction / seats), 1) * seats
    outcomes = list(arena_games(game, matchup.players, games, seed, matchup.options))
    side = [listed for listed, name in enumerate(matchup.players) if name == matchup.players[0]]
    wins = over_deals(outcomes, lambda outcome: sum(outcome.wins[listed] for listed in side))
    points = None
    if outcomes[0].points:
        points = over_deals(outcomes, lambda outcome: mean(outcome.points[each] for each in side))
    options = (f"{name}={json.dumps(value)}" for name, value in matchup.options.items())
    cells = (
        game,
        matchup.players[0],
        ", ".join(matchup.players[1:]),
        ", ".join(options),
        str(games),
        f"{wins.mean:.1%} ± {wins.margin:.1%}",
        f"{points.mean:+.2f} ± {points.margin:.2f}" if points else "",
        matchup.target,
    )
    return f"| {' | '.join(cells)} |"


def main(argv: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.strength", description=__doc__)
    parser.add_argument("game", nargs="?", choices=GAME_IDS, help="default: every game")
    parser.add_argument("--fraction", type=float, default=1.0, help="of each match-up's games")
    parser.add_argument("--seed", type=int, default=SEED, help="tune on one below 1,000")
    parser.add_argument("--processes", type=int, default=2)
    args = parser.parse_args(argv)
    games = [args.game] if args.game else GAME_IDS
    rows = []
    with ProcessPoolExecutor(args.processes) as pool:
        jobs = [
            pool.submit(table_row, game, number, args.fraction, args.seed)
            for game in games
            for number in range(len(matchups(game)))
        ]
        for job in jobs:
            rows.append(job.result())
            print(f"{len(rows)}/{len(jobs)} match-ups", file=sys.stderr, flush=True)
    print(f"Seed {args.seed}, seats rotated over the same deals, with 95% intervals over deals.\n")
    print("| game | player | against | options | games | wins | points a game | target |")
    print("| --- | --- | --- | --- | ---: | ---: | ---: | --- |")
    print("\n".join(rows))


if __name__ == "__main__":
    main(sys.argv[1:])
