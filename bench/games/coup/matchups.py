"""Coup's lines of the strength benchmark."""

from bench.matchup import Matchup
from lapboard.games.coup.players.baselines import BASELINES
from lapboard.games.coup.players.changing_habits import CHANGING_HABITS

_MAIN_BASELINES = ("honest", "always-duke", "always-challenge")

MATCHUPS: tuple[Matchup, ...] = (
    Matchup(("strong", "medium"), 600, "over 50% by more than the interval"),
    Matchup(("medium", "easy"), 1000, "over 50% by more than the interval"),
    Matchup(("easy", "random"), 1000, "over 50% by more than the interval"),
    Matchup(("easy", "beginner"), 1000, "under 50%"),
    Matchup(("strong", "honest", "honest", "honest"), 400, "at least 40%"),
    Matchup(("strong", "medium", "medium", "medium"), 400, "over 25% by more than the interval"),
    *(
        Matchup(("strong", name), 2000 if name in _MAIN_BASELINES else 400, "at least 60%")
        for name in (*BASELINES, *CHANGING_HABITS)
    ),
)
