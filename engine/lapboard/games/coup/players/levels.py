"""The computer players by name. Each thinks for one slice, whatever its cards."""

from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Player, in_one_slice

from ..rules.choices import claim_of
from ..rules.pieces import ASSASSIN, CAPTAIN, CHARACTERS, CONTESSA, DUKE
from ..rules.view import View
from . import ranking
from .baselines import BASELINES
from .changing_habits import CHANGING_HABITS, TaxTrick
from .foresight import hopeful_moves
from .styles import Style
from .sure_wins import winning_moves

EASY = Style(
    bluffs=(DUKE, CAPTAIN),
    bluff_rate=0.1,
    keeps_story=True,
    doubts=CHARACTERS,
    doubt_rate=0.1,
    whim=0.4,
)
FAIR = Style(
    bluffs=(DUKE, CAPTAIN),
    bluff_rate=0.2,
    keeps_story=True,
    last_stand="block",
    whim=0.1,
)
MEDIUM = Style(
    bluffs=(DUKE, ASSASSIN, CAPTAIN, CONTESSA),
    bluff_rate=0.12,
    keeps_story=True,
    doubts_below=0.4,
    last_stand="either",
    stops_winner=True,
)


def medium(view: View, rng: Rng) -> Move:
    """Follows its habits unless they miss a sure win or lose by force. Then it avoids a bluff."""
    habit, hopeful = MEDIUM.choose(view, rng), winning_moves(view) or hopeful_moves(view)
    if habit in hopeful:
        return habit
    truthful = [move for move in hopeful if claim_of(view, move) in (None, *view.hand)]
    return rng.choice(truthful or hopeful)


PLAYERS: dict[str, Player[View]] = {
    "easy": in_one_slice(EASY.choose),
    "fair": in_one_slice(FAIR.choose),
    "medium": in_one_slice(medium),
    "strong": in_one_slice(ranking.choose),
    **{name: in_one_slice(style.choose) for name, style in BASELINES.items()},
    **{name: in_one_slice(change.choose) for name, change in CHANGING_HABITS.items()},
    "tax-trick": in_one_slice(TaxTrick().choose),
}
