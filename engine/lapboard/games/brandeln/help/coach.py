"""Calls and cards, judged in the deals that the seat could think possible."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import sqrt

from lapboard.errors import Param
from lapboard.help.coach import Coach, Decision, Finding
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.seats import leaders, without
from lapboard.slices import Thinking

from ..players import heuristics, ranking
from ..players.appraisal import best_estimate, best_suit, bettel_risk
from ..players.bidding import in_ten
from ..players.bitsets import bits_of
from ..players.sampling import PossibleDeals
from ..players.trials import Trials
from ..rules.contracts import BETTEL, MORD, Contract
from ..rules.pieces import beats, of_suit
from ..rules.state import Call
from ..rules.view import View

# Where no other choice saves one of the first deals, no more are tried.
_FIRST_DEALS = 14
_DEALS = 64
_CALL_DEALS = 32
# A better choice must gain this share of the deals, and this many standard errors.
_GAIN = 0.15
_SURE = 3.0
# And this share of deals that are drawn without regard to the auction.
_EVEN_GAIN = 0.08
# A hand is sound for a contract that asks at most so many tricks more than it is good for.
_SOUND_TRICKS = 0.5
_SOUND_BETTEL = 1.0
_RASH_ODDS = 1
_SAFE_ODDS = 9


class BrandelnCoach(Coach[View]):
    def praise(self, decision: Decision[View]) -> Finding | None:
        if decision.move.verb in ("bid", "hold"):
            return _kept_promise(decision)
        return _good_card(decision) if decision.move.verb == "play" else None

    def slip(self, decision: Decision[View], rng: Rng) -> Thinking[Finding | None]:
        view, move, contract = decision.view, decision.move, decision.after.deal.contract
        if move.verb == "pass":
            return (yield from _timid_pass(view, rng))
        if contract is None or move.verb == "next":
            return None
        if move.verb in ("bid", "hold"):
            return (yield from _rash_bid(view, contract, rng))
        return (yield from _worse_choice(view, move, contract, rng))

    def is_worth_searching(self, decision: Decision[View]) -> bool:
        """Nobody is told that they should have failed. A bid that was overcalled did no harm."""
        if decision.move.verb in ("pass", "next"):
            return True
        outcome = decision.until("made", "failed")[-1]
        if outcome.kind not in ("made", "failed"):
            return True
        is_declarer = outcome.seat == decision.move.seat
        if decision.move.verb in ("bid", "hold"):
            return is_declarer and outcome.kind == "failed"
        return is_declarer == (outcome.kind == "failed")

    def feats(self, decisions: Sequence[Decision[View]]) -> Iterator[str]:
        for decision in decisions:
            view = decision.view
            if decision.move.verb != "play":
                continue
            if _breaks_the_contract(decision):
                yield "wall"
            contract = view.deal.contract if view.deal.bidder == view.me else None
            is_made = any(event.kind == "made" for event in decision.sequel())
            if contract and contract in (BETTEL, MORD) and is_made:
                yield contract.name


def _is_sound(view: View, contract: Contract) -> bool:
    hand = bits_of(view.hand)
    if contract.has_trumps:
        return view.deal.target(contract) - best_estimate(hand) <= _SOUND_TRICKS
    return bettel_risk(hand) <= _SOUND_BETTEL


def _sure_calls(view: View) -> list[Call]:
    return heuristics.calls_within(view, best_estimate(bits_of(view.hand)) - _SOUND_TRICKS)


def _kept_promise(decision: Decision[View]) -> Finding | None:
    view, contract = decision.view, decision.after.deal.contract
    if contract is None or not _is_sound(view, contract):
        return None
    if any(call.contract and call.contract.tricks > contract.tricks for call in _sure_calls(view)):
        return None
    for event in decision.sequel():
        if (event.kind, event.seat, event.detail) == ("made", view.me, contract.name):
            return Finding("good-bid", 10 + contract.points, {"contract": contract.name})
    return None


def _good_card(decision: Decision[View]) -> Finding | None:
    view, [card] = decision.view, decision.move.args
    if not _takes_the_trick(decision):
        return None
    events = decision.until("trick")
    if not _choice_mattered(view, [other for other in events[-1].cards if other != card]):
        return None
    if _breaks_the_contract(decision):
        return Finding("broke-contract", 9, {"card": card}, proof=len(events))
    # Anybody would lead a card that can't be beaten.
    is_a_reply = bool(view.deal.trick.cards)
    return Finding("took-trick", 2, {"card": card}, proof=len(events)) if is_a_reply else None


def _choice_mattered(view: View, others_cards: Sequence[str]) -> bool:
    """Whether there was a lead to choose, or a legal card that would have lost this trick."""
    choices, deal = heuristics.choices(view), view.deal
    if len(choices) == 1 or not deal.trick.cards:
        return len(choices) > 1
    led = deal.trick.cards[0][0]
    to_beat = [card for card in others_cards if card[0] in (led, deal.trump)]
    return any(not beats(choice, card, deal.trump) for choice in choices for card in to_beat)


def _takes_the_trick(decision: Decision[View]) -> bool:
    last = decision.until("trick")[-1]
    is_taken = last.kind == "trick" and last.seat == decision.move.seat
    return is_taken and not decision.view.deal.is_bettel


def _breaks_the_contract(decision: Decision[View]) -> bool:
    kinds = [event.kind for event in decision.sequel()]
    is_last = kinds.count("trick") == 1 and kinds[-1] == "failed"
    return is_last and decision.view.me != decision.view.deal.bidder and _takes_the_trick(decision)


def _rash_bid(view: View, contract: Contract, rng: Rng) -> Thinking[Finding | None]:
    # Behind in the last deal, a long shot may be the only way to win the game.
    must_gamble = view.deal_number == view.variant.deals and view.me not in leaders(view.scores)
    if must_gamble or _is_sound(view, contract):
        return None
    odds = yield from _odds_of(view, contract, rng)
    if odds > _RASH_ODDS:
        return None
    best, *_others = yield from ranking.rank(view, rng)
    if best.move.verb != "pass" and best.facts["contract"] == contract.name:
        return None
    return Finding("rash-bid", 1.5, {"contract": contract.name, "odds": odds}, (best.move,))


def _timid_pass(view: View, rng: Rng) -> Thinking[Finding | None]:
    if not heuristics.sound_calls(view):
        return None
    best, *_others = yield from ranking.rank(view, rng)
    offered = {bid.name: bid for bid in heuristics.offers(view)}
    contract = offered.get(str(best.facts.get("contract")))
    if contract is None or (yield from _odds_of(view, contract, rng)) < _SAFE_ODDS:
        return None
    return Finding("timid-pass", 0.8, {"contract": contract.name}, (best.move,))


def _odds_of(view: View, contract: Contract, rng: Rng) -> Thinking[int]:
    trials = Trials(view, contract, rng)
    for _ in range(_CALL_DEALS):
        yield from trials.draw()
    return in_ten((yield from trials.successes(best_suit(bits_of(view.hand)))), _CALL_DEALS)


def _worse_choice(view: View, move: Move, contract: Contract, rng: Rng) -> Thinking[Finding | None]:
    """Of a card, or of trumps. Every choice is tried in the same deals."""
    [played], choices = move.args, heuristics.choices(view)
    if len(choices) == 1:
        return None
    trials = Trials(view, contract, rng)
    saves: Counter[str] = Counter()
    for number in range(_DEALS):
        if number == _FIRST_DEALS and not saves.total():
            return None
        hands = yield from trials.draw()
        if not (yield from trials.succeeds(hands, played)):
            for choice in choices:
                saves[choice] += yield from trials.succeeds(hands, choice)
    won = yield from trials.successes(played)
    rivals = {}
    for choice, saved in saves.items():
        if saved >= _GAIN * _DEALS:
            rivals[choice] = yield from trials.successes(choice)
    best = max(rivals, key=rivals.__getitem__, default=played)
    gain = rivals.get(best, won) - won
    differences = 2 * saves[best] - gain
    if gain < _GAIN * _DEALS or gain < _SURE * sqrt(differences):
        return None
    if (yield from _rests_on_the_auction(view, trials, played, best, rng)):
        return None
    better = (move._replace(args=(best,)),)
    params: dict[str, Param] = {"played": played, "better": best}
    if (yield from _is_certain(view, trials, best, rng)):
        line = " ".join((best, *without(view.hand, best)))
        return Finding("could-make-it", 2, params | {"line": line}, better)
    if trumps := of_suit(heuristics.Count(view).unseen, view.deal.trump):
        params["trumps_out"] = " ".join(trumps)
    params |= {"odds": in_ten(won, _DEALS), "better_odds": in_ten(won + gain, _DEALS)}
    reason = "better-card" if move.verb == "play" else "better-trump"
    return Finding(reason, gain / _DEALS, params, better)


def _rests_on_the_auction(
    view: View, trials: Trials, played: str, better: str, rng: Rng
) -> Thinking[bool]:
    """People bid as they please, so the choice must also gain in fresh deals, drawn evenly."""
    possible, gain = PossibleDeals(view), 0
    for _ in range(_DEALS):
        hands = possible.draw(rng)
        gain += yield from trials.succeeds(hands, better)
        gain -= yield from trials.succeeds(hands, played)
    return gain < _EVEN_GAIN * _DEALS


def _is_certain(view: View, trials: Trials, card: str, rng: Rng) -> Thinking[bool]:
    """Only at the declarer's last choice. Before that, a later one might have to be guessed."""
    if view.deal.phase != "play" or view.me != view.deal.bidder or len(view.hand) > 2:
        return False
    for hands in PossibleDeals(view).each(rng):
        if not (yield from trials.succeeds(hands, card)):
            return False
    return True
