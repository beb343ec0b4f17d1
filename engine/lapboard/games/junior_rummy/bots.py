"""The computer players, and the baselines that they are measured against."""

from lapboard.games.junior_rummy.cards import FACES, Cards, points_of
from lapboard.games.junior_rummy.habits import Greedy, discard_can_be_laid, least, links
from lapboard.games.junior_rummy.helping import completions
from lapboard.games.junior_rummy.memory import off_the_table, seen_taken
from lapboard.games.junior_rummy.planning import Plan, best_plan
from lapboard.games.junior_rummy.prospects import prospects
from lapboard.games.junior_rummy.table import ransoms, wanted
from lapboard.games.junior_rummy.view import View
from lapboard.melds import JOKER
from lapboard.rng import Rng
from lapboard.thinking import Player, Thinking


class Beginner(Greedy):
    """Plays as the lesson teaches: lay what you can, and discard a card with no partner."""

    def discard(self, view: View, rng: Rng) -> Thinking[str]:
        yield
        return least(view.hand, lambda card: bool(links(view, card)), rng)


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

    def discard(self, view: View, rng: Rng) -> Thinking[str]:
        if rng.chance(self._MISSES_PAIRS):
            return least(view.hand, lambda card: 0, rng)
        return (yield from super().discard(view, rng))


class Medium(Greedy):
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

    def discard(self, view: View, rng: Rng) -> Thinking[str]:
        scores = yield from self._scores(view, view.hand)
        if not any(scores.values()):
            return (yield from super().discard(view, rng))
        return max(rng.shuffled(scores), key=lambda card: (scores[card], points_of([card])))

    def _improves_hand(self, view: View) -> Thinking[bool]:
        top = view.discard[0]
        scores = yield from self._scores(view, (*view.hand, top))
        return top not in scores or max(scores.values()) > self._GAIN_TO_TAKE * scores[top]

    def _scores(self, view: View, hand: Cards) -> Thinking[dict[str, float]]:
        left = self._copies_left(view)
        freeing = {card for meld in view.table for card in ransoms(meld)}
        wild = self._JOKER_SHARE * sum(left.get(card, 0) for card in sorted({JOKER, *freeing}))
        odds = {face: self._ODDS_PER_COPY * (left.get(face, 0) + wild) for face in FACES}
        return (yield from prospects(view, hand, odds))

    def _copies_left(self, view: View) -> dict[str, float]:
        return dict(off_the_table(view))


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
    "easy": Easy(),
    "medium": Medium(),
    "strong": Strong(),
    "greedy": Greedy(),
    "beginner": Beginner(),
}
