"""A look at one's own cards, and the choice among them. Every hand is laid out alike."""

from collections.abc import Sequence

from lapboard.games.coup.state import View
from lapboard_ui.art import avatar
from lapboard_ui.html import Html, div, span, tag
from lapboard_ui.i18n import N_, _, ngettext
from lapboard_ui.scene import Scene
from lapboard_ui.tables.coup import cards, crib, stage
from lapboard_ui.widgets import button, control

_CONFIRMATIONS = {"reveal": N_("Show it"), "lose": N_("Give it up"), "keep": N_("Keep")}


def offered(view: View) -> tuple[str, ...]:
    return view.hand + view.drawn


def picks_needed(view: View) -> int:
    return len(view.hand) if view.turn.phase == "keep" else 1


def how_many(view: View) -> str:
    return ngettext("Pick {n} card.", "Pick {n} cards.", picks_needed(view))


def peek_panel(scene: Scene[View], advice: str) -> Html:
    view = scene.view
    hand = [span("coup-held", cards.face(card), crib.powers(card)) for card in view.hand]
    return div(
        "coup-private coup-peek",
        div("coup-private-head", avatar(scene.seats[view.me]), span("name", scene.name(view.me))),
        div("coup-hand", hand, vars={"count": len(hand)}),
        advice and tag("p", advice, cls="coup-note"),
        id="peek",
    )


def pick_panel(scene: Scene[View], picked: Sequence[int]) -> Html:
    view = scene.view
    question = str(len(view.log))
    losing = view.turn.phase == "lose"
    mark = cards.badge("no", "icon:x-bold") if losing else cards.badge("yes", "icon:check-bold")
    hand = [
        control(
            "coup-held",
            span(
                "coup-marked",
                cards.face(card),
                index in picked and mark,
            ),
            crib.powers(card),
            act="card",
            arg=index,
            guard=question,
            aria_pressed=index in picked,
            data_focus=index == 0,
        )
        for index, card in enumerate(offered(view))
    ]
    confirm = button(
        _(_CONFIRMATIONS[view.turn.phase]),
        "icon:check-bold",
        act="confirm",
        look="go big",
        aria_disabled=len(picked) != picks_needed(view),
    )
    wanted = view.turn.phase == "reveal" and cards.claimed(view.turn.claim.card)
    return div(
        "coup-private",
        div("coup-private-head", wanted, how_many(view)),
        div("coup-hand", hand, vars={"count": len(hand)}),
        confirm,
    )


def last_card_panel(scene: Scene[View]) -> Html:
    """With one card there is nothing to choose, so nothing to hide."""
    turn_over = button(
        _("Turn the card over"),
        "icon:arrow-arc-right-bold",
        act="turn-over",
        look="go big",
        guard=str(len(scene.view.log)),
        data_focus=True,
    )
    return div("coup-reactions", stage.tableau(scene), turn_over)
