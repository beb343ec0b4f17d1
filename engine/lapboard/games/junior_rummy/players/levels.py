"""The computer players, and the baselines that they are measured against."""

from lapboard.thinking import Player, best_of

from ..rules.view import View
from .casual import Beginner, Casual
from .habits import Greedy
from .holding import Hoarder, KnockingHoarder, Medium, Strong

PLAYERS: dict[str, Player[View]] = {
    "easy": best_of(Casual(misses_discard=0.8, misses_table=0.6, misses_partners=0.7).rank),
    "fair": best_of(Casual(misses_discard=0.1, misses_table=0.05, misses_partners=0.05).rank),
    "medium": best_of(Medium().rank),
    "strong": best_of(Strong().rank),
    "greedy": best_of(Greedy().rank),
    "beginner": best_of(Beginner().rank),
    "hoarder": best_of(Hoarder().rank),
    "knocking-hoarder": best_of(KnockingHoarder().rank),
}
