"""Strong's caution in the auction, by the share of games that each setting wins.

Solving deals for so many games would take hours. So strong's way of bidding is fed by the rules
of thumb alone, and meets medium's, two against two. All four play their cards by rules of thumb.
"""

import sys
from itertools import product

from bench.games.brandeln.duel import new_deal, play_deal
from bench.games.brandeln.tuning.writing import write
from lapboard.arena import estimate
from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.players import bidding, heuristics, ranking
from lapboard.games.brandeln.players.appraisal import best_estimate, best_suit, bettel_risk
from lapboard.games.brandeln.players.bitsets import bits_of
from lapboard.games.brandeln.players.levels import quick_player
from lapboard.games.brandeln.rules.dealing import start_deal
from lapboard.games.brandeln.rules.pieces import SEATS
from lapboard.games.brandeln.rules.state import Call, Result, State
from lapboard.games.brandeln.rules.view import View
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Player, in_one_slice

DEALS = 1000
SLACKS = (-0.1, 0.1, 0.3)
RIVAL_CHANCES = (0.6, 0.75, 0.9)

BY_THUMB = quick_player(
    lambda view, _: [Call(view.me, "pass"), *heuristics.sound_calls(view)][-1],
    lambda view: best_suit(bits_of(view.hand)),
    lambda view, _: heuristics.sound_card(view),
)


def bidder(slack: float, rival_makes: float) -> Player[View]:
    def choose(view: View, rng: Rng) -> Move:
        hand = bits_of(view.hand)
        prospects = []
        for bid in ranking.hopeful_contracts(view):
            spare = best_estimate(hand) + slack - bid.tricks
            margin = spare if bid.has_trumps else 1 - bettel_risk(hand)
            prospects.append(bidding.judge(bid, None, [], margin))
        return bidding.rank_calls(view, prospects, rival_makes)[0].move

    return in_one_slice(choose)


class Table:
    """Plays games, and remembers each contract's result, since most settings bid much alike."""

    def __init__(self) -> None:
        self._results: dict[object, Result] = {}

    def share(self, start: State, ours: Player[View]) -> float:
        """Our side's wins, over both seatings."""
        even = self._winners(start, [ours, BY_THUMB] * 2)
        odd = self._winners(start, [BY_THUMB, ours] * 2)
        from_even = sum(seat % 2 == 0 for seat in even) / len(even)
        from_odd = sum(seat % 2 == 1 for seat in odd) / len(odd)
        return (from_even + from_odd) / 2

    def _winners(self, state: State, bidders: list[Player[View]]) -> tuple[int, ...]:
        while not state.is_over:
            state = play_deal(state, bidders, until=lambda state: state.deal.phase != "auction")
            if state.deal.declarer is not None:
                state = self._scored(state)
            state = start_deal(state, (state.deal.dealer + 1) % SEATS)
        return GAME.winners(state)

    def _scored(self, state: State) -> State:
        key = (state.hands, state.deal.declarer, state.deal.contract)
        if key not in self._results:
            self._results[key] = play_deal(state, [BY_THUMB] * SEATS).sheet[-1]
        result = self._results[key]
        scores = tuple(map(sum, zip(state.scores, result.payments, strict=True)))
        return state._replace(scores=scores, sheet=(*state.sheet, result))


def main(seed: int) -> None:
    table = Table()
    starts = [new_deal(seed, number) for number in range(DEALS)]
    shares = {}
    print("| slack | a rival makes its bid | games won |\n| --- | --- | --- |")
    for setting in product(SLACKS, RIVAL_CHANCES):
        ours = bidder(*setting)
        shares[setting], margin = estimate([table.share(start, ours) for start in starts])
        print(f"| {setting[0]} | {setting[1]} | {shares[setting]:.1%} ± {margin:.1%} |", flush=True)
    slack, rival_makes = max(shares, key=shares.__getitem__)
    about = (
        "The tricks that strong adds to an estimate, and how often it expects rivals to succeed."
    )
    write("caution", about, seed, {"SLACK": slack, "RIVAL_MAKES": rival_makes})


if __name__ == "__main__":
    main(int(sys.argv[1]))
