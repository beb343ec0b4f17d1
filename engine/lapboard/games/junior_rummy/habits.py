"""What all computer players do alike, and the simple players built from that alone."""

from collections.abc import Callable

from lapboard.games.junior_rummy.cards import Cards
from lapboard.games.junior_rummy.choices import legal_moves
from lapboard.games.junior_rummy.helping import completions
from lapboard.games.junior_rummy.memory import off_the_table
from lapboard.games.junior_rummy.planning import BLANK, Plan, best_plan, first_step
from lapboard.games.junior_rummy.state import default_colour
from lapboard.games.junior_rummy.view import View
from lapboard.melds import JOKER, SHORTEST
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Thinking

_LAPS_OF_PATIENCE = 10
_CHANCE_TO_LET_GO = 0.2
_CHANCE_TO_KNOCK = 0.2


class Greedy:
    """Lays all that it can, and discards its least connected card. Others refine its steps."""

    def __call__(self, view: View, rng: Rng) -> Thinking[Move | None]:
        yield
        seat = view.seat
        if seat is None:
            return None
        if view.phase == "star" and seat == view.round_winner:
            return Move(seat, "star", (default_colour(view.crowns, seat),))
        if view.phase == "next":
            return Move(seat, "next")
        # Once a round drags, every player takes pains to end it.
        style = _RESTLESS if view.quiet_turns > _LAPS_OF_PATIENCE * len(view.opened) else self
        if seat != view.turn:
            knocks = seat in view.may_knock and (yield from style.knocks(view, rng))
            return Move(seat, "knock") if knocks else None
        if view.phase == "draw":
            draws = legal_moves(view)
            if len(draws) == 1:
                return draws[0]
            takes = yield from style.takes_discard(view, rng)
            return Move(seat, "draw", ("discard" if takes else "stock",))
        plan = yield from style.plan(view, rng)
        if plan.steps:
            return first_step(view, plan).move(seat)
        if len(view.hand) == 1:
            return Move(seat, "discard", view.hand)
        return Move(seat, "discard", ((yield from style.discard(view, rng)),))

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

    def discard(self, view: View, rng: Rng) -> Thinking[str]:
        yield
        return least(view.hand, lambda card: len(links(view, card)), rng)


class _Restless(Greedy):
    """Chases only cards that are left, and at times lets go of one that another may need."""

    def knocks(self, view: View, rng: Rng) -> Thinking[bool]:
        yield
        return len(view.hand) < SHORTEST and rng.chance(_CHANCE_TO_KNOCK)

    def discard(self, view: View, rng: Rng) -> Thinking[str]:
        yield
        if rng.chance(_CHANCE_TO_LET_GO):
            return rng.choice(view.hand)
        left = off_the_table(view)
        return least(view.hand, lambda card: sum(left[face] for face in links(view, card)), rng)


_RESTLESS = _Restless()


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


def least(hand: Cards, worth: Callable[[str], float], rng: Rng) -> str:
    """The card of least worth, but never a joker while there is another."""
    plain = [card for card in dict.fromkeys(hand) if card != JOKER]
    return min(rng.shuffled(plain), key=worth, default=JOKER)
