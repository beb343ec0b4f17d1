"""Moves weighed by sampling: deal the unseen cards in ways that fit, and solve each deal."""

from math import exp
from typing import NamedTuple

from lapboard.errors import Param
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Rated, Thinking, best_first

from ..rules.auction import move_of
from ..rules.contracts import BETTEL, Contract, stakes
from ..rules.pieces import Cards, height, ranks_of
from ..rules.tricks import duty
from ..rules.view import View
from . import heuristics
from .appraisal import bettel_risk, estimates
from .bitsets import bits_of
from .sampling import LikelyDeals
from .solver import Solver

BUDGET = 30_000
"""The solver's work after which no further deal is begun."""

MOST_DEALS = 40
# What a pass costs, as a share of the standing bid: it is made more often than not.
PASS_COST = 0.5
# An estimate this far short of a contract makes it half of the time.
SLACK = 0.3
# The rules of thumb count as this many solved deals, which steadies a small sample.
_PRIOR_DEALS = 6
_PRIOR_STEEPNESS = 3.0
_HOPELESS_TRICKS = 1.2
_HOPELESS_BETTEL = 1.6
_RIVAL_SUIT = 0.5
_CLEAR_LEAD = 6


class Prospect(NamedTuple):
    """A contract with its trumps, and in how many of the solved deals it was made."""

    contract: Contract
    trump: str | None
    made: int
    deals: int
    chance: float


def rank(view: View, rng: Rng, thorough: bool = False) -> Thinking[list[Rated]]:
    """A `thorough` ranking goes on when the best card is clear, because odds need more deals."""
    deal = view.deal
    if deal.phase == "auction":
        contracts = _hopeful_contracts(view)
        prospects = (yield from _prospects(view, rng, contracts)) if contracts else []
        return rank_calls(view, prospects, PASS_COST)
    if deal.phase == "trump" and deal.contract:
        return best_first(
            Rated(Move(view.me, "trump", (str(each.trump),)), each.chance, _facts(view, each))
            for each in (yield from _prospects(view, rng, [deal.contract]))
        )
    if deal.phase == "play":
        return (yield from _rank_cards(view, rng, thorough))
    return [Rated(Move(view.me, "next"), 0)]


def rank_calls(view: View, prospects: list[Prospect], pass_cost: float) -> list[Rated]:
    """By the points to expect."""
    standing, single_award = view.deal.contract, view.variant.single_award
    pass_worth = -pass_cost * standing.points if standing and not single_award else 0
    calls = [Rated(Move(view.me, "pass"), pass_worth)]
    for prospect in prospects:
        gain, loss = stakes(prospect.contract, single_award)
        worth = prospect.chance * gain - (1 - prospect.chance) * loss
        move = move_of(heuristics.offers(view)[prospect.contract])
        calls.append(Rated(move, worth, _facts(view, prospect)))
    return best_first(calls)


def _hopeful_contracts(view: View) -> list[Contract]:
    offers = heuristics.offers(view)
    hand = bits_of(view.hand)
    reach = max(estimates(hand).values()) + _HOPELESS_TRICKS
    contracts = [bid for bid in offers if bid.has_trumps and view.deal.target(bid) <= reach]
    if BETTEL in offers and bettel_risk(hand) <= _HOPELESS_BETTEL:
        contracts.append(BETTEL)
    return contracts


def _facts(view: View, prospect: Prospect) -> dict[str, Param]:
    return {
        "contract": prospect.contract.name,
        "tricks": view.deal.target(prospect.contract),
        "suit": prospect.trump or "",
        "odds": _in_ten(prospect.made, prospect.deals),
    }


def _in_ten(successes: int, deals: int) -> int:
    """Never 0 or 10 by rounding alone."""
    if successes in (0, deals):
        return 10 * successes // max(deals, 1)
    return min(max(round(10 * successes / deals), 1), 9)


def _prospects(view: View, rng: Rng, contracts: list[Contract]) -> Thinking[list[Prospect]]:
    guesses = estimates(bits_of(view.hand))
    targets = {bid: view.deal.target(bid) for bid in contracts if bid.has_trumps}
    suits = sorted(guesses, key=lambda suit: -guesses[suit])[: 2 if targets else 0]
    suits = [suit for suit in suits if guesses[suit] >= guesses[suits[0]] - _RIVAL_SUIT]
    span = range(min(targets.values(), default=0), max(targets.values(), default=0) + 1)
    solver = Solver()
    tricks: dict[str, list[int]] = {suit: [] for suit in suits}
    bettels: list[bool] = []
    likely = LikelyDeals(view, rng)
    for _ in range(MOST_DEALS):
        hands = yield from likely.draw()
        for suit in suits:
            most = yield from solver.most_tricks(hands, view.me, suit, span, round(guesses[suit]))
            tricks[suit].append(most)
        if BETTEL in contracts:
            bettels.append((yield from solver.makes_bettel(hands, view.me)))
        if solver.work > BUDGET:
            break
    prospects = [
        judge(bid, suit, [most >= need for most in tricks[suit]], guesses[suit] - need + SLACK)
        for suit in suits
        for bid, need in targets.items()
    ]
    if bettels:
        prospects.append(judge(BETTEL, None, bettels, 1 - bettel_risk(bits_of(view.hand))))
    return prospects


def judge(contract: Contract, trump: str | None, made: list[bool], margin: float) -> Prospect:
    """Weigh solved deals with the margin of safety that the rules of thumb see."""
    prior = 1 / (1 + exp(-_PRIOR_STEEPNESS * margin))
    chance = (sum(made) + _PRIOR_DEALS * prior) / (len(made) + _PRIOR_DEALS)
    return Prospect(contract, trump, sum(made), len(made), chance)


def _rank_cards(view: View, rng: Rng, thorough: bool) -> Thinking[list[Rated]]:
    """By the share of deals that bring success. Among equals, the rules of thumb decide."""
    favourite = heuristics.sound_card(view)
    cards = _distinct_cards(view, favourite)
    successes = dict.fromkeys(cards, 0)
    deals = 0
    if len(cards) == 1:
        return [Rated(Move(view.me, "play", (favourite,)), 0)]
    declaring = view.seat == view.deal.bidder
    solver = Solver()
    likely = LikelyDeals(view, rng)
    for _ in range(MOST_DEALS):
        hands = yield from likely.draw()
        made = yield from solver.makes_after(hands, view.deal, cards)
        for card, result in zip(cards, made, strict=True):
            successes[card] += result == declaring
        deals += 1
        first, second, *_ = sorted(successes.values(), reverse=True)
        if solver.work > BUDGET or (first - second >= _CLEAR_LEAD and not thorough):
            break
    return best_first(
        Rated(Move(view.me, "play", (card,)), won / deals, {"odds": _in_ten(won, deals)})
        for card, won in successes.items()
    )


def _distinct_cards(view: View, favourite: str) -> Cards:
    """The legal cards, without those that are worth the same as an earlier one."""
    deal = view.deal
    harmless = {*view.hand, *(card for trick in deal.finished for card in trick.cards)}
    legal = sorted(duty(deal, view.hand).cards, key=lambda card: height(card, deal.trump))
    by_run: dict[tuple[str, int], str] = {}
    for card in (favourite, *legal):
        suit = card[0]
        lower = ranks_of(suit, deal.trump)[: height(card, deal.trump)]
        by_run.setdefault((suit, sum(suit + rank not in harmless for rank in lower)), card)
    return tuple(by_run.values())
