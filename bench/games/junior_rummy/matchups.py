"""Junior Rummy's lines of the strength benchmark."""

from bench.matchup import Matchup

_HALF = "over 50%"
_THIRD = "over 33%"
_MINUS = {"minus_points": True}
_TOGETHER = {"together": True}
_KNOCKING = {"knocking": True, "wrap": True}

MATCHUPS: tuple[Matchup, ...] = (
    Matchup(("easy", "random"), 100, _HALF),
    Matchup(("easy", "beginner"), 400, "at most 30%"),
    Matchup(("fair", "beginner"), 400, "40 to 58%"),
    Matchup(("medium", "beginner"), 200, "62 to 88%"),
    Matchup(("strong", "beginner"), 100, "above medium"),
    Matchup(("hoarder", "beginner"), 100, "none: a yardstick"),
    Matchup(("strong", "hoarder"), 160, _HALF),
    Matchup(("strong", "medium"), 160, _HALF),
    Matchup(("strong", "greedy"), 40, "at least 60%"),
    Matchup(("strong", "medium"), 80, _HALF, _MINUS),
    Matchup(("fair", "easy", "easy"), 150, _THIRD, _MINUS),
    Matchup(("medium", "fair", "fair"), 240, _THIRD, _MINUS),
    Matchup(("strong", "medium", "medium"), 450, _THIRD, _MINUS),
    # A team of medium or strong players nearly always wins, so those two meet beginners.
    Matchup(("fair", "easy", "easy"), 150, _THIRD, _TOGETHER),
    Matchup(("medium", "beginner", "beginner"), 90, _THIRD, _TOGETHER),
    Matchup(("strong", "beginner", "beginner"), 90, "above medium", _TOGETHER),
    Matchup(("fair", "easy", "fair", "easy"), 100, _HALF, _KNOCKING),
    Matchup(("medium", "fair", "medium", "fair"), 80, _HALF, _KNOCKING),
    Matchup(("strong", "medium", "strong", "medium"), 100, _HALF, _KNOCKING),
)
