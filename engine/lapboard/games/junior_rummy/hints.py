"""One good move, and why. Hints follow the medium player, who plays as the lesson teaches."""

from lapboard.games.junior_rummy.bots import PLAYERS
from lapboard.games.junior_rummy.habits import links
from lapboard.games.junior_rummy.planning import best_plan
from lapboard.games.junior_rummy.view import View
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Hint, Thinking

_REASONS = {
    "knock": "knock-to-lay",
    "meld": "lay-meld",
    "add": "lay-off",
    "swap": "swap-joker",
    "star": "choose-star",
    "next": "next-round",
}


def hint(view: View, rng: Rng) -> Thinking[Hint | None]:
    move = yield from PLAYERS["medium"](view, rng)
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
