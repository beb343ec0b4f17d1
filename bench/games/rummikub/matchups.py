"""Rummikub's lines of the strength benchmark."""

from bench.matchup import Matchup

_HALF = "over 50%"
_RUNGS = (("fair", "easy"), ("medium", "fair"), ("strong", "medium"))
_TABLE_FREES_JOKERS = {"joker_rule": "table"}
_FOR_CHILDREN = {"jokers": 4, "joker_rule": "free", "opening": 0}

MATCHUPS: tuple[Matchup, ...] = (
    Matchup(("easy", "random"), 100, _HALF),
    Matchup(("easy", "beginner"), 160, "at most 30%"),
    Matchup(("fair", "beginner"), 200, "40 to 58%"),
    Matchup(("medium", "beginner"), 140, "62 to 88%"),
    Matchup(("strong", "beginner"), 60, "above medium"),
    Matchup(("strong", "medium"), 40, _HALF),
    Matchup(("strong", "most-tiles"), 120, "at least 60%"),
    *(Matchup(rung * 2, 60, _HALF) for rung in _RUNGS),
    *(Matchup(rung, 40, _HALF, _TABLE_FREES_JOKERS) for rung in _RUNGS),
    *(Matchup(rung, 40, _HALF, _FOR_CHILDREN) for rung in _RUNGS),
)
