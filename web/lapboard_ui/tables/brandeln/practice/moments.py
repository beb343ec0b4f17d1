"""A sentence for each of the coach's moments."""

from lapboard.games.brandeln.rules.contracts import CONTRACTS
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import span
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.play.tabletop.practice import Deed, Remark

from ..pieces import card_name, face, suit_name
from ..words import contract_name

_SENTENCES = {
    "good-bid": N_("{name} bids {contract}, and makes it."),
    "broke-contract": N_("{name} takes the trick that defeats the contract."),
    "took-trick": N_("{name} finds the card that takes the trick."),
    # Only albums hold this one.
    "wise-pass": N_("{name} takes no risk, and passes."),
    "rash-bid": N_(
        "{contract} is too high. With all cards open, this hand makes it in {odds} of 10 deals."
    ),
    "timid-pass": N_("This hand makes {contract} nearly every time, so it is worth a bid."),
    "could-make-it": N_("{better}: this card makes the contract, however the others lie."),
    "better-card": N_(
        "With all cards open, {better} works in {better_odds} of 10 such deals, {played} in {odds}."
    ),
    "better-trump": N_(
        "With all cards open, {better} as trumps work in {better_odds} of 10 deals, "
        "{played} in {odds}."
    ),
}
_SYMBOLS = {"good-bid": "emoji:bullseye", "wise-pass": "emoji:owl"}


def remark_on(deed: Deed) -> Remark:
    params = dict(deed.params)
    if "contract" in params:
        params["contract"] = contract_name(CONTRACTS[str(params["contract"])])
    named = suit_name if deed.reason == "better-trump" else card_name
    params |= {key: named(str(params[key])) for key in ("played", "better") if key in params}
    text = _(_SENTENCES[deed.reason], **params | {"name": deed.name})
    if "trumps_out" in params:
        text += " " + _("These trumps were still out:")
    cards = next((str(params[key]) for key in ("card", "line", "trumps_out") if key in params), "")
    symbol = _SYMBOLS.get(deed.reason)
    shown = bool(cards) and span("shown-cards", map(face, cards.split()))
    return Remark(text, (shown, symbol and picture(symbol)))
