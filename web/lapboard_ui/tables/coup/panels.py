"""What is laid over the table: the crib in words, and the finishing order."""

from collections import Counter

from lapboard.games.coup.rules.state import Bluff
from lapboard.games.coup.rules.variant import Variant
from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import N_, _, pgettext
from lapboard_ui.kit.widgets import player_label
from lapboard_ui.play.tabletop.scene import Scene

from . import pieces, words
from .crib import ACTION_PICTURES, SHIELD, actions_of, blocked_by


def finishing_order(scene: Scene[View]) -> Html:
    """The end: who lasted how long, and the bluffs that each got through."""
    counts = Counter(scene.view.bluffs)
    rows = [
        tag(
            "li",
            span("finished", picture("emoji:crown") if seat in scene.winners else place),
            player_label(scene.seats[seat]),
            div("fibs", (_fib(bluff, counts[bluff]) for bluff in counts if bluff.seat == seat)),
            vars={"place": place},
        )
        for place, seat in enumerate(scene.view.finishing_order, 1)
    ]
    title = _("Bluffs that got through") if counts else _("Not one bluff got through.")
    return div("bluffs", tag("h3", title), tag("ol", rows))


def _fib(bluff: Bluff, times: int) -> Html:
    use = (
        pgettext("button: stop an action", "Block")
        if bluff.is_block
        else words.action_name(bluff.action)
    )
    text = span("answer-words", pieces.card_name(bluff.card), span("answer-card", use))
    return span(f"fib {bluff.card}", pieces.medallion(bluff.card), text, times > 1 and f"×{times}")


_BLOCKS = {
    "aid": N_("Blocks Foreign Aid."),
    "assassinate": N_("Blocks the Assassin."),
    "steal": N_("Blocks stealing."),
}


def crib_sheet(variant: Variant) -> Html:
    rows = [_character_row(card, variant) for card in variant.characters]
    rows += [
        _row(picture(icon, "deed"), words.action_name(verb), words.effect(verb, variant))
        for verb, icon in ACTION_PICTURES.items()
    ]
    return tag("ul", rows, cls="crib-sheet")


def _character_row(card: str, variant: Variant) -> Html:
    verbs = actions_of(card, variant)
    does = [
        (len(verbs) > 1 and f"{words.action_name(verb)}: ", words.effect(verb, variant))
        for verb in verbs
    ]
    blocks = [(SHIELD, " ", _(_BLOCKS[verb])) for verb in blocked_by(card, variant)]
    return _row(pieces.face(card), pieces.card_name(card), *does, *blocks)


def _row(image: Html, title: str, *lines: Child) -> Html:
    text = div("", tag("h3", title), (tag("p", line) for line in lines))
    return tag("li", span("crib-image", image, aria_hidden=True), text)
