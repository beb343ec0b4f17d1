"""Whether a hand can go out in this turn.

`best_plan` gives up on a hand with very many ways to lay. This search looks much further at less
cost, because it leaves a position as soon as two of its cards have nowhere to go.
"""

from functools import cache

from lapboard.melds import JOKER, MeldRules
from lapboard.seats import without
from lapboard.slices import Thinking

from ..rules.melds import extended, ransoms, wanted
from ..rules.pieces import Cards
from ..rules.steps import triples
from ..rules.view import View
from .planning import BLANK, Plan, best_plan, plans

_MOST_POSITIONS = 1000


def way_out(view: View, hand: Cards) -> Thinking[Plan | None]:
    rules = view.variant.melds
    found = yield from plans(view, hand, _MOST_POSITIONS, lambda plan: _is_hopeless(plan, rules))
    return found[-1] if found[-1].goes_out else None


def fullest_plan(view: View, hand: Cards) -> Thinking[Plan]:
    """The way out, or else the plan that lays the most."""
    return (yield from way_out(view, hand)) or (yield from best_plan(view, hand))


def _is_hopeless(plan: Plan, rules: MeldRules) -> bool:
    held = set(plan.hand)
    freeing = {card for meld in plan.table for card in ransoms(meld)}
    jokers = sum(card == JOKER or card in freeing for card in plan.hand)
    placed = {JOKER, *freeing}
    for meld in plan.table:
        for face in wanted(meld, rules):
            placed.add(face)
            # A third card in a row would make a meld with these two.
            if jokers or face in held:
                placed.update(wanted(extended(meld, face, rules), rules))
    stranded = plan.hand.count(BLANK)
    for card in plan.hand:
        if card != BLANK and card not in placed:
            pairs = _partners(card, rules)
            stranded += all((one not in held) + (two not in held) > jokers for one, two in pairs)
    return stranded > 1


@cache
def _partners(card: str, rules: MeldRules) -> tuple[Cards, ...]:
    """Each two faces that make a meld with the card."""
    return tuple(without(faces, card) for faces in triples(rules) if card in faces)
