"""Brandeln's lines in the strength benchmark. One of four equal players wins 25% of games."""

from bench.matchup import Matchup

AHEAD = "ahead of the others by more than the interval"

MATCHUPS: tuple[Matchup, ...] = (
    Matchup(("strong", "medium", "medium", "medium"), 280, AHEAD),
    Matchup(("medium", "easy", "easy", "easy"), 800, AHEAD),
    Matchup(("easy", "random", "random", "random"), 400, AHEAD),
    Matchup(("beginner", "easy", "beginner", "easy"), 800, "the two beginners win over half"),
)
