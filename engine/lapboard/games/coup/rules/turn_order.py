"""Who is handed the device, and a target's block that is announced before it is due."""

from lapboard.move import Move
from lapboard.turn_order import Company, TurnOrder

from .choices import blocks_for, has_card_choice, is_early_answer
from .view import View


class CoupOrder(TurnOrder[View]):
    def seat_to_see(self, view: View, company: Company) -> int | None:
        if company.has_secrets and not has_card_choice(view):
            return None
        return next(iter(company.asked), None)

    def split_answer(self, view: View, move: Move) -> tuple[Move, str]:
        """A target lets the claim stand, and says at once with what they block, or `allow`."""
        if not is_early_answer(view, move.seat):
            return move, ""
        return Move(move.seat, "allow"), move.args[0] if move.verb == "block" else "allow"

    def later_answer(self, view: View, word: str) -> tuple[Move | None, str]:
        """It counts when the block is due, unless a challenge came between."""
        turn = view.turn
        if turn.phase == "challenge":
            return None, word
        if turn.phase != "block" or turn.target is None or turn.challenger is not None:
            return None, ""
        if word in blocks_for(view, turn.target):
            return Move(turn.target, "block", (word,)), ""
        return Move(turn.target, "allow") if word == "allow" else None, ""
