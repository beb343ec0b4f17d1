"""The pages that explain the rules in force, in pictures."""

from lapboard.games.rummikub.rules.pieces import points_of
from lapboard.games.rummikub.rules.variant import Variant
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span
from lapboard_ui.kit.i18n import N_, _, ngettext
from lapboard_ui.play.tabletop.box import RulePage

from .pieces import still_meld, tile_back

EMPTY_POOL = N_(
    "With nothing left to draw, you may pass. When everyone has passed, the lowest "
    "rack wins, and the others lose what they hold beyond it."
)
# For each opening, melds that are worth just that.
_OPENINGS = {
    0: ("r1 r2 r3",),
    25: ("r1 r2 r3 r4", "k5 b5 y5"),
    30: ("r1 r2 r3", "k8 b8 y8"),
    40: ("r1 r2 r3 r4", "k10 b10 y10"),
    50: ("r2 r3 r4 r5", "k12 b12 y12"),
}
# For each joker rule: its words, and two rows of tiles before and after.
_JOKER_RULES = {
    "rack": (
        N_(
            "A joker can be any tile, and then stays that tile. Lay the real one from your "
            "rack to free it. A freed joker must go back on the table in the same turn."
        ),
        ("k3 k4 J=k5", "k5*"),
        ("k3 k4 k5*", "J"),
    ),
    "table": (
        N_(
            "A joker can be any tile, and then stays that tile. The real one frees it, from your "
            "rack or from anywhere on the table. A freed joker must go back on the table in the "
            "same turn."
        ),
        ("k3 k4 J=k5", "k5* k6 k7"),
        ("k3 k4 k5* k6 k7", "J"),
    ),
    "free": (
        N_(
            "A joker can be any tile. On the table it may become another tile at any time, but "
            "it never goes back to a rack."
        ),
        ("k2 k3 k4 J=k5", "r8* r9*"),
        ("k2 k3 k4", "r8* r9* J=r10"),
    ),
}


def scoring(variant: Variant) -> str:
    return _(
        "The others lose the numbers left on their racks, and {points} for a joker. The winner "
        "gets all those points.",
        points=variant.joker_points,
    )


def pages(variant: Variant) -> tuple[RulePage, ...]:
    yes, no = picture("emoji:check-mark-button"), picture("emoji:cross-mark")
    then, joker = picture("icon:arrow-right-bold"), variant.joker_points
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
        _opening(variant),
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
        _jokers(variant),
        *([_clock(variant)] if variant.is_timed else []),
        RulePage(
            _("Scoring"),
            scoring(variant),
            _drawing([still_meld("b2 r9 J")], [f"2 + 9 + {joker} = {2 + 9 + joker}"]),
        ),
        RulePage(
            _("An empty pool"),
            _(EMPTY_POOL),
            _drawing([tile_back(), no], [still_meld("k1 y3"), picture("emoji:crown")]),
        ),
        *([_match(variant)] if variant.rounds > 1 else []),
        RulePage(
            _("Five or six players"),
            _(
                "Every tile with a number is there twice. For five or six players, it is there "
                "three times."
            ),
            _drawing([still_meld("r7 r7 r7*"), still_meld("b2 b2 b2*")]),
        ),
    )


def _opening(variant: Variant) -> RulePage:
    if variant.opening:
        demand = _(
            "Your first runs and groups come from your own rack, and their numbers add up to "
            "{needed} or more.",
            needed=variant.opening,
        )
    else:
        demand = _("Your first run or group comes from your own rack. Any numbers will do.")
    if variant.opening_table:
        table = _("In that same turn, you may also use the tiles on the table.")
    else:
        table = _("You may use the other tiles on the table from your next turn.")
    melds = _OPENINGS[variant.opening]
    worth = [points_of([tuple(meld.split())]) for meld in melds]
    total = f"{' + '.join(map(str, worth))} = {sum(worth)}" if variant.opening else None
    drawing = _drawing([*map(still_meld, melds)], [total, picture("emoji:check-mark-button")])
    return RulePage(_("Opening"), f"{demand} {table}", drawing)


def _jokers(variant: Variant) -> RulePage:
    text, before, after = _JOKER_RULES[variant.joker_rule]
    then = picture("icon:arrow-right-bold")
    drawing = _drawing(
        [still_meld(before[0]), "+", still_meld(before[1])], [then, *map(still_meld, after)]
    )
    return RulePage(_("Jokers"), _(text), drawing)


def _clock(variant: Variant) -> RulePage:
    text = ngettext(
        "If your clock runs out, the table is put back and you draw {n} tile.",
        "If your clock runs out, the table is put back and you draw {n} tiles.",
        variant.penalty,
    )
    drawn = [tile_back() for _tile in range(variant.penalty)]
    drawing = _drawing([picture("icon:timer-bold"), picture("icon:arrow-right-bold"), drawn])
    return RulePage(_("Time for a turn"), text, drawing)


def _match(variant: Variant) -> RulePage:
    crown = picture("emoji:crown")
    if variant.winner == "rounds":
        text = _(
            "Whoever wins the most rounds wins the match. If that is a tie, the points decide."
        )
        drawing = _drawing([picture("icon:trophy-fill"), "2 : 1", crown])
    else:
        text = _("The points of all rounds are added up, and the highest total wins the match.")
        drawing = _drawing(["41 − 12 = 29", crown])
    return RulePage(_("Rounds"), text, drawing)


def _drawing(*lines: list[Child]) -> Html:
    return div("tile-drawing", [span("tile-drawing-line", line) for line in lines])
