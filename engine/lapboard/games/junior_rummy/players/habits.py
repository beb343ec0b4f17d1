"""What all computer players do alike, and the simplest of them."""

from collections.abc import Callable, Mapping

from lapboard.melds import JOKER, SHORTEST
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import Thinking
from lapboard.thinking import Rated, best_first

from ..rules.choices import legal_moves
from ..rules.pieces import Cards
from ..rules.steps import completions
from ..rules.view import View
from .memory import off_the_table
from .planning import BLANK, Plan, best_plan, whole_steps

_LAPS_OF_PATIENCE = 10
_CHANCE_TO_LET_GO = 0.2
_CHANCE_TO_KNOCK = 0.2

Discards = Mapping[str, float]
"""How good each card is to discard. Of equals, the first is chosen."""


class Greedy:
    """Lays all that it can, and discards its least connected card. Others refine its steps."""

    def rank(self, view: View, rng: Rng) -> Thinking[list[Rated]]:
        yield
        seat = view.seat
        if seat is None:
            return []
        if view.phase == "star" and seat == view.round_winner:
            return [Rated(Move(seat, "star", (view.usual_colour(seat),)), 1)]
        if view.phase == "next":
            return [Rated(Move(seat, "next"), 1)]
        if seat != view.turn:
            knocks = seat in view.may_knock and (yield from self.style(view).knocks(view, rng))
            return [Rated(Move(seat, "knock"), 1)] if knocks else []
        if view.phase == "draw":
            draws = legal_moves(view)
            takes = len(draws) > 1 and (yield from self.settled_draw(view, rng))
            return best_first(Rated(move, ("discard" in move.args) == takes) for move in draws)
        plan = yield from self.settled_plan(view, rng)
        if plan.steps:
            first = whole_steps(view, plan)[0]
            return [Rated(first.move(seat), len(view.hand) - len(plan.hand))]
        if len(view.hand) == 1:
            return [Rated(Move(seat, "discard", view.hand), 1)]
        values = yield from self.settled_discards(view, rng)
        return best_first(Rated(Move(seat, "discard", (card,)), values[card]) for card in values)

    def style(self, view: View) -> "Greedy":
        """Whose habits it follows. Once a round drags, every player takes pains to end it."""
        return _RESTLESS if drags(view) else self

    def settled_draw(self, view: View, rng: Rng) -> Thinking[bool]:
        """The three `settled` steps have the last word, even in a round that drags."""
        return self.style(view).takes_discard(view, rng)

    def settled_plan(self, view: View, rng: Rng) -> Thinking[Plan]:
        return self.style(view).plan(view, rng)

    def settled_discards(self, view: View, rng: Rng) -> Thinking[Discards]:
        return self.style(view).discards(view, rng)

    def knocks(self, view: View, rng: Rng) -> Thinking[bool]:
        """A knock costs two cards, so it must let a whole meld more be laid."""
        taken = yield from best_plan(view, (*view.hand, view.discard[0], BLANK))
        if not taken.steps:
            return False
        passed = yield from best_plan(view, (*view.hand, BLANK))
        return len(taken.hand) + 1 < len(passed.hand)

    def takes_discard(self, view: View, rng: Rng) -> Thinking[bool]:
        return (yield from discard_can_be_laid(view))

    def plan(self, view: View, rng: Rng) -> Thinking[Plan]:
        return (yield from best_plan(view, view.hand))

    def discards(self, view: View, rng: Rng) -> Thinking[Discards]:
        yield
        return by_worth(view.hand, lambda card: len(links(view, card)), rng)


class _Restless(Greedy):
    """Chases only cards that are left, and at times lets go of one that another may need."""

    def knocks(self, view: View, rng: Rng) -> Thinking[bool]:
        yield
        return len(view.hand) < SHORTEST and rng.chance(_CHANCE_TO_KNOCK)

    def discards(self, view: View, rng: Rng) -> Thinking[Discards]:
        yield
        if rng.chance(_CHANCE_TO_LET_GO):
            return {rng.choice(view.hand): 0}
        left = off_the_table(view)
        return by_worth(view.hand, lambda card: sum(left[face] for face in links(view, card)), rng)


_RESTLESS = _Restless()


def drags(view: View) -> bool:
    """Whether no card has been laid for many laps."""
    return view.quiet_turns > _LAPS_OF_PATIENCE * len(view.opened)


def discard_can_be_laid(view: View) -> Thinking[bool]:
    """Whether the top discard lets more be laid than a useless card would."""
    taken = yield from best_plan(view, view.hand + view.discard[:1])
    if taken.goes_out or view.discard[0] == JOKER:
        return True
    if not taken.steps:
        return False
    passed = yield from best_plan(view, (*view.hand, BLANK))
    return taken.cost < passed.cost


def links(view: View, card: str) -> Cards:
    """The faces that would make a meld of this card and another in the hand."""
    rules = view.variant.melds
    return tuple(face for other in view.hand for face in completions(card, other, rules))


def by_worth(hand: Cards, worth: Callable[[str], float], rng: Rng) -> Discards:
    """The less a card is worth, the better it is to discard. A joker goes only if all are."""
    plain = [card for card in dict.fromkeys(hand) if card != JOKER]
    return {card: -worth(card) for card in rng.shuffled(plain)} or {JOKER: 0}
