"""The computer players, and the baselines that they are measured against."""

from lapboard.melds import JOKER
from lapboard.rng import Rng
from lapboard.thinking import Player, Thinking, best_of

from ..rules.melds import wanted
from ..rules.pieces import Cards, points_of
from ..rules.steps import completions
from ..rules.view import View
from .habits import Discards, Greedy, by_worth, discard_can_be_laid, links
from .memory import seen_taken
from .planning import Plan, best_plan
from .ranking import Medium


class Beginner(Greedy):
    """Plays as the lesson teaches: lay what you can, and discard a card with no partner."""

    def discards(self, view: View, rng: Rng) -> Thinking[Discards]:
        yield
        return by_worth(view.hand, lambda card: bool(links(view, card)), rng)


class Easy(Beginner):
    """A small child, who often overlooks the discard pile, other people's melds and pairs."""

    _MISSES_DISCARD = 0.5
    _MISSES_TABLE = 0.4
    _MISSES_PAIRS = 0.35

    def knocks(self, view: View, rng: Rng) -> Thinking[bool]:
        return not rng.chance(self._MISSES_DISCARD) and (yield from super().knocks(view, rng))

    def takes_discard(self, view: View, rng: Rng) -> Thinking[bool]:
        if view.discard[0] != JOKER and rng.chance(self._MISSES_DISCARD):
            return False
        return (yield from discard_can_be_laid(view))

    def plan(self, view: View, rng: Rng) -> Thinking[Plan]:
        plan = yield from best_plan(view, view.hand)
        if not plan.steps or plan.steps[0].verb == "meld" or _has_begun_laying(view):
            return plan
        return _nothing(view) if rng.chance(self._MISSES_TABLE) else plan

    def discards(self, view: View, rng: Rng) -> Thinking[Discards]:
        if rng.chance(self._MISSES_PAIRS):
            return by_worth(view.hand, lambda card: 0, rng)
        return (yield from super().discards(view, rng))


class Strong(Medium):
    """Also remembers cards, minds what it discards, and holds melds back until it can go out.

    Cards in the hand can still be regrouped, and nobody else can lay off on them.
    """

    # How much a copy counts that was discarded or seen taken.
    _BURIED_SHARE = 0.1
    # What is left of a discard's score if the next player could lay it off, or may collect it.
    _GIFT = 0.6
    _NEAR_GIFT = 0.9
    # With minus points, cards are held only against one other player, whose hand is larger.
    _ALARMING_HAND = 2
    # With minus points, what each point of a discard adds to its score.
    _RELIEF = 0.1
    _MOST_HELD = 11

    def takes_discard(self, view: View, rng: Rng) -> Thinking[bool]:
        if self._is_alarmed(view):
            return (yield from super().takes_discard(view, rng))
        plan = yield from best_plan(view, view.hand + view.discard[:1])
        return plan.goes_out or (yield from self._improves_hand(view))

    def plan(self, view: View, rng: Rng) -> Thinking[Plan]:
        plan = yield from best_plan(view, view.hand)
        if plan.goes_out or self._is_alarmed(view):
            return plan
        if view.has_opened and plan.steps and plan.steps[0].verb == "swap":
            return plan
        return _nothing(view)

    def _is_alarmed(self, view: View) -> bool:
        if len(view.hand) > self._MOST_HELD:
            return True
        others = [size for seat, size in enumerate(view.hand_sizes) if seat != view.seat]
        return view.variant.minus_points and (len(others) > 1 or others[0] <= self._ALARMING_HAND)

    def _scores(self, view: View, hand: Cards) -> Thinking[dict[str, float]]:
        scores = yield from super()._scores(view, hand)
        rules = view.variant.melds
        following = ((view.seat or 0) + 1) % len(view.opened)
        taken = seen_taken(view)[following]
        gifts = {card for meld in view.table for card in wanted(meld, rules)}
        for card in scores:
            if view.variant.minus_points:
                scores[card] *= 1 + self._RELIEF * points_of([card])
            if card in gifts and view.opened[following]:
                scores[card] *= self._GIFT
            elif any(completions(card, other, rules) for other in taken):
                scores[card] *= self._NEAR_GIFT
        return scores

    def _copies_left(self, view: View) -> dict[str, float]:
        left = super()._copies_left(view)
        for card in (
            *view.discard,
            *(card for held in seen_taken(view) for card in held.elements()),
        ):
            left[card] -= 1 - self._BURIED_SHARE
        return left


def _nothing(view: View) -> Plan:
    return Plan((), view.hand, view.table)


def _has_begun_laying(view: View) -> bool:
    return next(reversed(view.log)).kind in ("meld", "add", "swap")


PLAYERS: dict[str, Player[View]] = {
    "easy": best_of(Easy().rank),
    "fair": best_of(Beginner().rank),
    "medium": best_of(Medium().rank),
    "strong": best_of(Strong().rank),
    "greedy": best_of(Greedy().rank),
    "beginner": best_of(Beginner().rank),
}
