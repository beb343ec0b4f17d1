"""The strong player's favourite move, with a reason and odds from the seat's own view."""

from lapboard.errors import Param
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Hint

from ..players.foresight import hopeful_moves
from ..players.memory import Memory
from ..players.odds import chance_claim_is_true, faces_last_loss, is_certain_lie, is_known_truth
from ..players.ranking import rank
from ..players.sure_wins import winning_moves
from ..rules.choices import claim_of, is_early_answer, must_coup
from ..rules.pieces import COPIES
from ..rules.view import View


def hint(view: View, rng: Rng) -> Hint | None:
    """A target that should let the claim stand, and then block it, gets the parameter `block`."""
    if view.seat not in view.turn.waiting:
        return None
    memory = Memory(view)
    move = rank(view, rng)[0].move
    if view.turn.phase == "action" and move.verb != "coup" and move in winning_moves(view):
        return Hint(move, "sure-win")
    if move.verb == "allow" and is_early_answer(view, view.me):
        block_window = view._replace(turn=view.turn._replace(phase="block", waiting=(view.me,)))
        if card := claim_of(view, rank(block_window, rng)[0].move):
            return Hint(move, _reason_to_claim(view, memory, card), {"block": card})
    if view.turn.phase in ("challenge", "counter"):
        return _on_a_claim(view, memory, move)
    card = claim_of(view, move)
    return Hint(
        move, _reason_to_claim(view, memory, card) if card else _plain_reason(view, memory, move)
    )


def _on_a_claim(view: View, memory: Memory, move: Move) -> Hint:
    seat, card = view.turn.claim
    in_sight = memory.face_up[card] + view.hand.count(card)
    odds: dict[str, Param] = {
        "seen": in_sight,
        "chance": round(100 * chance_claim_is_true(view, memory)),
    }
    if move.verb == "allow":
        return Hint(move, "shown-truth" if is_known_truth(view, memory) else "too-risky", odds)
    if is_certain_lie(view, memory):
        return Hint(move, "certain-lie" if in_sight == COPIES else "shown-lie", odds)
    if hopeful_moves(view) == [move]:
        return Hint(move, "only-chance", odds)
    if len(memory.seats[seat].story) > view.hidden[seat]:
        return Hint(move, "too-many-claims", odds)
    return Hint(move, "worth-a-challenge", odds)


def _reason_to_claim(view: View, memory: Memory, card: str) -> str:
    if card in view.hand:
        return "true-claim"
    must_bluff = all(claim_of(view, move) not in (None, *view.hand) for move in hopeful_moves(view))
    if faces_last_loss(view) or must_bluff:
        return "last-chance"
    return "same-story" if card in memory.seats[view.me].story else "bluff"


def _plain_reason(view: View, memory: Memory, move: Move) -> str:
    match move.verb:
        case "coup":
            return "forced-coup" if must_coup(view) else "sure-coup"
        case "income" | "aid":
            return "no-claim"
        case "allow":
            return "no-blocker"
        case "keep":
            return "best-cards"
        case "show":
            is_old_news = move.args[0] in memory.seats[view.turn.seat].knows
            return "shown-before" if is_old_news else "least-missed"
        case "return":
            return "harmless-card"
        case "replace":
            return "troublesome-card"
        case "reveal" if move.args[0] == view.turn.claim.card:
            return "prove-it"
    return "least-useful"
