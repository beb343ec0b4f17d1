"""What cards are worth: a least-squares fit to the tricks of solved deals."""

import sys
from importlib import import_module
from typing import Any

from bench.games.brandeln.tuning.writing import write
from lapboard.games.brandeln.players.appraisal import plain_features
from lapboard.games.brandeln.players.bitsets import bits_of
from lapboard.games.brandeln.players.heuristics import longest_suit
from lapboard.games.brandeln.players.solver import Solver
from lapboard.games.brandeln.rules.dealing import deal_hands
from lapboard.games.brandeln.rules.pieces import SUITS, TRUMP_RANKS, Cards, of_suit
from lapboard.rng import Rng
from lapboard.slices import finish

DEALS = 4000
PLAIN_NAMES = tuple(plain_features(""))


def features(hand: Cards, trump: str) -> list[int]:
    ranks = {suit: "".join(card[1] for card in of_suit(hand, suit)) for suit in SUITS}
    plain = [plain_features(ranks[suit]) for suit in SUITS if suit != trump]
    trumps = [rank in ranks[trump] for rank in TRUMP_RANKS]
    return [1, *trumps, *(sum(suit[name] for suit in plain) for name in PLAIN_NAMES)]


def main(seed: int) -> None:
    numpy: Any = import_module("numpy")
    rng = Rng(seed)
    rows, tricks = [], []
    for _ in range(DEALS):
        hands = deal_hands(0, rng)
        # Not the best suit, which would make the fit depend on the one before it.
        trump = longest_suit(hands[0])
        rows.append(features(hands[0], trump))
        tricks.append(finish(Solver().most_tricks(tuple(map(bits_of, hands)), 0, trump)))
    base, *worths = numpy.linalg.lstsq(numpy.array(rows, float), tricks)[0]
    trumps, plain = worths[: len(TRUMP_RANKS)], worths[len(TRUMP_RANKS) :]
    numbers = {
        "ANY_HAND": base,
        "TRUMP_WORTH": dict(zip(TRUMP_RANKS, trumps, strict=True)),
        "PLAIN_WORTH": dict(zip(PLAIN_NAMES, plain, strict=True)),
    }
    write("worths", "What a declarer's cards are worth, in tricks.", seed, numbers)


if __name__ == "__main__":
    main(int(sys.argv[1]))
