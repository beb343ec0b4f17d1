"""The box."""

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, join, span
from lapboard_ui.kit.i18n import N_, ngettext
from lapboard_ui.play.tabletop.box import Box, OptionText, RuleSet, Sticker, Unit

from .pieces import face

FACING = "coup-facing"
PASSED = "coup-passed"
WAITS = "coup-waits"


def _cover() -> Html:
    fan = span("fan", map(face, ("captain", "duke", "contessa")), aria_hidden=True)
    return join(picture("art:coup-palace", "skyline"), fan)


BOX = Box(
    title=N_("Coup"),
    tagline=N_("Bluff your way through the royal court, and catch the others at it."),
    seats=range(2, 7),
    from_age=9,
    emblem="art:coup-duke",
    cover=_cover,
    options={
        "duel": OptionText(N_("Fair duel"), N_("With two players, the starter has only one coin.")),
        "inquisitor": OptionText(
            N_("Inquisitor"),
            N_("Takes the Ambassador's place, and may look at another player's card."),
        ),
    },
    standard_line=N_("With the Ambassador."),
    rule_sets={
        "inquisitor": RuleSet(
            N_("Inquisitor"),
            N_("Look at a rival's card."),
            "art:coup-inquisitor",
            {"inquisitor": True},
        ),
    },
    preferences=(
        (
            WAITS,
            OptionText(
                N_("Wait for everybody"), N_("A claim passes only when everybody has answered.")
            ),
        ),
        (
            PASSED,
            OptionText(N_("Pass the tablet round"), N_("One panel for everybody, as on a phone.")),
        ),
        (
            FACING,
            OptionText(
                N_("Turn to face each player"), N_("For one panel that lies between the players.")
            ),
        ),
    ),
    units={"cards": Unit("icon:cards-fill", lambda n: ngettext("{n} card", "{n} cards", n))},
    rival_styles={
        "easy": N_("Mostly honest, and misses good chances."),
        "fair": N_("Bluffs a little, and is easy to fool."),
        "medium": N_("Sticks to a story, and counts the cards."),
        "strong": N_("Mixes truth and bluff. Hard to read."),
    },
    minutes=(0, 5),
    stickers={
        "detective": Sticker(N_("Sharp eyes"), N_("Catch a bluff."), "art:sticker-detective"),
        "mask": Sticker(
            N_("Straight face"), N_("Get three bluffs through in one game."), "art:sticker-mask"
        ),
        "honest-win": Sticker(
            N_("Honest heart"), N_("Win without a single bluff."), "art:sticker-honest-win"
        ),
    },
    usual_seats=3,
    winner_starts=True,
    puzzle_task=N_("Win by force, whatever cards your rival holds."),
)
