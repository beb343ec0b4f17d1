"""What each call is worth: the points to expect, and what they do to the chance of winning."""

from math import exp, sqrt
from typing import NamedTuple

from lapboard.errors import Param
from lapboard.move import Move
from lapboard.thinking import Rated, best_first

from ..rules.auction import move_of, still_to_speak
from ..rules.contracts import BRANDELS, Contract, payments
from ..rules.view import View
from . import heuristics

# The rules of thumb count as this many solved deals, which steadies a small sample.
_PRIOR_DEALS = 6
_PRIOR_STEEPNESS = 3.0
_CONVINCING_DEALS = 24
# Winning the game is worth this many points. Points count too, which rules out the wildest bids.
_GAME_POINTS = 500
# A lead of this many points, with one deal to go, makes a seat e times as likely to win.
_SWING = 7.0
_SINGLE_AWARD_SWING = 3.0
# After the last deal one point decides, and a tie is shared.
_LAST_SWING = 0.3
_USUAL_BID = BRANDELS[1]


class Prospect(NamedTuple):
    """A contract with its trumps, and in how many of the solved deals it was made."""

    contract: Contract
    trump: str | None
    made: int
    deals: int
    chance: float


def judge(contract: Contract, trump: str | None, made: list[bool], margin: float) -> Prospect:
    """Weigh solved deals with the margin of safety that the rules of thumb see."""
    prior = 1 / (1 + exp(-_PRIOR_STEEPNESS * margin))
    chance = (sum(made) + _PRIOR_DEALS * prior) / (len(made) + _PRIOR_DEALS)
    if made and not any(made):
        chance = 0
    elif len(made) >= _CONVINCING_DEALS and all(made):
        chance = 1
    return Prospect(contract, trump, sum(made), len(made), chance)


def rank_calls(view: View, prospects: list[Prospect], rival_makes: float) -> list[Rated]:
    """`rival_makes` is the chance that a contract left to another seat is made."""
    calls = [Rated(Move(view.me, "pass"), _worth_of_passing(view, rival_makes))]
    offers = heuristics.offers(view)
    for prospect in prospects:
        if prospect.chance:
            worth = _worth(view, view.me, prospect.contract, prospect.chance)
            calls.append(Rated(move_of(offers[prospect.contract]), worth, facts(view, prospect)))
    return best_first(calls)


def facts(view: View, prospect: Prospect) -> dict[str, Param]:
    return {
        "contract": prospect.contract.name,
        "tricks": view.deal.target(prospect.contract),
        "suit": prospect.trump or "",
        "odds": in_ten(prospect.made, prospect.deals),
    }


def in_ten(successes: int, deals: int) -> int:
    """Never 0 or 10 by rounding alone."""
    if successes in (0, deals):
        return 10 * successes // max(deals, 1)
    return min(max(round(10 * successes / deals), 1), 9)


def _worth_of_passing(view: View, rival_makes: float) -> float:
    deal = view.deal
    if deal.bidder is not None and deal.contract:
        return _worth(view, deal.bidder, deal.contract, rival_makes)
    # Any later seat may bid. If none does, the deal doesn't count.
    worths = [_standing(view, view.scores, view.variant.deals - len(view.sheet))]
    for seat in sorted(still_to_speak(deal) - {view.me}):
        worths.append(_worth(view, seat, _USUAL_BID, rival_makes))
    return sum(worths) / len(worths)


def _worth(view: View, declarer: int, contract: Contract, chance: float) -> float:
    def after(made: bool) -> float:
        paid = payments(contract, declarer, made, view.variant.single_award)
        scores = tuple(score + points for score, points in zip(view.scores, paid, strict=True))
        return _standing(view, scores, view.variant.deals - len(view.sheet) - 1)

    return chance * after(True) + (1 - chance) * after(False)


def _standing(view: View, scores: tuple[int, ...], deals_left: int) -> float:
    """In points: the seat's gain on the table's average, and its chance to win the game."""
    per_deal = _SINGLE_AWARD_SWING if view.variant.single_award else _SWING
    swing = per_deal * sqrt(deals_left) or _LAST_SWING
    top = max(scores)
    odds = [exp((score - top) / swing) for score in scores]
    ahead = scores[view.me] - sum(scores) / len(scores)
    return ahead + _GAME_POINTS * odds[view.me] / sum(odds)
