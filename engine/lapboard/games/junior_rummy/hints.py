"""One good move, and why."""

from lapboard.games.junior_rummy.bots import greedy
from lapboard.games.junior_rummy.view import View
from lapboard.rng import Rng
from lapboard.thinking import Hint, Thinking


def hint(view: View, rng: Rng) -> Thinking[Hint | None]:
    move = yield from greedy(view, rng)
    if move is None:
        return None
    if move.verb == "draw":
        return Hint(move, "draw-stock" if move.args == ("stock",) else "take-to-lay")
    reasons = {"meld": "lay-meld", "add": "lay-off", "swap": "swap-joker", "star": "choose-star"}
    reasons |= {"discard": "discard-loner", "next": "next-round"}
    return Hint(move, reasons[move.verb])
