"""Who is sure to go out after this turn, going by the cards that are known."""

from collections.abc import Sequence

from lapboard.seats import clockwise
from lapboard.slices import Thinking

from ..rules.pieces import Cards, points_of
from ..rules.view import View
from .going_out import way_out
from .memory import known_hands, off_the_table
from .planning import BLANK, Plan, no_plan

LOST, OPEN, WON = -1, 0, 1

_PLANS_AT_EACH_END = 12


class Foresight:
    """One seat's look at the lap to come."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._team = view.team(view.seat or 0)
        self._next, *later = clockwise(view.seat or 0, len(view.opened))[1:]
        hands = known_hands(view)
        # One unknown card can be the discard. With two, nothing is certain.
        self._hands = {
            seat: hands[seat] for seat in (self._next, *later) if hands[seat].count(BLANK) <= 1
        }

    @property
    def sees_a_hand(self) -> bool:
        return bool(self._hands)

    def after_discard(self, plan: Plan, card: str) -> Thinking[int]:
        """How the round stands for this seat's side once it has laid `plan` and discarded."""
        for seat, hand in self._hands.items():
            yield
            theirs = self._view._replace(seat=seat, table=plan.table)
            drawn = card if seat == self._next else BLANK
            if (yield from way_out(theirs, (*hand, drawn))):
                return WON if seat in self._team else LOST
        return OPEN

    def after_each_discard(self) -> Thinking[dict[str, int]]:
        """The same for each card, if nothing more is laid."""
        outcomes = {}
        for card in dict.fromkeys(self._view.hand):
            outcomes[card] = yield from self.after_discard(no_plan(self._view), card)
        return outcomes

    def after_plan(self, plan: Plan) -> Thinking[int]:
        """The same for a plan, with its best discard."""
        best = LOST
        for card in dict.fromkeys(plan.hand):
            best = max(best, (yield from self.after_discard(plan, card)))
            if best == self.best_possible:
                break
        return best

    def safest(self, choices: Sequence[Plan]) -> Thinking[tuple[int, Plan]]:
        """The first of the plans with the best outcome, and that outcome."""
        best = (LOST, choices[0])
        # Of very many, the last ones lay the least and so give the least away.
        for plan in dict.fromkeys((*choices[:_PLANS_AT_EACH_END], *choices[-_PLANS_AT_EACH_END:])):
            outcome = yield from self.after_plan(plan)
            if outcome > best[0]:
                best = (outcome, plan)
            if outcome == self.best_possible:
                break
        return best

    @property
    def best_possible(self) -> int:
        return WON if any(seat in self._team for seat in self._hands) else OPEN


def should_play_on(view: View, is_certain: bool) -> bool:
    """Whether going out would lose the game on minus points, where another round could follow.

    Unknown cards count as average ones, or to be certain as the dearest that are left.
    """
    seat = view.seat or 0
    if not view.variant.minus_points or view.stars[seat] + 1 < view.variant.stars_to_win:
        return False
    rivals = [each for each in range(len(view.stars)) if each not in view.team(seat)]
    if all(view.stars[rival] + 1 == view.variant.stars_to_win for rival in rivals):
        # The game ends with this round, whoever goes out.
        return False
    hands = known_hands(view)
    dearest = sorted((points_of([card]) for card in off_the_table(view).elements()), reverse=True)

    def points(hand: Cards) -> float:
        unknown = hand.count(BLANK)
        guess = (
            sum(dearest[:unknown]) if is_certain else unknown * sum(dearest) / max(len(dearest), 1)
        )
        return guess + points_of(card for card in hand if card != BLANK)

    for rival in rivals:
        added = min(points(hands[each]) for each in view.team(rival))
        if view.minus[rival] + added < view.minus[seat]:
            return True
    return False
