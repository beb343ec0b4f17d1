"""Finding the steps that lay the most cards in one turn."""

from collections import deque
from typing import NamedTuple

from lapboard.melds import JOKER
from lapboard.thinking import Thinking

from ..rules.melds import Table, extended
from ..rules.pieces import Cards
from ..rules.steps import Step, steps
from ..rules.view import View

BLANK = ""
"""A card that fits nowhere. A plan can keep it for the discard, and lay all the others."""

_MOST_POSITIONS = 300
_POSITIONS_PER_SLICE = 10


class Plan(NamedTuple):
    """Steps, and the hand and table that they leave."""

    steps: tuple[Step, ...]
    hand: Cards
    table: Table

    @property
    def goes_out(self) -> bool:
        return len(self.hand) == 1

    @property
    def cost(self) -> tuple[int, int]:
        return len(self.hand), -self.hand.count(JOKER)


def best_plan(view: View, hand: Cards) -> Thinking[Plan]:
    """The plan that leaves the fewest cards, and among those the most jokers."""
    rules = view.variant.melds
    best = Plan((), hand, view.table)
    waiting = deque([best])
    seen: set[tuple[Cards, Table]] = set()
    while waiting and len(seen) < _MOST_POSITIONS and not best.goes_out:
        plan = waiting.pop()
        key = (tuple(sorted(plan.hand)), tuple(sorted(plan.table)))
        if key in seen:
            continue
        seen.add(key)
        if len(seen) % _POSITIONS_PER_SLICE == 0:
            yield
        best = min(best, plan, key=lambda each: each.cost)
        opened = view.has_opened or bool(plan.steps)
        following = [
            Plan((*plan.steps, step), *step.taken(plan.hand, plan.table, rules))
            for step in steps(plan.hand, plan.table, opened, len(plan.hand) - 1, rules)
        ]
        waiting.extend(reversed(following))
    return best


def whole_steps(view: View, plan: Plan) -> list[Step]:
    """A new meld is laid in one go with the cards that the plan would add to it before a swap."""
    merged: list[Step] = []
    growing: dict[int, int] = {}
    for step in plan.steps:
        if step.verb == "add" and step.target in growing:
            meld = merged[growing[step.target]]
            pieces = extended(meld.pieces, step.pieces[0], view.variant.melds)
            merged[growing[step.target]] = meld._replace(pieces=pieces)
            continue
        if step.verb == "swap":
            growing.clear()
        elif step.verb == "meld":
            growing[step.target] = len(merged)
        merged.append(step)
    return merged
