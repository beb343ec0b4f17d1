"""How often each player picks a card that a much longer search shows to be a slip.

The search tries every possible deal where there are at most 600, and otherwise 100 likely ones.
A card throws the contract if it wins none of them while another wins some. It is plainly worse
if another wins every deal that it wins, and a tenth of all the deals besides.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Mapping
from sys import stderr

from bench.games.brandeln.duel import decisions, new_deal
from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.players import heuristics
from lapboard.games.brandeln.players.sampling import LikelyDeals
from lapboard.games.brandeln.players.solver import Solver
from lapboard.games.brandeln.rules.tricks import duty
from lapboard.games.brandeln.rules.view import View
from lapboard.rng import Rng
from lapboard.slices import finish

PLAYERS = ("beginner", "easy", "fair", "medium", "strong")
ALL_DEALS = 600
SAMPLED_DEALS = 100
PLAIN_SHARE = 0.1

Results = Mapping[str, list[bool]]


def card_choices(seed: int, deals: int) -> Iterator[View]:
    """Every choice between cards of different worth, in deals between fair players."""
    for number in range(deals):
        for view in decisions(new_deal(seed, number), GAME.player("fair")):
            if view.deal.phase == "play" and len(heuristics.choices(view)) > 1:
                yield view


def results_of(view: View, rng: Rng) -> Results:
    """For each legal card, whether the seat's side wins each deal."""
    likely = LikelyDeals(view, rng)
    if likely.possible.count <= ALL_DEALS:
        deals = list(likely.possible.each(rng))
    else:
        deals = [finish(likely.draw()) for _ in range(SAMPLED_DEALS)]
    solver, cards = Solver(), duty(view.deal, view.hand).cards
    made = [finish(solver.makes_after(hands, view.deal, cards)) for hands in deals]
    declaring = view.seat == view.deal.bidder
    return {card: [row[place] == declaring for row in made] for place, card in enumerate(cards)}


def verdict(card: str, results: Results) -> str | None:
    own = results[card]
    for other in results.values():
        gain = sum(other) - sum(own)
        if gain > 0 and not any(own):
            return "thrown"
        never_worse = all(theirs or not ours for ours, theirs in zip(own, other, strict=True))
        if never_worse and gain >= PLAIN_SHARE * len(own):
            return "plainly worse"
    return None


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    views = list(card_choices(args.seed, args.deals))
    slips: Counter[tuple[str, str | None]] = Counter()
    for number, view in enumerate(views, 1):
        rng = Rng(number)
        results = results_of(view, rng)
        for name in PLAYERS:
            move = finish(GAME.player(name)(view, rng))
            assert move is not None
            slips[name, verdict(move.args[0], results)] += 1
        print(f"slips: {number}/{len(views)}", file=stderr)
    print(f"| Brandeln, {len(views)} choices of a card | thrown | plainly worse |")
    print("| --- | --- | --- |")
    for name in PLAYERS:
        print(f"| {name} | {slips[name, 'thrown']} | {slips[name, 'plainly worse']} |")


if __name__ == "__main__":
    main()
