"""The computer players: three levels, and a beginner who plays as the lesson teaches."""

from collections.abc import Callable, Mapping

from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Player, best_of, in_one_slice

from ..rules.auction import move_of
from ..rules.pieces import SUITS, height, of_suit
from ..rules.state import Call
from ..rules.tricks import duty
from ..rules.view import View
from . import heuristics, ranking
from .appraisal import best_estimate, best_suit
from .bitsets import bits_of

# Easy misjudges its hand by up to this many tricks either way, and often plays absent-mindedly.
_EASY_MISJUDGES = 1.0
_EASY_CAUTION = 0.3
_EASY_DAYDREAMS = 0.5


def _quick_player(
    call: Callable[[View, Rng], Call],
    trump: Callable[[View], str],
    card: Callable[[View, Rng], str],
) -> Player[View]:
    def choose(view: View, rng: Rng) -> Move | None:
        match view.deal.phase:
            case "auction":
                return move_of(call(view, rng))
            case "trump":
                return Move(view.me, "trump", (trump(view),))
            case "play":
                return Move(view.me, "play", (card(view, rng),))
        return Move(view.me, "next")

    return in_one_slice(choose)


def _longest_suit(view: View) -> str:
    def strength(suit: str) -> tuple[int, int]:
        cards = of_suit(view.hand, suit)
        return len(cards), sum(height(card, suit) for card in cards)

    return max(SUITS, key=strength)


def _beginner_call(view: View, rng: Rng) -> Call:
    """Count the longest suit and the other aces, and one fewer without that suit's jack."""
    trump = _longest_suit(view)
    winners = sum(card[0] == trump or card[1] == "A" for card in view.hand)
    return heuristics.call_up_to(view, winners - (trump + "J" not in view.hand))


def _beginner_card(view: View, rng: Rng) -> str:
    """Lead high, win cheaply, leave a fellow defender's trick alone, and otherwise play low."""
    deal = view.deal
    cards = duty(deal, view.hand).cards
    if deal.is_bettel:
        can_win = not deal.trick.cards or heuristics.winning(view, cards)
        return heuristics.lowest(cards, None) if can_win else heuristics.highest(cards, None)
    if not deal.trick.cards:
        plain = tuple(card for card in cards if card[0] != deal.trump)
        return heuristics.highest(cards if view.seat == deal.bidder else plain or cards, deal.trump)
    winners = () if heuristics.team_is_winning(view) else heuristics.winning(view, cards)
    return heuristics.lowest(winners or cards, deal.trump)


def _easy_call(view: View, rng: Rng) -> Call:
    error = (2 * rng.fraction() - 1) * _EASY_MISJUDGES
    return heuristics.call_up_to(view, best_estimate(bits_of(view.hand)) + error - _EASY_CAUTION)


def _easy_card(view: View, rng: Rng) -> str:
    """A slip is the lowest card of some suit, so it never throws a high card away."""
    if not rng.chance(_EASY_DAYDREAMS):
        return _beginner_card(view, rng)
    cards = duty(view.deal, view.hand).cards
    return heuristics.lowest(of_suit(cards, rng.choice(cards)[0]), view.deal.trump)


PLAYERS: Mapping[str, Player[View]] = {
    "easy": _quick_player(_easy_call, _longest_suit, _easy_card),
    "fair": _quick_player(_beginner_call, _longest_suit, _beginner_card),
    "medium": _quick_player(
        lambda view, _: heuristics.sound_call(view),
        lambda view: best_suit(bits_of(view.hand)),
        lambda view, _: heuristics.sound_card(view),
    ),
    "strong": best_of(ranking.rank),
    "beginner": _quick_player(_beginner_call, _longest_suit, _beginner_card),
}
