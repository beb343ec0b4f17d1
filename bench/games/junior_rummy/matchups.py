"""Junior Rummy's lines of the strength benchmark."""

from bench.matchup import Matchup

_CLEARLY_MORE = "over 50% by more than the interval"

MATCHUPS: tuple[Matchup, ...] = (
    Matchup(("strong", "greedy"), 400, "at least 60%"),
    Matchup(("strong", "medium"), 200, _CLEARLY_MORE),
    Matchup(("medium", "easy"), 400, _CLEARLY_MORE),
    Matchup(("easy", "random"), 200, _CLEARLY_MORE),
    Matchup(("easy", "beginner"), 600, "under 50%"),
    Matchup(("strong", "greedy"), 200, "over 50%", {"jokers": False}),
    Matchup(
        ("strong", "medium", "medium", "medium"), 120, "over 25%", {"knocking": True, "wrap": True}
    ),
    Matchup(("strong", "medium"), 200, "over 50%", {"minus_points": True}),
    Matchup(("strong", "medium", "medium"), 150, "over 33%", {"minus_points": True}),
)
