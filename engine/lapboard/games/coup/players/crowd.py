"""What the strong player adds to its network's scores while several rivals are in.

Trained mostly on duels and against itself, the network lies low there and lets every claim pass.
"""

from lapboard.move import Move

from ..rules.pieces import DUKE
from ..rules.view import View
from .memory import Memory
from .odds import counted_chance

_IDLING = -1.0
_DOUBT = 6.0
_UNLIKELY = 0.4


def leaning(view: View, memory: Memory, move: Move) -> float:
    if move.verb in ("income", "aid"):
        return _IDLING
    if move.verb == "challenge" and _is_worth_testing(view, memory):
        return _DOUBT
    return 0


def _is_worth_testing(view: View, memory: Memory) -> bool:
    """A repeated, unlikely Tax from a greedy or boastful seat, and a card to spare for finding out.

    Doubting every repeated Tax costs too much against those who mostly have their Duke.
    """
    seat, card = view.turn.claim
    dossier = memory.seats[seat]
    if card != DUKE or view.turn.action != "tax" or len(view.hand) < 2:
        return False
    is_suspect = dossier.overclaimed or view.coins[seat] >= view.variant.actions["coup"].cost
    is_unlikely = counted_chance(view, memory, seat, card) < _UNLIKELY
    return dossier.story[card] > 1 and is_suspect and is_unlikely
