"""How often a player wins who knows the strong Coup player's policy and reads its cards."""

import argparse

from bench.games.coup.batch.codes import Array, np
from bench.games.coup.batch.flow import play_out
from bench.games.coup.batch.games import Games
from bench.games.coup.batch.odds import player_of
from bench.games.coup.network import Network
from bench.games.coup.responder.beliefs import ME
from bench.games.coup.responder.rollouts import Responder, against, practised
from bench.strength import SEED
from lapboard.arena import estimate

_QUICK_GAMES = 10_000


def _share(wins: Array) -> str:
    share = estimate(wins.astype(float).tolist())
    return f"{share.mean:.1%} ± {share.margin:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m bench.games.coup.responder", description=__doc__
    )
    parser.add_argument("--seed", type=int, default=SEED, help="tune on one below 1,000")
    parser.add_argument("--games", type=int, default=1200, help="for the responder")
    parser.add_argument("--practice", type=int, default=40, help="rounds of 3,000 games")
    args = parser.parse_args()
    strong, random = Network.shipped(), np.random.default_rng(args.seed)
    print(f"Seed {args.seed}, a fresh deal and a random starter each game, with 95% intervals.\n")
    network = practised(strong.policy, args.practice, random)
    for name, unaided in (("Strong itself", strong), ("After practice", network)):
        player = against(strong.policy, player_of(unaided.policy))
        wins = play_out(Games(_QUICK_GAMES, 2, False, random), player) == ME
        print(f"{name}: {_share(wins)}", flush=True)
    wins = Responder(strong.policy, network).play(Games(args.games, 2, False, random))
    print(f"With rollouts: {_share(wins)}; the target is at most 65%")


if __name__ == "__main__":
    main()
