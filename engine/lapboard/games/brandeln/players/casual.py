"""Easy and fair. Each move has a reason, but they misjudge hands and overlook things."""

from lapboard.rng import Rng

from ..rules.state import Call
from ..rules.tricks import duty
from ..rules.view import View
from . import heuristics
from .appraisal import best_estimate
from .bitsets import bits_of

# By how many tricks, either way, each may misjudge a hand.
_EASY_MISJUDGES = 1.2
_FAIR_MISJUDGES = 1.0
# Both are more often too timid than too bold.
_EASY_TIMIDITY = 0.4
_FAIR_TIMIDITY = 0.2
_EASY_OVERLOOKS_PARTNER = 0.5
_FAIR_FORGETS_TRICK = 0.5


def easy_call(view: View, rng: Rng) -> Call:
    """Bids once, and no higher than it has to: it overlooks that a jump pays more."""
    within = heuristics.calls_within(view, _guess(view, rng, _EASY_MISJUDGES) - _EASY_TIMIDITY)
    has_bid = any(call.seat == view.me for call in view.deal.calls)
    return within[0] if within and not has_bid else Call(view.me, "pass")


def easy_card(view: View, rng: Rng) -> str:
    """Never thinks of drawing trumps, and may miss that a fellow defender has the trick."""
    deal = view.deal
    cards = duty(deal, view.hand).cards
    if deal.is_bettel:
        return heuristics.plain_card(view)
    if not deal.trick.cards:
        plain = tuple(card for card in cards if card[0] != deal.trump)
        return heuristics.highest(plain or cards, deal.trump)
    if rng.chance(_EASY_OVERLOOKS_PARTNER):
        return heuristics.lowest(heuristics.winning(view, cards) or cards, deal.trump)
    return heuristics.plain_card(view)


def fair_call(view: View, rng: Rng) -> Call:
    return heuristics.call_up_to(view, _guess(view, rng, _FAIR_MISJUDGES) - _FAIR_TIMIDITY)


def fair_card(view: View, rng: Rng) -> str:
    """The rules of thumb, applied to the last trick and whichever others it remembers."""
    finished = view.deal.finished
    recalled = [trick for trick in finished[:-1] if not rng.chance(_FAIR_FORGETS_TRICK)]
    deal = view.deal._replace(finished=(*recalled, *finished[-1:]))
    return heuristics.sound_card(view._replace(deal=deal))


def _guess(view: View, rng: Rng, error: float) -> float:
    return best_estimate(bits_of(view.hand)) + (2 * rng.fraction() - 1) * error
