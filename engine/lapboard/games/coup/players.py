"""The computer players by name. Each thinks for one slice, whatever its cards."""

from lapboard.games.coup import strong
from lapboard.games.coup.baselines import BASELINES
from lapboard.games.coup.cards import ASSASSIN, CAPTAIN, CHARACTERS, CONTESSA, DUKE
from lapboard.games.coup.state import View
from lapboard.games.coup.styles import Style
from lapboard.games.coup.turncoats import TURNCOATS
from lapboard.thinking import Player, in_one_slice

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
    "medium": in_one_slice(MEDIUM.choose),
    "strong": in_one_slice(strong.choose),
    **{name: in_one_slice(style.choose) for name, style in BASELINES.items()},
    **{name: in_one_slice(turncoat.choose) for name, turncoat in TURNCOATS.items()},
}
