"""How every computer player handles the Inquisitor: by rules of thumb."""

from collections.abc import Container

from lapboard.move import Move

from ..rules.choices import replace_fault
from ..rules.pieces import AMBASSADOR, ASSASSIN, CAPTAIN, CONTESSA, DUKE, INQUISITOR
from ..rules.variant import Variant
from ..rules.view import View
from .memory import Memory

EXAMINATION = ("show", "decide")
FIRST_TO_SHOW = (INQUISITOR, CONTESSA, ASSASSIN, CAPTAIN, DUKE)


def standard_card(card: str) -> str:
    """Habits and weights that speak of the Ambassador hold for the Inquisitor, in its place."""
    return AMBASSADOR if card == INQUISITOR else card


def is_worth_examining(view: View, memory: Memory, seat: int) -> bool:
    """A seat would only show the same card again, and two turns without a coin are too many."""
    has_just_idled = memory.seats[view.me].last_action in ("exchange", "examine")
    return not memory.seats[seat].known and not has_just_idled


def examination_move(view: View, memory: Memory) -> Move:
    if view.turn.phase == "show":
        return Move(view.me, "show", (_card_to_show(view, memory),))
    is_replaced = is_troublesome(view.variant, view.hand, view.shown) and not replace_fault(view)
    return Move(view.me, "replace" if is_replaced else "return")


def _card_to_show(view: View, memory: Memory) -> str:
    """One that this examiner knows already, or else the one that would be missed least."""
    known_already = memory.seats[view.turn.seat].knows
    return min(known_already or view.hand, key=FIRST_TO_SHOW.index)


def is_troublesome(variant: Variant, hand: Container[str | None], shown: str | None) -> bool:
    """Whether the shown card does what the examiner can't stop, or stops what the examiner does."""
    for action in variant.actions.values():
        can_stop = any(card in hand for card in action.blockers)
        does_harm = bool(action.gain or action.cost)
        if action.claim == shown and does_harm and not can_stop:
            return True
        if action.claim in hand and shown in action.blockers:
            return True
    return False
