"""The box."""

from lapboard_ui.kit.html import Html, span
from lapboard_ui.kit.i18n import N_
from lapboard_ui.play.tabletop.box import Box, OptionText, RuleSet, Sticker

from .pieces import face

TWO_TAPS = "two-taps"


def _cover() -> Html:
    return span("baize-cover", map(face, ("DQ", "SK", "HA", "C7", "CJ")))


BOX = Box(
    title=N_("Brandeln"),
    tagline=N_("Promise to win tricks, then keep your word against the other three."),
    seats=range(4, 5),
    from_age=9,
    emblem="emoji:club-suit",
    cover=_cover,
    options={
        "deals": OptionText(N_("Deals in a game"), value_label=str),
        "single_award": OptionText(
            N_("Smaller wins"),
            N_("A declarer who succeeds scores the points once, and the others lose nothing."),
        ),
    },
    standard_line=N_("Four deals, so that everybody deals once."),
    rule_sets={
        "long": RuleSet(
            N_("A long evening"), N_("Twelve deals."), "emoji:crescent-moon", {"deals": 12}
        ),
        "gentle": RuleSet(
            N_("Gentle"), N_("Defenders never lose points."), "emoji:dove", {"single_award": True}
        ),
    },
    preferences=(
        (
            TWO_TAPS,
            OptionText(N_("Two taps for a card"), N_("Also alone: tap the card, then the table.")),
        ),
        ("four-colours", OptionText(N_("Four-colour cards"), N_("Green clubs and blue diamonds."))),
    ),
    minutes=(20, 0),
    stickers={
        "wall": Sticker(
            N_("Stout defence"), N_("Take the trick that defeats a contract."), "art:sticker-wall"
        ),
        "bettel": Sticker(N_("Empty hands"), N_("Make a Bettel."), "art:sticker-bettel"),
        "mord": Sticker(N_("All seven"), N_("Make a Mord."), "art:sticker-mord"),
    },
    puzzle_task=N_("All cards are open. Make the contract, or defeat it."),
    usual_seats=4,
    rival_styles={
        "easy": N_("Bids low, and forgets to draw trumps."),
        "fair": N_("Plays sensibly, but misjudges some hands."),
        "medium": N_("Counts the cards and looks ahead."),
        "strong": N_("Weighs the odds, and bids boldly when behind."),
    },
)
