"""A sentence and pictures for each of the coach's moments."""

from lapboard.melds import card_of
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.play.tabletop.practice import Deed, Remark

from .. import pieces

_MOST_CARDS = 3
_SENTENCES = {
    "rainbow": (N_("{name} makes a rainbow!"), "emoji:rainbow"),
    "set": (N_("{name} collects jewels that match!"), "emoji:gem-stone"),
    "won-joker": (N_("{name} wins a unicorn from the table!"), "emoji:sparkles"),
    "laid-off": (N_("{name} spots a card that fits!"), "emoji:eyes"),
    "went-out": (N_("{name} gets rid of every card, and wins a round!"), "emoji:glowing-star"),
    "could-go-out": (N_("You could have won the round here: all but one card fit."), ""),
    "could-take-and-go-out": (N_("With the open card, you could have won the round here."), ""),
    "gave-the-win": (N_("This card lets the next player go out. Another one is safer."), ""),
    "threw-joker": (N_("A unicorn can be any card, so it is worth keeping."), ""),
}


def remark_on(deed: Deed) -> Remark:
    sentence, symbol = _SENTENCES[deed.reason]
    cards = str(deed.params.get("cards", "")).split()[:_MOST_CARDS]
    shown = bool(cards) and pieces.spread(map(pieces.face, map(card_of, cards)), "close")
    return Remark(_(sentence, name=deed.name), (shown, bool(symbol) and picture(symbol)))
