"""Computer players."""

from lapboard.games.junior_rummy.choices import legal_moves
from lapboard.games.junior_rummy.helping import completions
from lapboard.games.junior_rummy.planning import best_plan, first_step
from lapboard.games.junior_rummy.view import View
from lapboard.melds import JOKER
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Player, Thinking


def greedy(view: View, rng: Rng) -> Thinking[Move | None]:
    moves = legal_moves(view)
    if not moves or view.seat is None or moves[0].verb == "knock":
        return None
    if view.turn is None or len(moves) == 1:
        return rng.choice(moves)
    plan = yield from best_plan(view, view.hand)
    if view.phase == "draw":
        taken = yield from best_plan(view, view.hand + view.discard[:1])
        return moves[taken.goes_out or len(taken.hand) < len(plan.hand) + 1 - plan.goes_out]
    if plan.steps:
        return first_step(view, plan).move(view.seat)
    if view.quiet_turns > 12 and rng.chance(0.3):
        return rng.choice(moves)
    rules = view.variant.melds

    def links(card: str) -> int:
        if card == JOKER:
            return 99
        return sum(len(completions(card, other, rules)) for other in view.hand)

    return Move(view.seat, "discard", (min(rng.shuffled(view.hand), key=links),))


PLAYERS: dict[str, Player[View]] = dict.fromkeys(("easy", "medium", "strong", "greedy"), greedy)
