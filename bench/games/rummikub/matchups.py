"""Rummikub's lines of the strength benchmark."""

from bench.matchup import Matchup

MATCHUPS: tuple[Matchup, ...] = (
    Matchup(("strong", "most-tiles"), 400, "60% of games"),
    Matchup(("strong", "medium"), 200, "over half, by more than the interval"),
    Matchup(("medium", "easy"), 200, "over half, by more than the interval"),
    Matchup(("easy", "random"), 200, "over half, by more than the interval"),
    Matchup(("easy", "beginner"), 200, "under half"),
)
