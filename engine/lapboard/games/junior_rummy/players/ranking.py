"""Moves weighed by what they lay, and by the prospects of the cards that are kept."""

from itertools import chain
from math import exp

from lapboard.melds import JOKER
from lapboard.rng import Rng
from lapboard.seats import with_entry
from lapboard.slices import Thinking

from ..rules.melds import ransoms, wanted
from ..rules.pieces import FACES, Cards, points_of
from ..rules.steps import completions
from ..rules.view import View
from .careful import Careful
from .habits import Discards, discard_can_be_laid
from .memory import known_hands, off_the_table, seen_taken, smallest_rival_hand
from .planning import Plan
from .prospects import prospects


class Planner(Careful):
    """Lays all that it can, and keeps the cards with the best prospects of going out."""

    # The chance of soon drawing one unseen copy of a card, and what an unseen joker adds to it.
    _ODDS_PER_COPY = 0.03
    _JOKER_SHARE = 0.5
    # How many times better the top discard must make the hand to be worth a draw.
    _GAIN_TO_TAKE = 2.0

    def takes_discard(self, view: View, rng: Rng) -> Thinking[bool]:
        if (yield from discard_can_be_laid(view)):
            return True
        return (yield from self._improves_hand(view))

    def discards(self, view: View, rng: Rng) -> Thinking[Discards]:
        scores = yield from self._scores(view, view.hand)
        if not any(scores.values()):
            return (yield from super().discards(view, rng))
        dearest_first = sorted(rng.shuffled(scores), key=lambda card: -points_of([card]))
        return {card: scores[card] for card in dearest_first}

    def _improves_hand(self, view: View) -> Thinking[bool]:
        top = view.discard[0]
        scores = yield from self._scores(view, (*view.hand, top))
        return top not in scores or max(scores.values()) > self._gain_to_take(view) * scores[top]

    def _gain_to_take(self, view: View) -> float:
        return self._GAIN_TO_TAKE

    def _scores(self, view: View, hand: Cards) -> Thinking[dict[str, float]]:
        left = self._copies_left(view)
        freeing = {card for meld in view.table for card in ransoms(meld)}
        wild = self._JOKER_SHARE * sum(left.get(card, 0) for card in sorted({JOKER, *freeing}))
        odds = {face: self._ODDS_PER_COPY * (left.get(face, 0) + wild) for face in FACES}
        return (yield from prospects(view, hand, odds))

    def _copies_left(self, view: View) -> dict[str, float]:
        return dict(off_the_table(view))


class Expert(Planner):
    """Also remembers cards, minds its discards and minus points, and weighs ways to lay."""

    # How much a copy counts that was discarded or is known to be held.
    _BURIED_SHARE = 0.1
    # What is left of a discard's score if the next player could lay it off, or may collect it.
    _GIFT = 0.6
    _NEAR_GIFT = 0.9
    # With minus points, each point that is kept divides a hand's score by e to this power,
    # which is larger once a rival has few cards.
    _EARLY_BURDEN = 0.08
    _LATE_BURDEN = 0.3
    _FEW_CARDS = 3
    # The score of a hand that has no way out in sight, so that its points still count.
    _FAINT_HOPE = 1e-4
    # Points alone would make every low card look worth taking.
    _GAIN_WITH_POINTS = 8.0
    _PLANS_WEIGHED = 4

    def plan(self, view: View, rng: Rng) -> Thinking[Plan]:
        by_hand: dict[Cards, Plan] = {}
        found = yield from self.choices(view, view.hand)
        for plan in found:
            if len(plan.hand) == len(found[0].hand):
                by_hand.setdefault(tuple(sorted(plan.hand)), plan)
        if len(by_hand) == 1:
            return found[0]
        scores = {}
        for plan in list(by_hand.values())[: self._PLANS_WEIGHED]:
            opened = with_entry(view.opened, view.seat or 0, True)
            after = view._replace(hand=plan.hand, table=plan.table, opened=opened)
            scores[plan] = max((yield from self._scores(after, plan.hand)).values(), default=1)
        return max(scores, key=scores.__getitem__)

    def _gain_to_take(self, view: View) -> float:
        return self._GAIN_WITH_POINTS if view.variant.minus_points else self._GAIN_TO_TAKE

    def _scores(self, view: View, hand: Cards) -> Thinking[dict[str, float]]:
        scores = yield from super()._scores(view, hand)
        if view.variant.minus_points:
            is_late = smallest_rival_hand(view) <= self._FEW_CARDS
            burden = self._LATE_BURDEN if is_late else self._EARLY_BURDEN
            for card in scores:
                kept = points_of(hand) - points_of([card])
                scores[card] = (scores[card] + self._FAINT_HOPE) * exp(-burden * kept)
        following = ((view.seat or 0) + 1) % len(view.opened)
        if following in view.team(view.seat or 0):
            return scores
        rules = view.variant.melds
        taken = seen_taken(view)[following]
        gifts = {card for meld in view.table for card in wanted(meld, rules)}
        for card in scores:
            if card in gifts and view.opened[following]:
                scores[card] *= self._GIFT
            elif any(completions(card, other, rules) for other in taken):
                scores[card] *= self._NEAR_GIFT
        return scores

    def _copies_left(self, view: View) -> dict[str, float]:
        left = super()._copies_left(view)
        for card in chain(view.discard, *known_hands(view)):
            if card in left:
                left[card] -= 1 - self._BURIED_SHARE
        return left


class Adviser(Expert):
    """The expert, bound to lay as many cards as it can: a child's hint agrees with the table."""

    def plays_on(self, view: View) -> bool:
        return False

    def choices(self, view: View, hand: Cards) -> Thinking[list[Plan]]:
        found = yield from super().choices(view, hand)
        return [plan for plan in found if len(plan.hand) == len(found[0].hand)]


simple_rank = Adviser().rank
