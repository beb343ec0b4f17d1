"""Players who lay all they notice: the two lower levels, and the beginner."""

from dataclasses import dataclass

from lapboard.melds import JOKER
from lapboard.rng import Rng
from lapboard.slices import Thinking

from ..rules.view import View
from .foresight import should_play_on
from .habits import Discards, Greedy, by_worth, links
from .planning import Plan, best_plan, no_plan


class Beginner(Greedy):
    """Plays as the lesson teaches: lay what you can, and discard a card with no partner."""

    def discards(self, view: View, rng: Rng) -> Thinking[Discards]:
        yield
        return by_worth(view.hand, lambda card: bool(links(view, card)), rng)


@dataclass(frozen=True)
class Casual(Greedy):
    """Has a chance to overlook the top discard, the table's melds, and each card's partners."""

    misses_discard: float
    misses_table: float
    misses_partners: float

    def knocks(self, view: View, rng: Rng) -> Thinking[bool]:
        return not rng.chance(self.misses_discard) and (yield from super().knocks(view, rng))

    def takes_discard(self, view: View, rng: Rng) -> Thinking[bool]:
        if view.discard[0] != JOKER and rng.chance(self.misses_discard):
            return False
        return (yield from super().takes_discard(view, rng))

    def plan(self, view: View, rng: Rng) -> Thinking[Plan]:
        plan = yield from best_plan(view, view.hand)
        if plan.goes_out and should_play_on(view, is_certain=False):
            return no_plan(view)
        # Nobody overlooks the table with a joker in hand, or just after taking or laying a card.
        is_alert = JOKER in view.hand or next(reversed(view.log)).kind != "draw-stock"
        if plan.steps and not is_alert and rng.chance(self.misses_table):
            return (yield from best_plan(view._replace(table=()), view.hand))
        return plan

    def discards(self, view: View, rng: Rng) -> Thinking[Discards]:
        yield

        def worth(card: str) -> int:
            return 0 if rng.chance(self.misses_partners) else len(links(view, card))

        return by_worth(view.hand, worth, rng)
