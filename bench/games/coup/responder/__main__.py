"""How often a player wins who knows the strong Coup player's policy and reads its cards."""

import argparse

from bench.games.coup.batch.codes import Array, np
from bench.games.coup.batch.flow import play_out
from bench.games.coup.batch.games import Games
from bench.games.coup.batch.odds import player_of
from bench.games.coup.network import Network
from bench.games.coup.responder.beliefs import ME
from bench.games.coup.responder.first_release import FirstRelease
from bench.games.coup.responder.rollouts import Responder, against, practised
from bench.strength import SEED
from e2e.kit.release import FIRST_RELEASE
from lapboard.arena import estimate

_QUICK_GAMES = 10_000
_CHECKED_GAMES = 20


def _share(wins: Array) -> str:
    share = estimate(wins.astype(float).tolist())
    return f"{share.mean:.1%} ± {share.margin:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m bench.games.coup.responder", description=__doc__
    )
    parser.add_argument("--seed", type=int, default=SEED, help="tune on one below 1,000")
    parser.add_argument("--games", type=int, default=1200, help="for the responder, each opponent")
    parser.add_argument("--practice", type=int, default=40, help="rounds of 3,000 games")
    args = parser.parse_args()
    released, strong = FirstRelease(), Network.shipped()
    positions = released.check(_CHECKED_GAMES)
    print(f"The copy of {FIRST_RELEASE}'s strong agrees with its code in {positions} positions.")
    print(f"Seed {args.seed}, a fresh deal and a random starter each game, with 95% intervals.\n")
    print("| opponent | strong wins | after practice | the responder wins | target |")
    print("| --- | ---: | ---: | ---: | --- |")
    for name, opponent, target in (
        (f"{FIRST_RELEASE}'s strong", released, "at least 80%"),
        ("strong", strong.policy, "at most 65%"),
    ):
        random = np.random.default_rng(args.seed)
        network = practised(opponent, args.practice, random)
        shares = []
        for unaided in (strong, network):
            player = against(opponent, player_of(unaided.policy))
            shares.append(_share(play_out(Games(_QUICK_GAMES, 2, False, random), player) == ME))
        shares.append(
            _share(Responder(opponent, network).play(Games(args.games, 2, False, random)))
        )
        print(f"| {' | '.join((name, *shares, target))} |", flush=True)


if __name__ == "__main__":
    main()
