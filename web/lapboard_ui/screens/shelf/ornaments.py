"""What stands on the top shelf for its looks."""

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, div, span
from lapboard_ui.kit.i18n import ngettext

_MOST_CUPS = 3
# Each comes to stay after so many games of whoever has played most.
_GATHERED = (
    (0, "emoji:potted-plant"),
    (5, "emoji:framed-picture"),
    (15, "emoji:sunflower"),
    (30, "emoji:cat"),
)


def ornaments(middle: Html) -> Html:
    left = span("ornament", picture("emoji:potted-plant"), picture("emoji:books", "small"))
    right = span("ornament", picture("emoji:game-die", "small"), picture("emoji:teddy-bear"))
    return div("ornaments", left, middle, right)


def treasures(games: int, cups: int) -> Html:
    gathered = [picture(name, "small") for needed, name in _GATHERED if games >= needed]
    won = bool(cups) and span(
        "cups",
        [picture("art:cup", "small")] * min(cups, _MOST_CUPS),
        role="img",
        aria_label=ngettext("{n} cup", "{n} cups", cups),
    )
    return span("ornament treasures", won, picture("emoji:teddy-bear"), gathered)
