"""Finding the steps that lay the most cards in one turn."""

from collections.abc import Callable
from typing import NamedTuple

from lapboard.melds import JOKER
from lapboard.slices import Thinking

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


def no_plan(view: View) -> Plan:
    """To lay nothing."""
    return Plan((), view.hand, view.table)


def best_plan(view: View, hand: Cards) -> Thinking[Plan]:
    """The plan that leaves the fewest cards, and among those the most jokers."""
    found = yield from plans(view, hand)
    return min(found, key=lambda plan: plan.cost)


def plans(
    view: View,
    hand: Cards,
    most: int = _MOST_POSITIONS,
    is_dead_end: Callable[[Plan], bool] = lambda plan: False,
) -> Thinking[list[Plan]]:
    """A plan for each position that the hand can reach. One that goes out ends the list."""
    rules = view.variant.melds
    waiting = [Plan((), hand, view.table)]
    seen: dict[tuple[Cards, Table], Plan] = {}
    while waiting and len(seen) < most:
        plan = waiting.pop()
        key = (tuple(sorted(plan.hand)), tuple(sorted(plan.table)))
        if key in seen:
            continue
        seen[key] = plan
        if len(seen) % _POSITIONS_PER_SLICE == 0:
            yield
        if plan.goes_out:
            break
        if is_dead_end(plan):
            continue
        opened = view.has_opened or bool(plan.steps)
        following = [
            Plan((*plan.steps, step), *step.taken(plan.hand, plan.table, rules))
            for step in steps(plan.hand, plan.table, opened, len(plan.hand) - 1, rules)
        ]
        waiting.extend(reversed(following))
    return list(seen.values())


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
