"""The pages that explain the rules, in pictures."""

from collections.abc import Iterator

from lapboard.games.junior_rummy.rules.variant import Variant
from lapboard_ui.kit.art import picture, portrait
from lapboard_ui.kit.html import Child, Html, div, span
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.play.tabletop.box import RulePage

from .pieces import back, face, spread
from .prizes.crowns import crown_of
from .prizes.standings import smallest_heap_wins


def pages(variant: Variant) -> Iterator[RulePage]:
    yield from _basics(variant.stars_to_win)
    for option, page in _optional_pages().items():
        if getattr(variant, option):
            yield page


def _basics(stars: int) -> tuple[RulePage, ...]:
    arrow = picture("icon:arrow-fat-right-fill")
    return (
        RulePage(
            ngettext("Win {n} star", "Win {n} stars", stars),
            _(
                "Be the first to get rid of your cards, and you win a star. "
                "A full crown wins the game."
            ),
            _shown(crown_of("pby"[:stars], stars)),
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
    )


def _optional_pages() -> dict[str, RulePage]:
    arrow = picture("icon:arrow-fat-right-fill")
    team = span("crowned", crown_of("pb", 3), span("wearers", portrait("fox"), portrait("rabbit")))
    return {
        "jokers": RulePage(
            _("Jokers"),
            _(
                "A unicorn can be any card. Once you have laid down, you may swap one on the "
                "table for the card it stands for."
            ),
            _shown(_cards("p1 J=p2 p3", "close"), picture("icon:swap-bold"), face("p2")),
        ),
        "knocking": RulePage(
            _("House rule: knocking"),
            _(
                "Knock when someone discards a card you want. If the next player leaves it, the "
                "first to knock gets it, with a penalty card."
            ),
            _shown(picture("emoji:oncoming-fist", "large"), arrow, face("g4"), back()),
        ),
        "minus_points": RulePage(
            _("House rule: minus points"),
            _(
                "When a round ends, the cards in your hand are minus points, and a joker is 10. "
                "When a crown is full, the fewest minus points win."
            ),
            _shown(_cards("b2 y4 J", "close"), arrow, smallest_heap_wins()),
        ),
        "wrap": RulePage(
            _("House rule: round the corner"),
            _("In a run, 1 may follow 6. The rainbow goes round and starts again."),
            _shown(_cards("g5 g6 g1 g2")),
        ),
        "together": RulePage(
            _("House rule: together"),
            _(
                "You are one team, and see each other's cards. "
                "Whoever goes out wins a star for your crown."
            ),
            _shown(team, picture("icon:arrows-left-right-bold"), portrait("robot", computer=True)),
        ),
    }


def _cards(pieces: str, style: str = "") -> Html:
    return spread(map(face, pieces.split()), style)


def _shown(*parts: Child) -> Html:
    return div("garden-rule", parts)
