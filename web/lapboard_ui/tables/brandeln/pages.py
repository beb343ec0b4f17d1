"""The pages that explain the rules, in pictures."""

from lapboard.games.brandeln.rules.contracts import BETTEL, CONTRACTS, MORD, Contract
from lapboard.games.brandeln.rules.pieces import HAND_SIZE, PACKETS, is_promoted
from lapboard.games.brandeln.rules.state import Call
from lapboard.games.brandeln.rules.variant import Variant
from lapboard_ui.kit.art import picture, portrait
from lapboard_ui.kit.html import Child, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import signed
from lapboard_ui.play.tabletop.box import RulePage

from . import words
from .hand import rank_mark
from .pieces import back, face, fan
from .seats import meter

_ANIMALS = ("fox", "rabbit", "bear", "frog")


def pages(variant: Variant) -> tuple[RulePage, ...]:
    arrow = picture("icon:arrow-fat-right-fill")
    four = CONTRACTS["4"]
    calls = (Call(0, "hold", four), Call(1, "bid", four), Call(2, "pass"), Call(3, "pass"))
    return (
        RulePage(
            _("One against three"),
            _(
                "Everyone gets seven cards, in packets of two, three and two. One player, the "
                "declarer, promises to win tricks. The three defenders try to stop that together."
            ),
            _shown(*(fan([back()] * size, "packet-of") for size in PACKETS)),
        ),
        RulePage(
            _("A trick"),
            _(
                "Everyone plays one card, clockwise. The highest card of the suit that was led "
                "wins, unless there is a trump. The winner leads to the next trick."
            ),
            _shown(_cards("HQ H9 HK SA", best="HK")),
        ),
        RulePage(
            _("Plain suits"),
            _("The ace is highest and the seven is lowest. There are no eights."),
            _shown(_cards("HA HK HQ HJ HT H9 H7")),
        ),
        RulePage(
            _("Trumps"),
            _(
                "The declarer chooses one suit as trumps. Any trump beats the other suits. In "
                "trumps alone, the jack is highest and the seven comes second."
            ),
            _shown(_cards("CJ C7 CA CK CQ CT C9", "C")),
        ),
        RulePage(
            _("The contracts"),
            _(
                "A Brandel promises at least 3, 4, 5 or 6 tricks. Higher still is a Bettel: no "
                "trick at all. Highest is a Mord: all seven."
            ),
            _shown(div("rule-contracts", map(_contract, CONTRACTS.values()))),
        ),
        RulePage(
            _("The auction"),
            _(
                "Forehand, left of the dealer, speaks first. Bid higher or pass. A pass is final, "
                "and the last bidder left is the declarer. If all four pass, the next player deals."
            ),
            _players(*map(words.call_name, (Call(0, "bid", CONTRACTS["3"]), *calls[1:]))),
        ),
        RulePage(
            _("Holding"),
            _(
                "If you sit before the highest bidder, counting from forehand, you need not bid "
                "higher. You may hold, and the same contract becomes yours."
            ),
            _players(*map(words.call_name, calls)),
        ),
        RulePage(
            _("Follow suit, or trump"),
            _(
                "The declarer leads first. Follow suit if you can. If you can't, you must play a "
                "trump, even a low one. With neither, play any card."
            ),
            _shown(_cards("DA"), arrow, _cards("C9 HA SK", "C", barred="HA SK")),
        ),
        RulePage(
            words.contract_name(BETTEL),
            _(
                "There are no trumps. Everyone must follow suit, and beat the highest card of that "
                "suit if they can. The declarer fails by winning a single trick."
            ),
            _shown(_cards("ST"), arrow, _cards("SK S9 H7", barred="S9 H7")),
        ),
        RulePage(
            _("Points"),
            _(
                "A deal stops as soon as it is decided. A Brandel is worth its number, a Bettel "
                "{bettel} and a Mord {mord}. Each defender pays that to a declarer who succeeds, "
                "or gets it from one who fails. The most points after the last deal win.",
                bettel=BETTEL.points,
                mord=MORD.points,
            ),
            _players(*map(signed, (12, -4, -4, -4))),
        ),
    )


def _cards(cards: str, trump: str | None = None, best: str = "", barred: str = "") -> Html:
    return fan(
        span(
            classes("rule-card", best=card == best, barred=card in barred.split()),
            face(card, trump),
            rank_mark(card) if is_promoted(card, trump) else None,
        )
        for card in cards.split()
    )


def _contract(contract: Contract) -> Html:
    name = tag("strong", words.contract_name(contract))
    return div("offer", name, meter(contract.tricks, HAND_SIZE))


def _players(*sayings: str) -> Html:
    pairs = zip(sayings, _ANIMALS, strict=True)
    return _shown(*(div("rule-player", span("says", said), portrait(key)) for said, key in pairs))


def _shown(*parts: Child) -> Html:
    return div("baize-rule", parts)
