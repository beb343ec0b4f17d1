"""How likely a seat is to hold a character."""

from ..rules.view import View
from .memory import Memory

_USUAL_BLUFF_RATE = 0.2
# How often a player who holds a character passes up a good chance to use it.
_SANDBAG_RATE = 0.15


def counted_chance(view: View, memory: Memory, seat: int, card: str) -> float:
    """The chance by counting cards alone, before anything that the seat has said."""
    known = memory.seats[seat].known
    if card in known:
        return 1.0
    unseen = sum(memory.unseen.values())
    others = unseen - memory.unseen[card]
    misses = 1.0
    for drawn in range(view.hidden[seat] - len(known)):
        misses *= max(others - drawn, 0) / (unseen - drawn)
    return 1 - misses


def chance_claim_is_true(view: View, memory: Memory) -> float:
    """The counted chance of the open claim, weighed by how its maker has played."""
    seat, card = view.turn.claim
    dossier = memory.seats[seat]
    chance = counted_chance(view, memory, seat, card)
    lies = dossier.caught + dossier.overclaimed
    bluff_rate = (2 * _USUAL_BLUFF_RATE + lies) / (2 + lies + dossier.proved)
    if_true = chance
    if card in dossier.unused:
        if_true *= _SANDBAG_RATE
    if len(dossier.story) > view.hidden[seat]:
        if_true /= 2
    return if_true / (if_true + (1 - chance) * bluff_rate)


def is_certain_lie(view: View, memory: Memory) -> bool:
    seat, card = view.turn.claim
    known = memory.seats[seat].known
    return card not in known and (not memory.unseen[card] or len(known) == view.hidden[seat])


def is_known_truth(view: View, memory: Memory) -> bool:
    """Whether the claimant has shown this very character to the view's seat."""
    seat, card = view.turn.claim
    return card in memory.seats[seat].known


def is_seen_through(view: View, memory: Memory) -> bool:
    """Whether a rival has been shown the whole hand, and so would catch any bluff."""
    return any(len(memory.seats[seat].knows) == len(view.hand) for seat in view.rivals)


def faces_last_loss(view: View) -> bool:
    """Whether this turn's assassination would put the view's seat out."""
    turn = view.turn
    return turn.action == "assassinate" and turn.target == view.seat and len(view.hand) == 1


def threat(view: View, seat: int) -> int:
    """A rough rank of how dangerous a seat is."""
    return 5 * view.hidden[seat] + view.coins[seat]
