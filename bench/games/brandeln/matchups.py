"""Brandeln's lines in the strength benchmark: two against two, where an equal side wins half."""

from bench.matchup import Matchup

AHEAD = "over 50% by more than the interval"
SINGLE_AWARD = {"single_award": True}

# The players that search get fewer games, because theirs take a hundred times as long.
LADDER = (
    ("strong", "medium", 240),
    ("medium", "fair", 60),
    ("fair", "easy", 1000),
    ("easy", "random", 100),
)
AGAINST_BEGINNER = (
    ("strong", 40, "above medium's share"),
    ("medium", 72, "above fair's share"),
    ("fair", 600, "40 to 58%"),
    ("easy", 600, "below fair's share"),
)

MATCHUPS: tuple[Matchup, ...] = (
    *(Matchup((upper, lower) * 2, games, AHEAD) for upper, lower, games in LADDER),
    *(Matchup((upper, lower) * 2, games, AHEAD, SINGLE_AWARD) for upper, lower, games in LADDER),
    *(Matchup((name, "beginner") * 2, games, target) for name, games, target in AGAINST_BEGINNER),
)
