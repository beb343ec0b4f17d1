"""The middle of the table: the two piles, and the cards that leave them."""

from lapboard.games.junior_rummy.rules.view import View
from lapboard.log import Event
from lapboard.melds import card_of
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, classes, part, span
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.pieces import CARD, Piece, Place, Size, zone
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene

from . import pieces
from .garden.signs import pile_sign
from .ui_state import UiState


def piles(scene: Scene[View], ui: UiState, room: Size) -> Html:
    view = scene.view
    mine = view.turn is not None and view.turn == scene.viewer
    drawing = mine and view.phase == "draw"
    offered = drawing and scene.shows.cues
    may_discard = (
        mine and view.phase == "play" and (scene.shows.ways_to_pass or len(view.hand) == 1)
    )
    discarding = may_discard and len(ui.picked) == 1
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
        classes(
            "pile",
            glow=discarding or (offered and view.discard),
            bare=not view.discard,
            receiving=discarding and scene.help == "full",
        ),
        _discards(scene, ui, room),
        may_discard and scene.help == "full" and pile_sign(),
        span("pile-count", len(view.discard), aria_hidden=True),
        act="discard",
        drag="discard" if drawing and view.discard else None,
        drop="discard",
        aria_label=label,
    )
    return part("piles", stock, discard, id="piles")


def _discards(scene: Scene[View], ui: UiState, room: Size) -> Html:
    """The top two, so that the pile is never empty while a card is flying to it."""
    pile = scene.view.discard
    shown = []
    for depth, card in reversed(list(enumerate(pile[:2]))):
        place = Place(room.width / 2, room.height / 2, room.width / CARD.width, -6 * depth)
        origin = "" if depth else origin_of(scene, ui, card, "discard")
        shown.append(Piece(f"pile-{len(pile) - depth}", pieces.face(card), CARD, place, origin))
    return zone("discards", shown, id="discards")


def origin_of(scene: Scene[View], ui: UiState, piece: str, *kinds: str) -> str:
    for event in ui.fresh:
        if event.kind in kinds and piece in event.cards:
            own = event.seat == scene.viewer
            return f"card-{card_of(piece)}-0" if own else f"seat-{event.seat}"
    return ""


def send_to_player(scene: Scene[View], host: Host, event: Event, delay: int) -> None:
    """Fly the cards that go into a hand that is not on the screen."""
    player = f"seat-{event.seat}"
    if event.kind == "deal":
        for card in range(4 * len(scene.seats)):
            host.fly(pieces.back(), "stock", f"seat-{card % len(scene.seats)}", 45 * card)
    elif event.seat == scene.viewer:
        return
    elif event.kind in ("draw-stock", "penalty"):
        host.fly(pieces.back(), "stock", player, delay)
    elif event.kind in ("draw-discard", "knock-won"):
        host.fly(pieces.face(event.cards[0]), "discard", player, delay)
    elif event.kind == "swap":
        host.fly(pieces.face("J"), f"meld-{event.target}", player, delay)
