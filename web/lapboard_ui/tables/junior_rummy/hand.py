"""The viewer's hand."""

from collections.abc import Sequence
from typing import NamedTuple

from lapboard.games.junior_rummy.help.aids import Aid, Group
from lapboard.games.junior_rummy.rules.pieces import by_colour, by_number
from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import card_of
from lapboard_ui.kit.art import avatar
from lapboard_ui.kit.html import NOTHING, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.pieces import CARD, Piece, Place, Size, spread, zone
from lapboard_ui.kit.screen import Drop
from lapboard_ui.kit.widgets import button, control, control_id, player_label
from lapboard_ui.play.tabletop.hand_order import HandOrder
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene

from .pieces import back, card_name, face, open_hand
from .ui_state import UiState, card_in, named

_ONE_ROW = 5
_TWO_ROWS_FROM = 0.4
"""The zone's height against its width."""
# In card widths.
_HEIGHTS = {1: 1.95, 2: 3.45}
_ROW_STEP = 1.54
_STEP = 1.04
_GROUP_GAP = 0.3
_LIFT = 0.28


class Held(NamedTuple):
    name: str
    kind: str
    """Of the group that full help sees the card in."""
    starts_group: bool


class Holding(NamedTuple):
    """The order in which the viewer holds their cards."""

    scene: Scene[View]
    ui: UiState
    aid: Aid
    host: Host

    @property
    def order(self) -> HandOrder:
        return HandOrder(self.host.notes, self.scene)

    def render(self) -> Html:
        room, sorter = self.host.size_of("hand"), sort_button(self._sorts_by_number())
        return hand(self.scene, self.ui, self._held(), room, sorter)

    def sort(self) -> None:
        """By the other of colour and number."""
        order = "" if self._sorts_by_number() else "number"
        self.order.keep(())
        self.host.notes.keep({f"sort-{self.scene.viewer}": order})

    def reorder(self, drop: Drop) -> bool:
        held, room = self._held(), self.host.size_of("hand")
        names = [card.name for card in held]
        cards = [card_in(name) for name in names]
        carried = drop.target == "hand" and drop.source in self.ui.picked
        along = [names.index(name) for name in self.ui.picked] if carried else []
        start = names.index(drop.source)
        moved = self.order.move(cards, start, drop, places(held, room), room, along)
        if moved:
            self.ui.picked = []
        return moved

    def without_picked_twins(self) -> list[str]:
        """The twin that stays keeps its own place. Other cards keep theirs for an undo."""
        order = self.order.arranged(self.scene.view.hand) or []
        leaving = [name for name in self.ui.picked if order.count(card_in(name)) > 1]
        return [card_in(name) for name in named(order) if name not in leaving]

    def _held(self) -> list[Held]:
        view = self.scene.view
        return held_cards(view, self.aid, self.order.arranged(view.hand), self._sorts_by_number())

    def _sorts_by_number(self) -> bool:
        return self.host.notes.get(f"sort-{self.scene.viewer}") == "number"


def held_cards(
    view: View, aid: Aid, own_order: Sequence[str] | None, sorted_by_number: bool
) -> list[Held]:
    order = by_number if sorted_by_number else by_colour
    groups = aid.groups or [Group("rest", order(view.hand))]
    names = iter(named(card for group in groups for card in group.cards))
    grouped = [
        Held(next(names), group.kind, index == 0)
        for group in groups
        for index in range(len(group.cards))
    ]
    if own_order is None:
        return grouped
    # What full help has gathered stays together, because the prompt says that it fits.
    gathered = [held for held in grouped if held.kind != "rest"]
    loose = [name for name in named(own_order) if name not in (held.name for held in gathered)]
    return gathered + [Held(name, "rest", bool(gathered) and name == loose[0]) for name in loose]


def places(cards: Sequence[Held], room: Size) -> list[Place]:
    lines = 2 if room.height > room.width * _TWO_ROWS_FROM else 1
    width = room.height / _HEIGHTS[lines]
    split = _row_break(cards) if lines == 2 else 0
    rows = [row for row in (cards[:split], cards[split:]) if row]
    found = []
    for number, row in enumerate(rows):
        steps = [width * (_STEP + _GROUP_GAP * held.starts_group) for held in row[1:]]
        y = room.height / 2 + (number - (len(rows) - 1) / 2) * width * _ROW_STEP
        found += [Place(x, y, width / CARD.width) for x in spread(steps, width, room.width)]
    return found


def hand(scene: Scene[View], ui: UiState, cards: Sequence[Held], room: Size, sorter: Html) -> Html:
    view = scene.view
    drawn = f"{view.drawn}-{view.hand.count(view.drawn) - 1}" if view.drawn else None
    origin = _origin(scene, ui)
    hinted = named(map(card_of, scene.hint.move.args)) if scene.hint else []
    if scene.help == "full" and scene.hint and scene.hint.move.verb != "discard":
        hinted = []  # All the gathered cards go down together, so all of them keep their glow.
    # While a hint speaks of "these cards", no others glow.
    hint_names_cards = any(held.name in hinted for held in cards)
    pieces = []
    for (name, kind, _starts), place in zip(cards, places(cards, room), strict=True):
        picked = name in ui.picked
        glow = "hinted" if name in hinted else "in-rest" if hint_names_cards else f"in-{kind}"
        lifted = place.shifted(0, -_LIFT * CARD.width) if picked else place
        card = _card(name, glow, picked, name == drawn)
        pieces.append(Piece(control_id("card", name), card, CARD, lifted, origin))
    label = _("Your cards")
    placed = zone("hand-cards", pieces, id="hand", drop="hand", role="group", aria_label=label)
    if not scene.shows.controls:
        return div("hand", div("hand-owner", player_label(scene.seats[view.seat or 0])), placed)
    return div("hand", placed, scene.help != "full" and bool(cards) and sorter)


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


def _row_break(cards: Sequence[Held]) -> int:
    """Where a narrow screen starts a second row: near the middle, between groups if it can."""
    if len(cards) <= _ONE_ROW:
        return 0
    half = (len(cards) + 1) // 2
    return next((at for at in (half, half - 1, half + 1) if cards[at].starts_group), half)


def _origin(scene: Scene[View], ui: UiState) -> str:
    for event in reversed(ui.fresh):
        if event.kind == "deal":
            return "stock"
        if event.seat == scene.viewer and event.kind == "swap":
            return f"meld-{event.target}"
        if event.seat == scene.viewer and event.kind in ("draw-stock", "penalty", "draw-discard"):
            return "discard" if event.kind == "draw-discard" else "stock"
    return ""


@remembered(64)
def _card(name: str, glow: str, picked: bool, drawn: bool) -> Html:
    card = card_in(name)
    return control(
        classes("hand-card", glow, drawn=drawn),
        face(card),
        act="card",
        arg=name,
        drag=name,
        aria_label=_("{card}, just drawn", card=card_name(card)) if drawn else card_name(card),
        aria_pressed=picked,
        data_carried=picked,
    )


def sort_button(sorted_by_number: bool) -> Html:
    if sorted_by_number:
        return button(_("Sort by colour"), "icon:palette-fill", act="sort", style="round")
    return button(_("Sort by number"), "icon:list-numbers-bold", act="sort", style="round")
