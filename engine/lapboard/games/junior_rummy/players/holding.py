"""Players who hold melds back. Cards in the hand can be regrouped, and nobody adds to them."""

from lapboard.melds import JOKER
from lapboard.rng import Rng
from lapboard.slices import Thinking

from ..rules.steps import steps
from ..rules.view import View
from .foresight import should_play_on
from .habits import Discards, Greedy, drags
from .memory import smallest_rival_hand, turns_played
from .planning import Plan, best_plan, no_plan
from .ranking import Expert, Planner

# Knocks can make a hand larger than this, and too slow to weigh.
_MOST_HELD = 11
_NEARLY_OUT = 2
_KNOCKED_UP_TO = 12


class Hoarder(Greedy):
    """Lays nothing until it can go out, and discards the least connected of its loose cards."""

    def plan(self, view: View, rng: Rng) -> Thinking[Plan]:
        plan = yield from best_plan(view, view.hand)
        return plan if plan.goes_out else no_plan(view)

    def discards(self, view: View, rng: Rng) -> Thinking[Discards]:
        plan = yield from best_plan(view, view.hand)
        loose = tuple(card for card in plan.hand if card != JOKER and card in view.hand)
        return (yield from super().discards(view._replace(hand=loose or view.hand), rng))


class KnockingHoarder(Hoarder):
    """Also knocks for every card, up to a hand of twelve."""

    def knocks(self, view: View, rng: Rng) -> Thinking[bool]:
        yield
        return len(view.hand) + 2 <= _KNOCKED_UP_TO


class _Holder(Planner):
    """A planner that keeps its cards for as long as it `holds`."""

    def holds(self, view: View) -> bool:
        return len(view.hand) <= _MOST_HELD

    def takes_discard(self, view: View, rng: Rng) -> Thinking[bool]:
        if self.holds(view):
            return self._improves_hand(view)
        return super().takes_discard(view, rng)

    def plan(self, view: View, rng: Rng) -> Thinking[Plan]:
        if not self.holds(view):
            return (yield from super().plan(view, rng))
        rules = view.variant.melds
        # A swap lays nothing, and wins a joker.
        swap = next(steps(view.hand, view.table, view.has_opened, room=0, rules=rules), None)
        return Plan((swap,), *swap.taken(view.hand, view.table, rules)) if swap else no_plan(view)


class Medium(_Holder):
    """Holds back for a few turns, unless there are minus points or a rival is nearly out."""

    # Of all seats together, since a round has fewer laps at a fuller table.
    _TURNS_OF_PATIENCE = 6

    def holds(self, view: View) -> bool:
        if view.variant.minus_points or _rival_is_nearly_out(view):
            return False
        return turns_played(view) < self._TURNS_OF_PATIENCE and super().holds(view)


class Strong(_Holder, Expert):
    """Holds back to the end. With minus points it does so only while a lone rival is far off."""

    def holds(self, view: View) -> bool:
        if view.variant.minus_points and (len(view.opened) > 2 or _rival_is_nearly_out(view)):
            return False
        return super().holds(view)

    def knocks(self, view: View, rng: Rng) -> Thinking[bool]:
        """While it holds back, two more cards are two more chances."""
        if not view.variant.minus_points and len(view.hand) + 2 < _MOST_HELD:
            yield
            return True
        return (yield from super().knocks(view, rng))

    def plays_on(self, view: View) -> bool:
        return should_play_on(view, is_certain=False) and not drags(view)


def _rival_is_nearly_out(view: View) -> bool:
    return smallest_rival_hand(view) <= _NEARLY_OUT


rank = Strong().rank
