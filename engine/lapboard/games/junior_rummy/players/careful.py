"""What medium, strong and the hint share: a search for sure wins and losses overrules habit."""

from lapboard.melds import JOKER
from lapboard.rng import Rng
from lapboard.slices import Thinking

from ..rules.pieces import Cards
from ..rules.view import View
from .foresight import LOST, Foresight, should_play_on
from .going_out import way_out
from .habits import Discards, Greedy, drags
from .planning import Plan, plans


class Careful(Greedy):
    """Goes out when it can, lets a partner go out, and lets no rival do so if it can help it."""

    def settled_draw(self, view: View, rng: Rng) -> Thinking[bool]:
        hand = view.hand + view.discard[:1]
        if not self.plays_on(view) and (yield from way_out(view, hand)):
            return True
        takes = yield from super().settled_draw(view, rng)
        foresight = Foresight(view)
        if not takes or not foresight.sees_a_hand:
            return takes
        outcome, _ = yield from foresight.safest((yield from self.choices(view, hand)))
        # Only the stock can save a lost round. With minus points, shedding cards pays too.
        return outcome != LOST or view.variant.minus_points

    def settled_plan(self, view: View, rng: Rng) -> Thinking[Plan]:
        way = yield from way_out(view, view.hand)
        if way and not (way.steps and self.plays_on(view)):
            return way
        if way:
            plan = (yield from self.choices(view, view.hand))[0]
        else:
            plan = yield from super().settled_plan(view, rng)
        foresight = Foresight(view)
        # A card that is kept from the table for ever could make a round endless.
        if drags(view) or (yield from foresight.after_plan(plan)) == foresight.best_possible:
            return plan
        others = yield from self.choices(view, view.hand)
        outcome, safest = yield from foresight.safest([plan, *others])
        return others[0] if outcome == LOST and view.variant.minus_points else safest

    def settled_discards(self, view: View, rng: Rng) -> Thinking[Discards]:
        values = yield from super().settled_discards(view, rng)
        outcomes = yield from Foresight(view).after_each_discard()
        best = [card for card in outcomes if outcomes[card] == max(outcomes.values())]
        valued = {card: value for card, value in values.items() if card in best}
        return valued or {card: -(card == JOKER) for card in best}

    def plays_on(self, view: View) -> bool:
        """Whether it would rather not go out."""
        return should_play_on(view, is_certain=True) and not drags(view)

    def choices(self, view: View, hand: Cards) -> Thinking[list[Plan]]:
        """The plans that it is willing to lay without going out, the fullest first."""
        found = yield from plans(view, hand)
        return sorted((plan for plan in found if not plan.goes_out), key=lambda plan: plan.cost)
