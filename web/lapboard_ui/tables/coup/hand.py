"""A look at one's own cards or a shown one, and the choice. Every hand is laid out alike."""

from collections import Counter
from collections.abc import Sequence

from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import avatar
from lapboard_ui.kit.html import Html, classes, div, span, tag
from lapboard_ui.kit.i18n import N_, _, ngettext
from lapboard_ui.kit.widgets import button, control, control_id
from lapboard_ui.play.tabletop.scene import Scene

from . import crib, pieces
from .advice import hinted_cards
from .places import Places, face_down_count
from .turn import stage

_HINTED = pieces.badge("hinted", "icon:lightbulb-fill")
_CONFIRMATIONS = {
    "reveal": N_("Show it"),
    "show": N_("Show it"),
    "lose": N_("Give it up"),
    "keep": N_("Keep"),
}
DECISIONS = {
    "return": (N_("Give it back"), "icon:arrow-u-up-left-bold"),
    "replace": (N_("Replace it"), "icon:swap-bold"),
}


def picks_needed(view: View) -> int:
    return view.hidden[view.turn.seat] if view.turn.phase == "keep" else 1


def how_many(view: View) -> str:
    return ngettext("Pick {n} card.", "Pick {n} cards.", picks_needed(view))


def card_to_tap(hand: Sequence[str], picked: Sequence[int], wanted: Sequence[str]) -> str:
    """Never an unwanted card: a new pick takes the place of the oldest."""
    missing = Counter(wanted) - Counter(hand[index] for index in picked)
    free = (index for index, card in enumerate(hand) if card in missing and index not in picked)
    return next((control_id("card", index) for index in free), "confirm")


def peek_panel(scene: Scene[View], places: Places, seat: int, note: str) -> Html:
    """The cards lie face down at first, while the others look away."""
    view = scene.view
    if scene.viewer is None:
        hand = [span("in-hand", pieces.BACK, span("powers"))] * face_down_count(view, seat)
    else:
        hinted = places.picks_of(view, hinted_cards(scene.hint))
        hand = [
            span(
                "in-hand",
                span("marked", pieces.face(card), pick in hinted and _HINTED),
                crib.powers(card, view.variant),
            )
            for pick, card in enumerate(places.face_down(view))
        ]
    return div(
        "private peek",
        div("private-head", avatar(scene.seats[seat]), span("name", scene.name(seat))),
        div("hand", hand, vars={"count": len(hand)}),
        note and tag("p", note, cls="aside"),
        id="peek",
    )


def private_panel(scene: Scene[View], places: Places, picked: Sequence[int]) -> Html:
    """For the viewer whose move it is."""
    if scene.view.turn.phase == "decide":
        return _examiner_panel(scene)
    return _pick_panel(scene, places, picked)


def _examiner_panel(scene: Scene[View]) -> Html:
    view = scene.view
    assert view.shown is not None
    card = span(
        "in-hand", pieces.face(view.shown), crib.powers(view.shown, view.variant), id="examined"
    )
    # The focus lands on an answer, so a screen reader names the card along with it.
    answers = [
        button(
            _(label),
            icon,
            act="decide",
            arg=verb,
            guard=str(len(view.log)),
            data_focus=verb == "return",
            aria_describedby="examined",
        )
        for verb, (label, icon) in DECISIONS.items()
    ]
    return div(
        "private examining",
        div("private-head", _("Shown by {name}", name=scene.name(view.turn.target))),
        div("hand", card, vars={"count": 1}),
        div("decisions", answers),
    )


def _pick_panel(scene: Scene[View], places: Places, picked: Sequence[int]) -> Html:
    view = scene.view
    question = str(len(view.log))
    offered = places.face_down(view)
    hinted = places.picks_of(view, hinted_cards(scene.hint))
    drawn = set(range(len(offered))) - set(places.picks_of(view, view.hand))
    losing = _is_loss(view, [offered[index] for index in picked])
    style, icon = ("no", "icon:x-bold") if losing else ("yes", "icon:check-bold")
    hand = [
        control(
            classes("in-hand", losing=losing and index in picked),
            span(
                "marked",
                pieces.face(card),
                index in picked and pieces.badge(style, icon),
                index in drawn and pieces.new_label(),
                index in hinted and _HINTED,
            ),
            crib.powers(card, view.variant),
            act="card",
            arg=index,
            guard=question,
            aria_pressed=index in picked,
            data_focus=index == 0,
        )
        for index, card in enumerate(offered)
    ]
    confirm = button(
        _(_CONFIRMATIONS["lose" if losing else view.turn.phase]),
        icon,
        act="confirm",
        style="danger big" if losing else "go big",
        aria_disabled=len(picked) != picks_needed(view),
    )
    wanted = view.turn.phase == "reveal" and pieces.claimed(view.turn.claim.card)
    return div(
        "private",
        div("private-head", wanted, how_many(view)),
        div("hand", hand, vars={"count": len(hand)}),
        confirm,
    )


def last_card_panel(scene: Scene[View]) -> Html:
    """With one card there is nothing to choose, so nothing to hide: even a shown one stays down."""
    is_examined = scene.view.turn.phase == "show"
    turn_over = button(
        _("Show your last card") if is_examined else _("Turn over your last card"),
        "icon:arrow-arc-right-bold",
        act="turn-over",
        style="go big",
        guard=str(len(scene.view.log)),
        data_focus=True,
    )
    return div("reactions", stage.tableau(scene), turn_over)


def _is_loss(view: View, chosen: Sequence[str]) -> bool:
    if view.turn.phase == "reveal":
        return any(card != view.turn.claim.card for card in chosen)
    return view.turn.phase == "lose"
