"""Which exploration constant suits ISMCTS best. Needs the `bench` extra.

Whole matches are too slow and too noisy to tell. So each constant makes the same decisions, one
from each deal, and fair players play out what it chose in the same likely deals.
"""

from argparse import ArgumentParser
from statistics import mean
from sys import stderr

from bench.games.brandeln.duel import decisions, new_deal, play_deal
from bench.games.brandeln.ismcts import SIMULATIONS
from bench.games.brandeln.openspiel import ismcts_player
from lapboard.arena import estimate
from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.players.bitsets import cards_of
from lapboard.games.brandeln.players.sampling import LikelyDeals
from lapboard.games.brandeln.rules.state import State
from lapboard.games.brandeln.rules.view import View
from lapboard.move import Move
from lapboard.rng import Rng, derive_seed
from lapboard.slices import finish

CONSTANTS = (3.0, 8.0, 20.0, 50.0)
PLAYOUTS = 30


def points_after(view: View, move: Move, seed: int) -> float:
    likely = LikelyDeals(view, Rng(seed))
    seated = [GAME.player("fair")] * 4
    points = []
    for number in range(PLAYOUTS):
        hands = tuple(map(cards_of, finish(likely.draw())))
        state = State(view.variant, derive_seed(seed, number), hands, view.deal, view.log)
        points.append(play_deal(GAME.apply(state, move), seated).scores[view.me])
    return mean(points)


def gains(view: View, seed: int) -> list[float]:
    """For each constant, the points that its move makes more than the average constant's."""
    moves = [finish(ismcts_player(SIMULATIONS, each)(view, Rng(seed))) for each in CONSTANTS]
    if len(set(moves)) == 1:
        return [0] * len(CONSTANTS)
    worth = {move: points_after(view, move, seed) for move in set(moves) if move}
    points = [worth[move] for move in moves if move]
    return [each - mean(points) for each in points]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=160)
    parser.add_argument("--seed", type=int, default=7)
    args = parser.parse_args()
    rng = Rng(args.seed)
    rows = []
    for number in range(args.deals):
        view = rng.choice(decisions(new_deal(args.seed, number), GAME.player("fair")))
        rows.append(gains(view, rng.next()))
        print(f"exploration: {number + 1}/{args.deals}", file=stderr)
    print("| exploration | points a decision, against the average |\n| --- | --- |")
    for place, constant in enumerate(CONSTANTS):
        gain, margin = estimate([row[place] for row in rows])
        print(f"| {constant:g} | {gain:+.2f} ± {margin:.2f} |")


if __name__ == "__main__":
    main()
