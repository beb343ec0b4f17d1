"""One good move, and why. The ranking lays all it can, as the lesson teaches."""

from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Hint, Thinking, best_of

from ..players.habits import links
from ..players.planning import best_plan
from ..players.ranking import rank
from ..rules.view import View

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
    return None if move is None else Hint(move, (yield from _reason(view, move)))


def _reason(view: View, move: Move) -> Thinking[str]:
    if move.verb == "discard":
        if len(view.hand) == 1:
            return "discard-to-win"
        return "discard-least-useful" if links(view, move.args[0]) else "discard-loner"
    if move.verb != "draw":
        return _REASONS[move.verb]
    if move.args == ("stock",):
        return "draw-stock"
    plan = yield from best_plan(view, view.hand + view.discard[:1])
    if plan.hand.count(view.discard[0]) <= view.hand.count(view.discard[0]) and plan.steps:
        return "take-to-lay"
    return "take-to-go-out" if plan.goes_out else "take-to-keep"
