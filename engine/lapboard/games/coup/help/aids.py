"""What the table points out to people."""

from collections.abc import Sequence

from ..players.memory import Memory
from ..rules.view import View


def concedes_needlessly(view: View, chosen: Sequence[str]) -> bool:
    """Whether showing these cards would lose a challenge that the hand could win."""
    turn = view.turn
    return turn.phase == "reveal" and turn.claim.card in view.hand and turn.claim.card not in chosen


def claims_made(view: View) -> list[tuple[str, ...]]:
    """The characters that each seat has claimed, and may still hold."""
    return [tuple(dossier.story) for dossier in Memory(view).seats]
