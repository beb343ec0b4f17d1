"""The viewer's hand."""

from collections.abc import Sequence

from lapboard.games.junior_rummy.help.aids import Aid, Group
from lapboard.games.junior_rummy.rules.pieces import by_colour, by_number
from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import card_of
from lapboard_ui.kit.art import avatar
from lapboard_ui.kit.html import NOTHING, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import button, control, player_label
from lapboard_ui.play.tabletop.scene import Scene

from .desk import Desk, card_in, named
from .pieces import back, card_name, face, open_hand

_ONE_ROW = 5


def hand(scene: Scene[View], desk: Desk, sorted_by_number: bool, aid: Aid) -> Html:
    view = scene.view
    order = by_number if sorted_by_number else by_colour
    grouped = aid.groups or [Group("rest", order(view.hand))]
    names = named(card for group in grouped for card in group.cards)
    drawn = f"{view.drawn}-{view.hand.count(view.drawn) - 1}" if view.drawn else None
    origin = _origin(scene, desk)
    hinted = named(map(card_of, scene.hint.move.args)) if scene.hint else []
    # While a hint speaks of "these cards", no others glow.
    hint_names_cards = any(name in names for name in hinted)
    slots: list[Html] = []
    for group in grouped:
        kind = "rest" if hint_names_cards else group.kind
        for place in range(len(group.cards)):
            name = names[len(slots)]
            card = _card(name, name in desk.picked, name == drawn, origin)
            look = classes("slot", f"in-{kind}", leads=place == 0, hinted=name in hinted)
            slots.append(span(look, card, id=f"slot-{name}"))
    half = _row_break(grouped, len(slots))
    rows = (div("hand-row", slots[:half]), div("hand-row", slots[half:]))
    cards = div("hand-cards", rows, role="group", aria_label=_("Your cards"))
    if not scene.takes_moves:
        return div("hand", div("hand-owner", player_label(scene.seats[view.seat or 0])), cards)
    sorter = scene.help != "full" and bool(slots) and _sort_button(sorted_by_number)
    return div("hand", cards, sorter, id="hand", drop="hand")


def peeked_hand(scene: Scene[View], seat: int, advice: str) -> Html:
    """Under a finger on its owner's seat. It lies face down at first, while others look away."""
    backs = span("open-hand", [span("", back())] * scene.view.hand_sizes[seat])
    return div(
        "hand hidden-hand",
        avatar(scene.seats[seat]),
        open_hand(scene.view.hand) if scene.viewer == seat else backs,
        advice and tag("p", advice, cls="hand-note"),
        id="peek",
    )


def hidden_hand(scene: Scene[View]) -> Html:
    """While a computer player moves between two people, its cards lie face down."""
    turn = scene.view.turn
    if turn is None:
        return NOTHING
    backs = [span("", back())] * scene.view.hand_sizes[turn]
    return div("hand hidden-hand", avatar(scene.seats[turn]), span("open-hand", backs))


def _row_break(grouped: Sequence[Group], count: int) -> int:
    """Where a narrow screen starts a second row: near the middle, between groups if it can."""
    if count <= _ONE_ROW:
        return 0
    half, end = (count + 1) // 2, 0
    for group in grouped:
        end += len(group.cards)
        if abs(end - half) <= 1:
            return end
    return half


def _origin(scene: Scene[View], desk: Desk) -> str:
    for event in reversed(desk.fresh):
        if event.kind == "deal":
            return "stock"
        if event.seat == scene.viewer and event.kind == "swap":
            return f"meld-{event.target}"
        if event.seat == scene.viewer and event.kind in ("draw-stock", "penalty", "draw-discard"):
            return "discard" if event.kind == "draw-discard" else "stock"
    return ""


def _card(name: str, picked: bool, drawn: bool, origin: str) -> Html:
    card = card_in(name)
    return control(
        classes("hand-card", drawn=drawn),
        face(card),
        act="card",
        arg=name,
        drag=name,
        fly=origin,
        aria_label=_("{card}, just drawn", card=card_name(card)) if drawn else card_name(card),
        aria_pressed=picked,
        data_carried=picked,
    )


def _sort_button(sorted_by_number: bool) -> Html:
    if sorted_by_number:
        return button(_("Sort by colour"), "icon:palette-fill", act="sort", look="round")
    return button(_("Sort by number"), "icon:list-numbers-bold", act="sort", look="round")
