"""The pages that explain the rules, in pictures."""

from lapboard.games.coup.rules.pieces import CHARACTERS
from lapboard.games.coup.rules.variant import Variant
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.play.tabletop.box import RulePage

from .crib import ACTION_PICTURES, effect, powers
from .pieces import BACK, badge, claimed, face

_ARROW = picture("icon:arrow-fat-right-fill", "arrow")


def pages(variant: Variant) -> tuple[RulePage, ...]:
    shield = badge("shield", "icon:shield-check-fill")
    return (
        RulePage(
            _("Keep a card hidden"),
            _(
                "Everyone starts with two hidden cards and two coins. A lost card is turned "
                "face up. The last player with a hidden card wins."
            ),
            _shown(BACK, BACK, _ARROW, BACK, face("captain", lost=True)),
        ),
        RulePage(
            _("One action a turn"),
            _(
                "Income gives 1 coin, and Foreign Aid 2. A Coup costs 7 and makes a player lose "
                "a card. With 10 coins or more, you must launch one."
            ),
            _shown(
                span("in-hand", picture(icon, "deed"), effect(verb))
                for verb, icon in ACTION_PICTURES.items()
            ),
        ),
        RulePage(
            _("Five characters, three of each"),
            _(
                "The Duke takes 3 coins. For 3 coins, the Assassin makes a player lose a card. "
                "The Captain steals 2 coins. The Ambassador draws 2 cards and puts any 2 back."
            ),
            _shown(span("in-hand", face(card), powers(card)) for card in CHARACTERS),
        ),
        RulePage(
            _("Blocking"),
            _(
                "Any Duke blocks Foreign Aid. The target blocks a theft with a Captain or "
                "Ambassador, and an Assassin with a Contessa. The Assassin's coins stay spent."
            ),
            _shown(claimed("assassin"), _ARROW, claimed("contessa", shield)),
        ),
        RulePage(
            _("Bluff and challenge"),
            _(
                "You may claim any character, even one you don't have. But anyone may challenge "
                "you. If you don't show it, you lose a card and your claim fails."
            ),
            _shown(claimed("duke"), _ARROW, face("contessa", lost=True)),
        ),
        RulePage(
            _("If it was true"),
            _(
                "Show the character, and the challenger loses a card instead. Yours is shuffled "
                "into the Court, and you draw a new one."
            ),
            _shown(
                claimed("duke"),
                _ARROW,
                span("marked", face("duke"), badge("yes", "icon:check-bold")),
            ),
        ),
        RulePage(
            _("Beware of the Assassin"),
            _(
                "Losing a challenge against an assassination can cost both cards: one for the "
                "challenge, one for the Assassin. A caught Assassin gets the 3 coins back."
            ),
            _shown(face("assassin"), _ARROW, face("duke", lost=True), face("captain", lost=True)),
        ),
        RulePage(
            _("Around one tablet"),
            _(
                "Lay the tablet in the middle. Press and hold your own cards to look at them, "
                "while the others look away. Keep holding for a hint."
            ),
            _shown(
                span("marked", BACK, badge("look", "icon:eye-fill")),
                BACK,
                _ARROW,
                face("ambassador"),
                face("duke"),
            ),
        ),
    )


def _shown(*pieces: Child) -> Html:
    return div("figure", pieces)
