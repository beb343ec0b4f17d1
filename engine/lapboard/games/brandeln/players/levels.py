"""The computer players: four levels, and a beginner who plays as the lesson teaches."""

from collections.abc import Callable, Mapping

from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import Thinking
from lapboard.thinking import Player, best_of, in_one_slice

from ..rules.auction import move_of
from ..rules.state import Call
from ..rules.view import View
from . import casual, heuristics, ranking
from .appraisal import best_suit
from .bitsets import bits_of
from .trials import Trials

MEDIUM_BUDGET = 8_000
"""The work after which medium begins no further deal."""


def quick_player(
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
    return heuristics.longest_suit(view.hand)


def _best_suit(view: View) -> str:
    return best_suit(bits_of(view.hand))


def _beginner_call(view: View, rng: Rng) -> Call:
    """Count the longest suit and the other aces, and one fewer without that suit's jack."""
    trump = _longest_suit(view)
    winners = sum(card[0] == trump or card[1] == "A" for card in view.hand)
    return heuristics.call_up_to(view, winners - (trump + "J" not in view.hand))


def _medium(view: View, rng: Rng) -> Thinking[Move | None]:
    """The rules of thumb propose, and a short search overrules what is plainly wrong."""
    yield
    deal = view.deal
    if deal.phase == "auction":
        return move_of((yield from _medium_call(view, rng)))
    if deal.turn is None or deal.contract is None:
        return Move(view.me, "next")
    choices = heuristics.choices(view)
    if len(choices) == 1:
        return Move(view.me, deal.phase, choices)
    choice = yield from Trials(view, deal.contract, rng).soundest(choices, MEDIUM_BUDGET)
    return Move(view.me, deal.phase, (choice,))


def _medium_call(view: View, rng: Rng) -> Thinking[Call]:
    for call in reversed(heuristics.sound_calls(view)):
        assert call.contract is not None
        if (yield from Trials(view, call.contract, rng).has_a_chance(_best_suit(view))):
            return call
    return Call(view.me, "pass")


PLAYERS: Mapping[str, Player[View]] = {
    "easy": quick_player(casual.easy_call, _longest_suit, casual.easy_card),
    "fair": quick_player(casual.fair_call, _best_suit, casual.fair_card),
    "medium": _medium,
    "strong": best_of(lambda view, rng: ranking.rank(view, rng, in_full=False)),
    "beginner": quick_player(
        _beginner_call, _longest_suit, lambda view, _: heuristics.plain_card(view)
    ),
}
