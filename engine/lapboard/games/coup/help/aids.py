"""Help for a small child."""

from collections.abc import Sequence

from ..rules.view import View


def concedes_needlessly(view: View, chosen: Sequence[str]) -> bool:
    """Whether showing these cards would lose a challenge that the hand could win."""
    turn = view.turn
    return turn.phase == "reveal" and turn.claim.card in view.hand and turn.claim.card not in chosen
