"""The computer players by name. Each thinks for one slice, whatever its cards."""

from lapboard.thinking import Player, in_one_slice

from ..rules.pieces import ASSASSIN, CAPTAIN, CHARACTERS, CONTESSA, DUKE
from ..rules.view import View
from . import ranking
from .baselines import BASELINES
from .changing_habits import CHANGING_HABITS
from .styles import Style

EASY = Style(
    bluffs=(DUKE, CAPTAIN),
    bluff_rate=0.15,
    keeps_story=True,
    doubts=CHARACTERS,
    doubt_rate=0.12,
    whim=0.35,
)
MEDIUM = Style(
    bluffs=(DUKE, ASSASSIN, CAPTAIN, CONTESSA),
    bluff_rate=0.35,
    keeps_story=True,
    doubts_below=0.4,
    last_stand="either",
    stops_winner=True,
)

PLAYERS: dict[str, Player[View]] = {
    "easy": in_one_slice(EASY.choose),
    "fair": in_one_slice(BASELINES["beginner"].choose),
    "medium": in_one_slice(MEDIUM.choose),
    "strong": in_one_slice(ranking.choose),
    **{name: in_one_slice(style.choose) for name, style in BASELINES.items()},
    **{name: in_one_slice(change.choose) for name, change in CHANGING_HABITS.items()},
}
