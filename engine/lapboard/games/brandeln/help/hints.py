"""Strong's move with its reason. `odds` is in how many of ten similar deals the plan works."""

from lapboard.rng import Rng
from lapboard.slices import Thinking
from lapboard.thinking import Hint

from ..players import heuristics, ranking
from ..rules.tricks import duty
from ..rules.view import View


def hint(view: View, rng: Rng) -> Thinking[Hint | None]:
    deal = view.deal
    if view.seat is None or deal.turn != view.seat:
        return None
    best, *others = yield from ranking.rank(view, rng, in_full=False)
    if best.move.verb == "play":
        [card] = best.move.args
        return Hint(best.move, motive(view, card), {"card": card, **best.facts})
    if best.move.verb != "pass":
        return Hint(best.move, "good-contract", best.facts)
    if others:
        return Hint(best.move, "risky-contract", others[0].facts)
    return Hint(best.move, "weak-hand")


def motive(view: View, card: str) -> str:
    """What the card does, in terms that a learner can use again."""
    deal = view.deal
    cards = duty(deal, view.hand).cards
    declaring = view.seat == deal.bidder
    if len(cards) == 1:
        return "only-card"
    if deal.is_bettel:
        return "stay-under" if declaring else "set-trap"
    count = heuristics.Count(view)
    if not deal.trick.cards:
        if declaring and card[0] == deal.trump and count.trumps_are_out:
            return "draw-trumps"
        if card[0] != deal.trump and count.will_be_trumped(card[0]):
            return "force-trump"
        return "top-card" if count.is_top(card) else "probe-suit"
    if heuristics.winning(view, (card,)):
        return "try-for-trick" if count.waiting else "take-trick"
    if heuristics.team_is_winning(view):
        return "team-has-it"
    return "hold-back" if heuristics.winning(view, cards) else "cannot-win"
