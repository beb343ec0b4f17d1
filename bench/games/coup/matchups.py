"""Coup's lines of the strength benchmark."""

from bench.matchup import Matchup
from lapboard.games.coup.players.baselines import BASELINES
from lapboard.games.coup.players.changing_habits import CHANGING_HABITS

_INQUISITOR = {"inquisitor": True}
_AHEAD = "over 50% by more than the interval"
_LADDER = {
    "easy": "at most 30%",
    "fair": "40 to 58%",
    "medium": "62 to 88%",
    "strong": "above medium",
}
_CROWDED_LADDER = {
    "easy": "under 25%",
    "fair": "above easy",
    "medium": "above fair",
    "strong": "above medium",
}
_OTHER_BASELINES = [name for name in (*BASELINES, *CHANGING_HABITS) if name != "beginner"]

MATCHUPS: tuple[Matchup, ...] = (
    *(
        Matchup((level, "beginner"), 1500, target, options)
        for options in ({}, _INQUISITOR)
        for level, target in _LADDER.items()
    ),
    *(
        Matchup((level, "beginner", "beginner", "beginner"), 600, target, options)
        for options in ({}, _INQUISITOR)
        for level, target in _CROWDED_LADDER.items()
    ),
    Matchup(("easy", "random"), 1000, _AHEAD),
    Matchup(("fair", "easy"), 1000, _AHEAD),
    Matchup(("medium", "fair"), 1000, _AHEAD),
    Matchup(("strong", "medium"), 1000, _AHEAD),
    Matchup(("strong", "medium"), 600, _AHEAD, _INQUISITOR),
    Matchup(("strong", *["medium"] * 2), 450, "over 33% by more than the interval"),
    Matchup(("strong", *["medium"] * 3), 400, "over 25% by more than the interval"),
    Matchup(("strong", *["medium"] * 4), 300, "over 20% by more than the interval", _INQUISITOR),
    Matchup(("strong", *["medium"] * 5), 300, "over 17% by more than the interval"),
    Matchup(("strong", *["honest"] * 3), 300, "at least 40%"),
    *(Matchup(("strong", name), 600, "at least 60%") for name in _OTHER_BASELINES),
)
