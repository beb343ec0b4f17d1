"""A sentence for each of the coach's moments."""

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.play.tabletop.practice import Deed, Remark

from ..pieces import COIN, card_name, medallion

_SENTENCES = {
    "called-bluff": (
        N_("{name} calls a bluff, and is right."),
        "emoji:magnifying-glass-tilted-left",
    ),
    "bluffed": (
        N_("{name} claims “{card}” without the card, and is believed."),
        "emoji:performing-arts",
    ),
    "told-truth": (N_("{name} tells the truth, and the doubter pays for it."), "emoji:bullseye"),
    "blocked": (N_("{name} blocks at the right moment."), "emoji:shield"),
    "launched-coup": (N_("{name} saves up for a Coup."), "emoji:crossed-swords"),
    "used-card": (N_("{name} needs no bluff to claim “{card}”."), "emoji:sparkles"),
    # Only albums hold this one.
    "safe-coins": (N_("{name} reaches for coins without risking a card."), "emoji:sparkles"),
    "could-win": (N_("You could have won here: nobody can stop a Coup."), ""),
    "could-assassinate": (
        N_("Your Assassin would have won here: count the Contessas that you could see."),
        "",
    ),
    "could-force": (N_("Another move wins by force, whatever cards your rival holds."), ""),
    "hid-the-proof": (N_("You had “{card}”. Show it, and the doubter loses a card instead."), ""),
    "missed-block": (N_("You had “{card}”, so you could have blocked this safely."), ""),
    "open-lie": (N_("All three “{card}” cards lay face up, so anyone could see the bluff."), ""),
    "missed-bluff": (N_("From the cards that you had seen, “{card}” had to be a bluff."), ""),
    "doubted-truth": (N_("You had been shown this very card, so the claim was true."), ""),
    "no-way-out": (N_("After this there was no way out. Another move keeps a chance."), ""),
}


def remark_on(deed: Deed) -> Remark:
    sentence, symbol = _SENTENCES[deed.reason]
    card = str(deed.params.get("card", ""))
    text = _(sentence, name=deed.name, card=card and card_name(card))
    if symbol:
        return Remark(text, (medallion(card) if card else COIN, picture(symbol)))
    return Remark(text, [medallion(it) for it in str(deed.params.get("cards", card)).split()])
