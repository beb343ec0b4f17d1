"""Strong against OpenSpiel's ISMCTS, in points per deal. Needs the `bench` extra.

Whole deals: two seats each, opposite one another; then the same deal with the seats swapped.
Card play alone: strong players bid; then each side declares once, against three of the other.
Random rollouts judge an auction badly, so the second line shows how much is left without it.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from sys import stderr

from bench.games.brandeln.duel import new_deal, play_deal
from lapboard.arena import estimate
from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.rules.state import State
from lapboard.games.brandeln.rules.view import View
from lapboard.thinking import Player

SIMULATIONS = 1000
# The best in `python -m bench.games.brandeln.exploration`.
EXPLORATION = 50.0

Contest = Callable[[State, Player[View], Player[View]], float]


def whole_deal(start: State, ours: Player[View], theirs: Player[View]) -> float:
    """Our points per seat and deal. Theirs are the same with the other sign."""
    even = play_deal(start, [ours, theirs] * 2).scores
    odd = play_deal(start, [theirs, ours] * 2).scores
    return (even[0] + even[2] + odd[1] + odd[3]) / 4


def card_play(start: State, ours: Player[View], theirs: Player[View]) -> float:
    """Our points per seat and deal, over one seat as declarer and three as defenders."""
    start = play_deal(start, [ours] * 4, until=lambda state: state.deal.phase == "play")
    declarer = start.deal.declarer
    if declarer is None:
        return 0
    declaring = play_deal(start, [ours if seat == declarer else theirs for seat in range(4)])
    defending = play_deal(start, [theirs if seat == declarer else ours for seat in range(4)])
    return (declaring.scores[declarer] - defending.scores[declarer]) / 4


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=32, help="whole deals, each played twice")
    parser.add_argument("--card-deals", type=int, default=16, help="the same, for card play alone")
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--exploration", type=float, default=EXPLORATION)
    args = parser.parse_args()

    from bench.games.brandeln.openspiel import ismcts_player

    strong, rival = GAME.player("strong"), ismcts_player(SIMULATIONS, args.exploration)
    contests: list[tuple[str, Contest, int]] = [
        ("whole deals", whole_deal, args.deals),
        ("card play alone", card_play, args.card_deals),
    ]
    rows = []
    for name, contest, deals in contests:
        points = []
        for number in range(deals):
            points.append(contest(new_deal(args.seed, number), strong, rival))
            mean, margin = estimate(points)
            print(f"{name}: {number + 1}/{deals}, {mean:+.2f} ± {margin:.2f}", file=stderr)
        if points:
            rows.append(f"| {name} | {deals} × 2 | {mean:+.2f} ± {margin:.2f} | {-mean:+.2f} |")
    print(f"| Brandeln | deals | strong, points per deal | ISMCTS, {SIMULATIONS} simulations |")
    print("| --- | --- | --- | --- |", *rows, sep="\n")


if __name__ == "__main__":
    main()
