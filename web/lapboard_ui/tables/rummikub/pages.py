"""The pages that explain the rules, in pictures."""

from lapboard.games.rummikub.rules.variant import Variant
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.play.tabletop.box import RulePage

from .pieces import still_meld, tile_back

SCORING = N_(
    "The others lose the numbers left on their racks, and 30 for a joker. The winner "
    "gets all those points."
)
EMPTY_POOL = N_(
    "With nothing left to draw, you may pass. When everyone has passed, the lowest "
    "rack wins, and the others lose what they hold beyond it."
)


def pages(variant: Variant) -> tuple[RulePage, ...]:
    yes, no = picture("emoji:check-mark-button"), picture("emoji:cross-mark")
    then = picture("icon:arrow-right-bold")
    return (
        RulePage(
            _("Empty your rack"),
            _(
                "Everyone starts with 14 tiles. On your turn, lay tiles on the table or draw one. "
                "The first to lay their last tile wins."
            ),
            _drawing([still_meld("k2 b5 b6 b7 r9 y12 J")], [picture("emoji:crown")]),
        ),
        RulePage(
            _("Runs"),
            _("A run is three or more numbers in a row, all in one colour. It stops at 13."),
            _drawing([still_meld("b4 b5 b6 b7"), yes], [still_meld("r12 r13 r1"), no]),
        ),
        RulePage(
            _("Groups"),
            _("A group is three or four tiles with the same number, each in a different colour."),
            _drawing([still_meld("k8 b8 r8 y8"), yes], [still_meld("k8 r8 r8"), no]),
        ),
        RulePage(
            _("Opening"),
            _(
                "Your first runs and groups come from your own rack, and their numbers add up to "
                "30 or more. You may use the other tiles on the table from your next turn."
            ),
            _drawing([still_meld("r1 r2 r3"), still_meld("k8 b8 y8")], ["6 + 24 = 30", yes]),
        ),
        RulePage(
            _("Rearranging"),
            _(
                "Add, split and borrow as you like. Lay at least one tile of your own, and leave "
                "every tile on the table in a run or a group."
            ),
            _drawing(
                [still_meld("r4 r5 r6 r7 r8"), "+", still_meld("r6*")],
                [then, still_meld("r4 r5 r6"), still_meld("r6* r7 r8")],
            ),
        ),
        RulePage(
            _("Moving tiles"),
            _(
                "Drag a tile, or tap it and then tap where it goes. Tap a table tile twice to take "
                "the rest of its row too. Nothing counts until you tap Done."
            ),
            _drawing(
                [still_meld("y1 y2 y3 y4* y5* y6*")], [picture("emoji:backhand-index-pointing-up")]
            ),
        ),
        RulePage(
            _("Your rack"),
            _(
                "Put your tiles in any slots you like. A run or group with a gap on each side "
                "lights up, and goes to the table in one drag."
            ),
            _drawing([still_meld("k2 r9"), still_meld("b5* b6* b7*"), still_meld("y12")]),
        ),
        RulePage(
            _("Jokers"),
            _(
                "A joker can be any tile, and then stays that tile. Lay the real one from your "
                "rack to free it. A freed joker must go back on the table in the same turn."
            ),
            _drawing(
                [still_meld("k3 k4 J=k5"), "+", still_meld("k5*")],
                [then, still_meld("k3 k4 k5*"), still_meld("J")],
            ),
        ),
        RulePage(
            _("Scoring"),
            _(SCORING),
            _drawing([still_meld("b2 r9 J")], ["2 + 9 + 30 = 41"]),
        ),
        RulePage(
            _("An empty pool"),
            _(EMPTY_POOL),
            _drawing([tile_back(), no], [still_meld("k1 y3"), picture("emoji:crown")]),
        ),
    )


def _drawing(*lines: list[Child]) -> Html:
    return div("tile-drawing", [span("tile-drawing-line", line) for line in lines])
