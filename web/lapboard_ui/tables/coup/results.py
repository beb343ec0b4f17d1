"""The end of a game: every bluff that got through."""

from collections import Counter

from lapboard.games.coup.state import Bluff, View
from lapboard_ui.html import Html, div, span, tag
from lapboard_ui.i18n import _, pgettext
from lapboard_ui.scene import Scene
from lapboard_ui.tables.coup import cards, words
from lapboard_ui.widgets import player_label


def bluffs_that_got_through(scene: Scene[View]) -> Html:
    counts = Counter(scene.view.bluffs)
    if not counts:
        return tag("p", _("Not one bluff got through."))
    rows = [
        tag(
            "li",
            player_label(scene.seats[seat]),
            div(
                "coup-fibs", (_fib(bluff, counts[bluff]) for bluff in counts if bluff.seat == seat)
            ),
        )
        for seat in sorted({bluff.seat for bluff in counts})
    ]
    return div("coup-bluffs", tag("h3", _("Bluffs that got through")), tag("ul", rows))


def _fib(bluff: Bluff, times: int) -> Html:
    use = (
        pgettext("button: stop an action", "Block")
        if bluff.is_block
        else words.action_name(bluff.action)
    )
    text = span("coup-answer-words", cards.card_name(bluff.card), span("coup-answer-card", use))
    return span(
        f"coup-fib coup-{bluff.card}", cards.medallion(bluff.card), text, times > 1 and f"×{times}"
    )
