"""The middle of the table: the two piles, and the garden behind them."""

from functools import cache

from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import card_of
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, classes, part, span
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.pieces import CARD, Piece, Place, Size, zone
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.scene import Scene

from . import pieces
from .desk import Desk


def piles(scene: Scene[View], desk: Desk, room: Size) -> Html:
    view = scene.view
    mine = view.turn is not None and view.turn == scene.viewer
    drawing = mine and view.phase == "draw"
    offered = drawing and scene.leads
    discarding = mine and view.phase == "play" and len(desk.picked) == 1
    stock = control(
        classes("pile", "stock", glow=offered and view.can_draw_stock, bare=not view.stock_size),
        pieces.back() if view.stock_size else picture("icon:arrows-clockwise-bold"),
        span("pile-count", view.stock_size, aria_hidden=True),
        act="stock",
        drag="stock" if drawing else None,
        aria_label=ngettext("Stock, {n} card", "Stock, {n} cards", view.stock_size),
    )
    label = _("Discard pile, empty")
    if view.discard:
        label = _("Discard pile, {card} on top", card=pieces.card_name(view.discard[0]))
    discard = control(
        classes("pile", glow=discarding or (offered and view.discard), bare=not view.discard),
        _discards(scene, desk, room),
        span("pile-count", len(view.discard), aria_hidden=True),
        act="discard",
        drag="discard" if drawing and view.discard else None,
        drop="discard",
        aria_label=label,
    )
    return part("piles", stock, discard, id="piles")


def _discards(scene: Scene[View], desk: Desk, room: Size) -> Html:
    """The top two, so that the pile is never empty while a card is flying to it."""
    pile = scene.view.discard
    shown = []
    for depth, card in reversed(list(enumerate(pile[:2]))):
        place = Place(room.width / 2, room.height / 2, room.width / CARD.width, -6 * depth)
        origin = "" if depth else origin_of(scene, desk, card, "discard")
        shown.append(Piece(f"pile-{len(pile) - depth}", pieces.face(card), CARD, place, origin))
    return zone("discards", shown, id="discards")


def origin_of(scene: Scene[View], desk: Desk, piece: str, *kinds: str) -> str:
    for event in desk.fresh:
        if event.kind in kinds and piece in event.cards:
            own = event.seat == scene.viewer
            return f"card-{card_of(piece)}-0" if own else f"seat-{event.seat}"
    return ""


@cache
def scenery() -> Html:
    return part(
        "scenery",
        picture("art:fairy-castle", "far-castle"),
        picture("emoji:deciduous-tree", "far-tree"),
        span("flowers", [picture("emoji:tulip"), picture("emoji:blossom")] * 2),
        picture("emoji:butterfly", "butterfly"),
        id="scenery",
    )
