"""What a table points out to a player who has asked for full help."""

from lapboard.thinking import Hint

from ..players import heuristics
from ..players.appraisal import best_estimate, best_suit, bettel_risk
from ..players.bitsets import bits_of
from ..rules.contracts import Contract
from ..rules.pieces import Cards
from ..rules.tricks import duty
from ..rules.view import View

_RASH_TRICKS = 1.5
_RASH_BETTEL = 3.0


def worth_a_look(view: View, hint: Hint | None = None) -> Cards:
    """Before play, the best suit and the aces. Then the cards that would take a trick worth it.

    With a `hint`, only as far as they agree with it.
    """
    deal = view.deal
    if deal.turn != view.seat:
        return ()
    if deal.phase != "play":
        suit = best_suit(bits_of(view.hand)) if hint is None else _advised_trumps(hint)
        return tuple(card for card in view.hand if suit and (card[0] == suit or card[1] == "A"))
    if deal.is_bettel or not deal.trick.cards or heuristics.team_is_winning(view):
        return ()
    winning = heuristics.winning(view, duty(deal, view.hand).cards)
    return winning if hint is None or hint.move.args[0] in winning else ()


def is_rash(view: View, contract: Contract) -> bool:
    """Whether a bid promises far more than the hand can be expected to keep."""
    hand = bits_of(view.hand)
    if contract.has_trumps:
        return view.deal.target(contract) - best_estimate(hand) > _RASH_TRICKS
    return bettel_risk(hand) > _RASH_BETTEL


def _advised_trumps(hint: Hint) -> str:
    """Empty for a pass or a Bettel."""
    return str(hint.params["suit"]) if hint.reason == "good-contract" else ""
