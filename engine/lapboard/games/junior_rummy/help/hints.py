"""One good move, and why. It is strong's, but a child's holds no card back."""

from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import Thinking
from lapboard.thinking import Hint, best_of

from ..players.foresight import WON, Foresight
from ..players.going_out import fullest_plan
from ..players.habits import Greedy, links
from ..players.holding import Strong, rank
from ..players.planning import best_plan
from ..players.ranking import simple_rank
from ..rules.view import View

_PLAIN_DISCARDS = ("discard-least-useful", "discard-loner")
_REASONS = {
    "knock": "knock-to-lay",
    "meld": "lay-meld",
    "add": "lay-off",
    "swap": "swap-joker",
    "star": "choose-star",
    "next": "next-round",
}


def hint(view: View, rng: Rng) -> Thinking[Hint | None]:
    move = yield from best_of(rank)(view, rng)
    if move is None:
        return None
    found = yield from hint_for(view, move)
    if found.reason in _PLAIN_DISCARDS and (plan := (yield from best_plan(view, view.hand))).steps:
        loses_by_it = plan.goes_out and Strong().plays_on(view)
        return Hint(move, "wait-for-points" if loses_by_it else "hold-back")
    if move.verb == "knock" and not (yield from Greedy().knocks(view, rng)):
        return Hint(move, "knock-to-collect")
    # Strong would go on to hold the card back, so its hint does not promise to lay it.
    holds_it = found.reason == "take-to-lay" and Strong().holds(view)
    return Hint(move, "take-to-keep") if holds_it else found


def simple_hint(view: View, rng: Rng) -> Thinking[Hint | None]:
    move = yield from best_of(simple_rank)(view, rng)
    return None if move is None else (yield from hint_for(view, move))


def hint_for(view: View, move: Move) -> Thinking[Hint]:
    return Hint(move, (yield from _reason(view, move)))


def _reason(view: View, move: Move) -> Thinking[str]:
    if move.verb == "discard":
        return (yield from _why_discard(view, move.args[0]))
    if move.verb != "draw":
        return _REASONS[move.verb]
    if move.args == ("stock",):
        return "draw-stock"
    plan = yield from fullest_plan(view, view.hand + view.discard[:1])
    if plan.hand.count(view.discard[0]) <= view.hand.count(view.discard[0]) and plan.steps:
        return "take-to-lay"
    return "take-to-go-out" if plan.goes_out else "take-to-keep"


def _why_discard(view: View, card: str) -> Thinking[str]:
    if len(view.hand) == 1:
        return "discard-to-win"
    outcomes = yield from Foresight(view).after_each_discard()
    if min(outcomes.values()) < outcomes[card]:
        return "discard-for-partner" if outcomes[card] == WON else "discard-safe"
    return "discard-least-useful" if links(view, card) else "discard-loner"
