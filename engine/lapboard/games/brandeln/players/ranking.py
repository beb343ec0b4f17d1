"""Moves weighed by sampling: deal the unseen cards in ways that fit, and solve each deal."""

from lapboard.errors import Param
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import Thinking
from lapboard.thinking import Rated, best_first

from ..rules.contracts import BETTEL, Contract
from ..rules.view import View
from . import heuristics
from .appraisal import bettel_risk, estimates, suits_by_worth
from .bidding import Prospect, facts, in_ten, judge, rank_calls
from .bitsets import bits_of
from .sampling import LikelyDeals
from .solver import Solver
from .trials import Trials
from .tuned.caution import RIVAL_MAKES, SLACK

BUDGET = 12_000
"""The work after which no further likely deal is begun."""

MOST_DEALS = 32
# A second look, at unlikely deals too, gets this much on top of what is left of the budget.
_CHECK_BUDGET = 5_000
_HOPELESS_TRICKS = 1.2
_HOPELESS_BETTEL = 1.6
_RIVAL_SUIT = 0.5


def rank(view: View, rng: Rng, in_full: bool = True) -> Thinking[list[Rated]]:
    """Unless `in_full`, only the best card or suit is listed: rating the others costs more."""
    deal = view.deal
    if deal.phase == "auction":
        contracts = hopeful_contracts(view)
        prospects = (yield from _prospects(view, rng, contracts)) if contracts else []
        return rank_calls(view, prospects, RIVAL_MAKES)
    if deal.turn is None or deal.contract is None:
        return [Rated(Move(view.me, "next"), 0)]
    return (yield from _rank_choices(view, deal.contract, rng, in_full))


def hopeful_contracts(view: View) -> list[Contract]:
    offers = heuristics.offers(view)
    hand = bits_of(view.hand)
    reach = max(estimates(hand).values()) + _HOPELESS_TRICKS
    contracts = [bid for bid in offers if bid.has_trumps and view.deal.target(bid) <= reach]
    if BETTEL in offers and bettel_risk(hand) <= _HOPELESS_BETTEL:
        contracts.append(BETTEL)
    return contracts


def _promising_suits(view: View) -> list[str]:
    hand = bits_of(view.hand)
    guesses = estimates(hand)
    best, second, *_ = suits_by_worth(hand)
    return [best, second] if guesses[second] >= guesses[best] - _RIVAL_SUIT else [best]


def _prospects(view: View, rng: Rng, contracts: list[Contract]) -> Thinking[list[Prospect]]:
    guesses = estimates(bits_of(view.hand))
    targets = {bid: view.deal.target(bid) for bid in contracts if bid.has_trumps}
    suits = _promising_suits(view) if targets else []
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


def _rank_choices(view: View, contract: Contract, rng: Rng, in_full: bool) -> Thinking[list[Rated]]:
    """By the share of likely deals that bring success. Among equals, the rules of thumb decide."""
    choices, verb = heuristics.choices(view), view.deal.phase
    if len(choices) == 1:
        return [Rated(Move(view.me, verb, choices), 0)]
    trials = Trials(view, contract, rng)
    best = yield from trials.likeliest(choices, MOST_DEALS, BUDGET)
    budget = max(trials.work, BUDGET) + _CHECK_BUDGET
    best = yield from trials.soundest(_led_by(best, choices), budget)
    deals = len(trials.drawn)
    # The second look may have overruled the likely deals.
    top_share = (yield from trials.successes(best)) / deals
    rated = []
    for choice in _led_by(best, choices) if in_full else [best]:
        won = yield from trials.successes(choice)
        known: dict[str, Param] = {"odds": in_ten(won, deals)}
        if verb == "trump":
            known = facts(view, Prospect(contract, choice, won, deals, won / deals))
        rated.append(Rated(Move(view.me, verb, (choice,)), min(won / deals, top_share), known))
    return best_first(rated)


def _led_by(first: str, choices: tuple[str, ...]) -> list[str]:
    return [first, *(choice for choice in choices if choice != first)]
