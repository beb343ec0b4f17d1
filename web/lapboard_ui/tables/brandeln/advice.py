"""Why a card can't be played, and why a hinted move is good."""

from lapboard.errors import Refusal
from lapboard.games.brandeln.rules.contracts import BETTEL
from lapboard.games.brandeln.rules.view import View
from lapboard.thinking import Hint
from lapboard_ui.kit.i18n import N_, _, ngettext

from .pieces import suit_name

_REFUSALS = {
    "follow-suit": N_("{suit} are led. You must follow suit."),
    "must-trump": N_("If you can't follow suit, you must play a trump."),
    "must-go-higher": N_("In a Bettel you must go higher if you can."),
}
_BEFORE_PLAY = {
    "auction": N_("The auction comes first."),
    "trump": N_("Trumps must be chosen first."),
}
_LONG_ODDS = range(1, 5)
_MOTIVES = {
    "only-card": N_("This is the only card you may play."),
    "stay-under": N_("This card gives you the best chance to win no trick."),
    "set-trap": N_("This card helps to force a trick on the declarer."),
    "draw-trumps": N_("Lead a trump, to draw the defenders' trumps."),
    "force-trump": N_("This card may cost the other side a trump."),
    "top-card": N_("The other side has nothing higher in this suit."),
    "probe-suit": N_("Lead this card, and keep the others for later."),
    "try-for-trick": N_("This card beats the others so far."),
    "take-trick": N_("This card wins the trick."),
    "team-has-it": N_("A fellow defender has this trick already."),
    "hold-back": N_("Save your better card for later."),
    "cannot-win": N_("You can't beat that, so play a card you can spare."),
}


def explain_refusal(refusal: Refusal) -> str | None:
    if refusal.code in _REFUSALS:
        suit = str(refusal.params.get("suit", ""))
        return _(_REFUSALS[refusal.code], suit=suit and suit_name(suit))
    text = _BEFORE_PLAY.get(str(refusal.params.get("phase")))
    return text and _(text)


def explain_hint(hint: Hint | None, view: View) -> str:
    if hint is None:
        return _("Look at the result, then deal again.")
    odds = hint.params.get("odds")
    if hint.reason == "weak-hand" or (hint.reason == "risky-contract" and not odds):
        return _("Pass: this hand is too weak for the bids that are left.")
    if hint.reason == "good-contract" and hint.move.verb != "trump" and odds in _LONG_ODDS:
        return _("A risk, but passing looks worse. {odds}", odds=_contract_odds(hint))
    if hint.reason == "good-contract":
        return _contract_odds(hint) if odds else _("This is your best chance.")
    if hint.reason == "risky-contract":
        return _("Better pass. {odds}", odds=_contract_odds(hint))
    motive = _(_MOTIVES[hint.reason])
    if not odds:
        return motive
    if view.seat == view.deal.declarer:
        return _("{why} You succeed in {odds} of 10 deals like this.", why=motive, odds=odds)
    return _("{why} The defenders win {odds} of 10 deals like this.", why=motive, odds=odds)


def _contract_odds(hint: Hint) -> str:
    params = hint.params
    if params["contract"] == BETTEL.name:
        return _("A Bettel works in {odds} of 10 deals like this.", odds=params["odds"])
    return ngettext(
        "{suit} make {n} trick in {odds} of 10 deals like this.",
        "{suit} make {n} tricks in {odds} of 10 deals like this.",
        int(params["tricks"]),
        suit=suit_name(str(params["suit"])),
        odds=params["odds"],
    )
