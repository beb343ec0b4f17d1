"""Why a move is refused, and why a hinted one is good."""

from lapboard.melds import JOKER
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.play.secrets.sight import Public

_REFUSALS_FOR_ANY_HAND = {
    "draw-first": N_("Take a card first."),
    "already-drawn": N_("You have taken your card. Now lay down or discard."),
    "discard-empty": N_("This pile is empty. Take from the other one."),
    "stock-empty": N_("This pile is empty. Take from the other one."),
    "round-over": N_("This round is over."),
}
_REFUSALS = {
    "keep-a-card": N_("Keep one card to discard at the end."),
    "not-opened": N_("First lay down three cards of your own."),
    "meld-too-short": N_("Pick three cards that belong together."),
    "set-repeats-colour": N_("In a set, every card has a different colour."),
    "run-has-gap": N_("A run counts up with no gap, like 1, 2, 3."),
    "mixed-meld": N_("They need one colour, or one number."),
    "meld-full": N_("This one is full."),
    "run-needs-colour": N_("A run needs one colour."),
    "run-needs-neighbour": N_("A run counts up with no gap, like 1, 2, 3."),
    "set-needs-number": N_("A set needs one number."),
}
HINTS = {
    "draw-stock": N_("The open card doesn't help you. Try the stock."),
    "take-to-lay": N_("Take the open card: you can lay it down at once."),
    "take-to-keep": N_("Take the open card: it goes well with yours."),
    "take-to-go-out": N_("Take a card. Then you can get rid of them all!"),
    "lay-meld": N_("These cards belong together. Lay them down."),
    "lay-off": N_("This card fits on the table."),
    "swap-joker": N_("Swap this card for the joker. A joker fits anywhere."),
    "discard-loner": N_("Discard this card. It fits your others least."),
    "discard-least-useful": N_("Discard this card. The others will help you more."),
    "discard-safe": N_("Discard this card. The next player could win with another."),
    "discard-for-partner": N_("Discard this card. Your partner can win with it!"),
    "discard-to-win": N_("Discard your last card and win a star!"),
    "knock-to-lay": N_("Knock: you could lay the open card down."),
    "knock-to-collect": N_("Knock: more cards give you more ways to go out."),
    "hold-back": N_("Discard this card. Hold the rest back, so that nobody can add to them."),
    "wait-for-points": N_("Discard this card. The last star now would probably lose on points."),
    "choose-star": N_("Choose any star you like."),
    "next-round": N_("Ready for the next round?"),
}


def explain_refusal(code: str) -> str | None:
    if code in _REFUSALS_FOR_ANY_HAND:
        return Public(_(_REFUSALS_FOR_ANY_HAND[code]))
    return _(_REFUSALS[code]) if code in _REFUSALS else None


def why_keep(card: str) -> str:
    if card == JOKER:
        return _("Your unicorn can be any card. Do you want to keep it?")
    return _("This card fits. You can lay it down. Do you want to keep it?")
