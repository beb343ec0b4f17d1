"""One good move, and why. Hints follow the medium player, who plays as the lesson teaches."""

from lapboard.games.junior_rummy.bots import PLAYERS
from lapboard.games.junior_rummy.habits import discard_can_be_laid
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
        return "discard-to-win" if len(view.hand) == 1 else "discard-loner"
    if move.verb != "draw":
        return _REASONS[move.verb]
    if move.args == ("stock",):
        return "draw-stock"
    return "take-to-lay" if (yield from discard_can_be_laid(view)) else "take-to-keep"
