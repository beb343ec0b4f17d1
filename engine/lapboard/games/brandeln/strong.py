"""Choosing by sampling: deal the unseen cards in ways that fit, and solve each deal."""

from collections.abc import Mapping
from math import exp
from typing import NamedTuple

from lapboard.games.brandeln import thumb
from lapboard.games.brandeln.appraisal import bettel_risk, estimates
from lapboard.games.brandeln.bitsets import bits_of
from lapboard.games.brandeln.cards import Cards, height, ranks_of
from lapboard.games.brandeln.contracts import BETTEL, Contract, stakes
from lapboard.games.brandeln.sampling import LikelyDeals
from lapboard.games.brandeln.solver import Solver
from lapboard.games.brandeln.state import Call, View
from lapboard.games.brandeln.tricks import duty
from lapboard.rng import Rng
from lapboard.thinking import Thinking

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


class CardOdds(NamedTuple):
    """In how many of the solved deals each card brought the seat's side success."""

    successes: Mapping[str, int]
    deals: int


def choose_call(view: View, rng: Rng) -> Thinking[tuple[Call, Prospect | None]]:
    """The call that is worth most, and the best prospect, if any was worth solving."""
    offers = thumb.offers(view)
    hand = bits_of(view.hand)
    reach = max(estimates(hand).values()) + _HOPELESS_TRICKS
    contracts = [bid for bid in offers if bid.has_trumps and view.deal.target(bid) <= reach]
    if BETTEL in offers and bettel_risk(hand) <= _HOPELESS_BETTEL:
        contracts.append(BETTEL)
    if not contracts:
        return Call(view.me, "pass"), None
    return best_call(view, (yield from _prospects(view, rng, contracts)), PASS_COST)


def best_call(view: View, prospects: list[Prospect], pass_cost: float) -> tuple[Call, Prospect]:
    def worth(prospect: Prospect) -> float:
        gain, loss = stakes(prospect.contract, view.single_award)
        return prospect.chance * gain - (1 - prospect.chance) * loss

    best = max(prospects, key=worth)
    standing = view.deal.contract
    pass_worth = -pass_cost * standing.points if standing and not view.single_award else 0
    if worth(best) > pass_worth:
        return thumb.offers(view)[best.contract], best
    return Call(view.me, "pass"), best


def choose_trump(view: View, rng: Rng) -> Thinking[Prospect]:
    assert view.deal.contract is not None
    prospects = yield from _prospects(view, rng, [view.deal.contract])
    return max(prospects, key=lambda prospect: prospect.chance)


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


def choose_card(
    view: View, rng: Rng, stop_when_clear: bool = True
) -> Thinking[tuple[str, CardOdds]]:
    """The card that succeeds most often. Among equals, the rules of thumb decide."""
    favourite = thumb.sound_card(view)
    cards = _distinct_cards(view, favourite)
    successes = dict.fromkeys(cards, 0)
    deals = 0
    if len(cards) == 1:
        return favourite, CardOdds(successes, deals)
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
        if solver.work > BUDGET or (stop_when_clear and first - second >= _CLEAR_LEAD):
            break
    return max(cards, key=successes.__getitem__), CardOdds(successes, deals)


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
