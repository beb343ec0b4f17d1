"""Strong's move with its reason. `odds` is in how many of ten similar deals the plan works."""

from lapboard.errors import Param
from lapboard.games.brandeln import strong, thumb
from lapboard.games.brandeln.auction import move_of
from lapboard.games.brandeln.state import View
from lapboard.games.brandeln.tricks import duty
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Hint, Thinking


def hint(view: View, rng: Rng) -> Thinking[Hint | None]:
    deal = view.deal
    if view.seat is None or deal.turn != view.seat:
        return None
    if deal.phase == "auction":
        call, prospect = yield from strong.choose_call(view, rng)
        if prospect is None:
            return Hint(move_of(call), "weak-hand")
        reason = "good-contract" if call.contract else "risky-contract"
        return Hint(move_of(call), reason, _describe(view, prospect))
    if deal.phase == "trump":
        prospect = yield from strong.choose_trump(view, rng)
        move = Move(view.seat, "trump", (str(prospect.trump),))
        return Hint(move, "good-contract", _describe(view, prospect))
    # Odds need more deals than the choice of a card does.
    card, odds = yield from strong.choose_card(view, rng, stop_when_clear=False)
    params: dict[str, Param] = {"card": card}
    if odds.deals:
        params["odds"] = _in_ten(odds.successes[card], odds.deals)
    return Hint(Move(view.seat, "play", (card,)), _motive(view, card), params)


def _in_ten(successes: int, deals: int) -> int:
    """Never 0 or 10 by rounding alone."""
    if successes in (0, deals):
        return 10 * successes // deals
    return min(max(round(10 * successes / deals), 1), 9)


def _describe(view: View, prospect: strong.Prospect) -> dict[str, Param]:
    return {
        "contract": prospect.contract.name,
        "tricks": view.deal.target(prospect.contract),
        "suit": prospect.trump or "",
        "odds": _in_ten(prospect.made, prospect.deals),
    }


def _motive(view: View, card: str) -> str:
    """What the card does, in terms that a learner can use again."""
    deal = view.deal
    cards = duty(deal, view.hand).cards
    declaring = view.seat == deal.bidder
    if len(cards) == 1:
        return "only-card"
    if deal.is_bettel:
        return "stay-under" if declaring else "set-trap"
    count = thumb.Count(view)
    if not deal.trick.cards:
        if declaring and card[0] == deal.trump and count.trumps_are_out:
            return "draw-trumps"
        if card[0] != deal.trump and count.will_be_trumped(card[0]):
            return "force-trump"
        return "top-card" if count.is_top(card) else "probe-suit"
    if thumb.winning(view, (card,)):
        return "try-for-trick" if count.waiting else "take-trick"
    if thumb.team_is_winning(view):
        return "team-has-it"
    return "hold-back" if thumb.winning(view, cards) else "cannot-win"
