"""What a declarer's cards are worth, in tricks.

Written by `python -m bench.games.brandeln.tuning --seed 5`.
"""

ANY_HAND = -2.02
TRUMP_WORTH = {
    "9": 0.97,
    "T": 0.97,
    "Q": 0.98,
    "K": 1.02,
    "A": 1.22,
    "7": 1.63,
    "J": 2.33,
}
PLAIN_WORTH = {
    "ace": 1.02,
    "ace and king": 0.54,
    "guarded king": 0.17,
    "backed queen": 0.24,
    "length behind an ace": 0.55,
    "void": 0.37,
}
