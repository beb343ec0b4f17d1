"""Where the numbers in Brandeln's players come from. Needs the `bench` extra, for NumPy.

First, the worth of cards, fitted to solved deals. Then strong's caution in the auction: its
decision rule, fed by the rules of thumb alone, against medium players on the same deals.
"""

from importlib import import_module
from typing import Any

from bench.games.brandeln.duel import new_deal, play_deal
from lapboard.arena import estimate
from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.players import heuristics, ranking
from lapboard.games.brandeln.players.appraisal import (
    PLAIN_WORTH,
    TRUMP_WORTH,
    best_estimate,
    best_suit,
    plain_features,
)
from lapboard.games.brandeln.players.bitsets import bits_of
from lapboard.games.brandeln.players.solver import Solver
from lapboard.games.brandeln.rules.dealing import deal_hands
from lapboard.games.brandeln.rules.pieces import SUITS, of_suit
from lapboard.games.brandeln.rules.view import View
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Player, finish, in_one_slice

FIT_SEED, FIT_DEALS = 5, 3000
AUCTION_SEED, AUCTION_DEALS = 2, 1000
SLACKS_AND_PASS_COSTS = ((0.1, 0.5), (0.3, 0.5), (0.5, 0.5), (0.7, 0.5), (0.3, 0.2), (0.3, 0.8))


def fit_worths() -> None:
    numpy: Any = import_module("numpy")
    rng = Rng(FIT_SEED)
    rows, tricks = [], []
    for _ in range(FIT_DEALS):
        hands = deal_hands(0, rng)
        trump = best_suit(bits_of(hands[0]))
        ranks = {suit: "".join(card[1] for card in of_suit(hands[0], suit)) for suit in SUITS}
        plain = [plain_features(ranks[suit]) for suit in SUITS if suit != trump]
        trumps = [rank in ranks[trump] for rank in TRUMP_WORTH]
        rows.append([1, *trumps, *(sum(suit[name] for suit in plain) for name in PLAIN_WORTH)])
        tricks.append(finish(Solver().most_tricks(tuple(map(bits_of, hands)), 0, trump)))
    worths = numpy.linalg.lstsq(numpy.array(rows, float), tricks)[0]
    print("| feature | tricks |\n| --- | --- |")
    for name, worth in zip(("any hand", *TRUMP_WORTH, *PLAIN_WORTH), worths, strict=True):
        print(f"| {name} | {worth:.2f} |")


def bidder(slack: float, pass_cost: float) -> Player[View]:
    medium = GAME.player("medium")

    def choose(view: View, rng: Rng) -> Move | None:
        bids = heuristics.offers(view) if view.deal.phase == "auction" else {}
        margin = best_estimate(bits_of(view.hand)) + slack
        prospects = [
            ranking.judge(bid, None, [], margin - bid.tricks) for bid in bids if bid.tricks
        ]
        if not prospects:
            return finish(medium(view, rng))
        return ranking.rank_calls(view, prospects, pass_cost)[0].move

    return in_one_slice(choose)


def compare_bidders() -> None:
    medium = GAME.player("medium")
    deals = [new_deal(AUCTION_SEED, number) for number in range(AUCTION_DEALS)]
    usual = [play_deal(deal, [medium] * 4).scores for deal in deals]
    print("\n| slack | pass cost | points per deal more than medium |\n| --- | --- | --- |")
    for slack, pass_cost in SLACKS_AND_PASS_COSTS:
        gains = []
        for deal, scores in zip(deals, usual, strict=True):
            for seat in range(4):
                seated = [medium] * 4
                seated[seat] = bidder(slack, pass_cost)
                gains.append(play_deal(deal, seated).scores[seat] - scores[seat])
        mean, margin = estimate(gains)
        print(f"| {slack} | {pass_cost} | {mean:+.2f} ± {margin:.2f} |", flush=True)


def main() -> None:
    fit_worths()
    compare_bidders()


if __name__ == "__main__":
    main()
