"""The strong player's favourite move, with a reason and odds from the seat's own view."""

from lapboard.errors import Param
from lapboard.games.coup.choices import claim_of, must_coup
from lapboard.games.coup.memory import Memory
from lapboard.games.coup.odds import counted_chance, faces_last_loss, is_certain_lie
from lapboard.games.coup.state import View
from lapboard.games.coup.strong import move_chances
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Hint


def hint(view: View, rng: Rng) -> Hint | None:
    """`chance` is always in percent, by counting the cards that this seat can see."""
    if view.seat not in view.turn.waiting:
        return None
    memory = Memory(view)
    chances = move_chances(view, memory)
    move = max(chances, key=chances.__getitem__)
    if view.turn.phase in ("challenge", "counter"):
        return _on_a_claim(view, memory, move)
    card = claim_of(move)
    if card:
        return _on_claiming(view, memory, move, card)
    return Hint(move, _plain_reason(view, move))


def _on_a_claim(view: View, memory: Memory, move: Move) -> Hint:
    seat, card = view.turn.claim
    params: dict[str, Param] = {
        "seat": seat,
        "card": card,
        "chance": round(100 * counted_chance(view, memory, seat, card)),
    }
    if move.verb == "allow":
        return Hint(move, "too-risky", params)
    if is_certain_lie(view, memory):
        return Hint(move, "certain-lie", params)
    if len(memory.seats[seat].story) > view.hidden[seat]:
        return Hint(move, "too-many-claims", params)
    return Hint(move, "worth-a-challenge", params)


def _on_claiming(view: View, memory: Memory, move: Move, card: str) -> Hint:
    if card in view.hand:
        return Hint(move, "true-claim", {"card": card})
    if faces_last_loss(view):
        return Hint(move, "last-chance", {"card": card})
    if card in memory.seats[view.me].story:
        return Hint(move, "same-story", {"card": card})
    return Hint(move, "bluff", {"card": card, "face_up": memory.face_up[card]})


def _plain_reason(view: View, move: Move) -> str:
    match move.verb:
        case "coup":
            return "forced-coup" if must_coup(view) else "sure-coup"
        case "income" | "aid":
            return "no-claim"
        case "allow":
            return "no-blocker"
        case "keep":
            return "best-cards"
        case "reveal" if move.args[0] == view.turn.claim.card:
            return "prove-it"
    return "least-useful"
