"""The pages that explain the rules, in pictures."""

from lapboard.games.junior_rummy.rules.variant import Variant
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div
from lapboard_ui.kit.i18n import _
from lapboard_ui.play.tabletop.box import RulePage

from .crowns import crown_of
from .pieces import back, face, spread


def pages(variant: Variant) -> tuple[RulePage, ...]:
    arrow = picture("icon:arrow-fat-right-fill")
    return (
        RulePage(
            _("Win three stars"),
            _(
                "Be the first to get rid of your cards, and you win a star. Three stars win the "
                "game."
            ),
            _shown(crown_of(("p", "b", "y"))),
        ),
        RulePage(
            _("Your turn"),
            _("Take a card from either pile. Lay down what you can. Then discard one card."),
            _shown(back(), arrow, _cards("g1 g2 g3", "close"), arrow, face("y6")),
        ),
        RulePage(
            _("A run"),
            _("Three or more cards of one colour that count up. Their jewels make a rainbow."),
            _shown(_cards("b1 b2 b3 b4")),
        ),
        RulePage(
            _("A set"),
            _("Three or four cards with the same number and jewel, each in a different colour."),
            _shown(_cards("p5 b5 g5 y5")),
        ),
        RulePage(
            _("Adding cards"),
            _("Once you have laid down a run or set of your own, you may add cards to anyone's."),
            _shown(_cards("y2 y3 y4", "close"), picture("icon:arrow-fat-left-fill"), face("y5")),
        ),
        RulePage(
            _("Jokers"),
            _(
                "A unicorn can be any card. Once you have laid down, you may swap one on the "
                "table for the card it stands for."
            ),
            _shown(_cards("p1 J=p2 p3", "close"), picture("icon:swap-bold"), face("p2")),
        ),
        RulePage(
            _("House rule: knocking"),
            _(
                "Knock when someone discards a card you want. If the next player leaves it, the "
                "first to knock gets it, with a penalty card."
            ),
            _shown(picture("emoji:oncoming-fist", "large"), arrow, face("g4"), back()),
        ),
        RulePage(
            _("House rule: minus points"),
            _(
                "When a round ends, the cards in your hand are minus points, and a joker is 10. "
                "When someone has three stars, the fewest minus points win."
            ),
            _shown(_cards("b2 y4 J", "close"), arrow, div("rule-sum", "−16")),
        ),
    )


def _cards(pieces: str, look: str = "") -> Html:
    return spread(map(face, pieces.split()), look)


def _shown(*parts: Child) -> Html:
    return div("garden-rule", parts)
