"""The pages that explain the rules, in pictures."""

from lapboard.games.coup.rules.variant import Variant
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.play.tabletop.box import RulePage

from .crib import ACTION_PICTURES, effect, powers
from .pieces import BACK, COIN, badge, claimed, face

_ARROW = picture("icon:arrow-fat-right-fill", "arrow")


def pages(variant: Variant) -> tuple[RulePage, ...]:
    return (
        RulePage(
            _("Keep a card hidden"),
            _(
                "Everyone starts with two hidden cards and two coins. A lost card is turned "
                "face up. The last player with a hidden card wins."
            ),
            _shown(BACK, BACK, _ARROW, BACK, face("captain", lost=True)),
        ),
        *([_duel()] if variant.duel else []),
        RulePage(
            _("One action a turn"),
            _(
                "Income gives 1 coin, and Foreign Aid 2. A Coup costs 7 and makes a player lose "
                "a card. With 10 coins or more, you must launch one."
            ),
            _shown(
                span("in-hand", picture(icon, "deed"), effect(verb, variant))
                for verb, icon in ACTION_PICTURES.items()
            ),
        ),
        _characters(variant),
        *([_examining()] if variant.inquisitor else []),
        _blocking(variant),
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
                "Lay the tablet in the middle. Hold your cards to peek, and shield them with your "
                "other hand. Keep holding for a hint. If nobody answers a claim, it passes."
            ),
            _shown(
                span("marked", BACK, badge("look", "icon:eye-fill")),
                BACK,
                _ARROW,
                face("inquisitor" if variant.inquisitor else "ambassador"),
                face("duke"),
            ),
        ),
    )


def _duel() -> RulePage:
    return RulePage(
        _("Fair duel"),
        _("With two players, the starter has only one coin."),
        _shown(BACK, BACK, span("takings", COIN)),
    )


def _characters(variant: Variant) -> RulePage:
    if variant.inquisitor:
        text = _(
            "The Duke takes 3 coins. For 3 coins, the Assassin makes a player lose a card. "
            "The Captain steals 2 coins. The Inquisitor draws 1 card and puts any 1 back."
        )
    else:
        text = _(
            "The Duke takes 3 coins. For 3 coins, the Assassin makes a player lose a card. "
            "The Captain steals 2 coins. The Ambassador draws 2 cards and puts any 2 back."
        )
    cards = (span("in-hand", face(card), powers(card, variant)) for card in variant.characters)
    return RulePage(_("Five characters, three of each"), text, _shown(cards))


def _examining() -> RulePage:
    looked_at = span("marked unseen", BACK, badge("look", "icon:eye-fill"))
    return RulePage(
        _("The Inquisitor examines"),
        _(
            "Instead of exchanging, pick a player. They choose a hidden card and show it to you "
            "alone. Give it back, or have it replaced from the Court. Nobody can block this."
        ),
        _shown(claimed("inquisitor"), _ARROW, looked_at),
    )


def _blocking(variant: Variant) -> RulePage:
    if variant.inquisitor:
        text = _(
            "Any Duke blocks Foreign Aid. The target blocks a theft with a Captain or "
            "Inquisitor, and an Assassin with a Contessa. The Assassin's coins stay spent."
        )
    else:
        text = _(
            "Any Duke blocks Foreign Aid. The target blocks a theft with a Captain or "
            "Ambassador, and an Assassin with a Contessa. The Assassin's coins stay spent."
        )
    blocker = claimed("contessa", badge("shield", "icon:shield-check-fill"))
    return RulePage(_("Blocking"), text, _shown(claimed("assassin"), _ARROW, blocker))


def _shown(*pieces: Child) -> Html:
    return div("figure", pieces)
