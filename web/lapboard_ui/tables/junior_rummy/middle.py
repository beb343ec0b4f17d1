"""The middle of the table: the two piles and the melds."""

from contextlib import suppress

from lapboard.errors import Refusal
from lapboard.games.junior_rummy.rules.choices import meld_moves, targets
from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import Meld, card_of, kind_of
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.fitting import line_lengths
from lapboard_ui.kit.html import Html, classes, div, span
from lapboard_ui.kit.i18n import _, listed, ngettext
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.scene import Scene

from . import pieces
from .desk import Desk, named

# In card widths, as in styles/5-middle.css.
_OVERLAP_STEP = 0.48
_MELD_MARGIN = 0.3
_NEW_MELD_WIDTH = 1.5
_MOST_ROWS = 6
_UNCROWDED_CARDS = 18


def piles(scene: Scene[View], desk: Desk) -> Html:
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
        _discards(scene, desk),
        span("pile-count", len(view.discard), aria_hidden=True),
        act="discard",
        drag="discard" if drawing and view.discard else None,
        drop="discard",
        aria_label=label,
    )
    return div("piles", stock, discard)


def _discards(scene: Scene[View], desk: Desk) -> list[Html]:
    """The top two, so that the pile is never empty while a card is flying to it."""
    pile = scene.view.discard
    shown = []
    for depth, card in reversed(list(enumerate(pile[:2]))):
        origin = None if depth else _origin(scene, desk, card, "discard")
        shown.append(span("on-pile", pieces.face(card), id=f"pile-{len(pile) - depth}", fly=origin))
    return shown


def melds(scene: Scene[View], desk: Desk) -> Html:
    view = scene.view
    helped = scene.help != "none"
    fitting = {target for card in desk.cards for target in targets(view, card)} if helped else set()
    crowded = sum(map(len, view.table)) > _UNCROWDED_CARDS
    changed_by = _laid_lately(scene)
    laid = [
        _meld(scene, desk, number, number in fitting, crowded, changed_by.get(number))
        for number in range(len(view.table))
    ]
    widths = [1 + _OVERLAP_STEP * (len(meld) - 1) + _MELD_MARGIN for meld in view.table]
    lines = line_lengths([*widths, _NEW_MELD_WIDTH + _MELD_MARGIN], _MOST_ROWS)
    castle = picture("art:fairy-castle", "lawn-castle")
    return div(
        "lawn",
        castle,
        div("melds", laid, _new_meld(scene, desk), vars=lines),
        drop="lay",
    )


def meld_name(meld: Meld) -> str:
    cards = listed(pieces.piece_name(piece, meld) for piece in meld)
    if kind_of(meld) == "run":
        return _("Run: {cards}", cards=cards)
    return _("Set: {cards}", cards=cards)


def _meld(
    scene: Scene[View],
    desk: Desk,
    number: int,
    fits: bool,
    crowded: bool,
    newcomer: int | None,
) -> Html:
    meld = scene.view.table[number]
    names = named(meld)
    cards = [
        span(
            classes("laid", buried=crowded and name != names[-1]),
            face,
            id=f"laid-{number}-{name}",
            fly=_origin(scene, desk, piece, "meld", "add", "swap"),
        )
        for piece, name, face in zip(meld, names, pieces.meld_faces(meld), strict=True)
    ]
    return control(
        classes("meld", glow=fits),
        cards,
        newcomer is not None and avatar(scene.seats[newcomer]),
        act="meld",
        arg=number,
        drop=f"meld-{number}",
        aria_label=meld_name(meld),
    )


def _laid_lately(scene: Scene[View]) -> dict[int | None, int | None]:
    """Who has changed which meld since the player with the device last discarded."""
    holder = scene.waiting_for if scene.viewer is None else scene.viewer
    changes: dict[int | None, int | None] = {}
    for event in reversed(scene.view.log):
        if event.kind == "deal" or (event.kind, event.seat) == ("discard", holder):
            break
        if event.kind in ("meld", "add", "swap") and event.seat != holder:
            changes.setdefault(event.target, event.seat)
    return changes


def _new_meld(scene: Scene[View], desk: Desk) -> Html:
    view = scene.view
    ready = False
    with suppress(Refusal):
        ready = bool(meld_moves(view, desk.cards))
    return control(
        classes("new-meld", glow=ready, beckon=ready),
        picture("art:three-cards"),
        span("label", _("Lay down")),
        act="lay",
        inert=view.phase != "play" or view.turn != scene.viewer or not scene.takes_moves,
    )


def _origin(scene: Scene[View], desk: Desk, piece: str, *kinds: str) -> str:
    for event in desk.fresh:
        if event.kind in kinds and piece in event.cards:
            own = event.seat == scene.viewer
            return f"card-{card_of(piece)}-0" if own else f"seat-{event.seat}"
    return ""


def scenery() -> Html:
    return div(
        "scenery",
        picture("art:fairy-castle", "far-castle"),
        picture("emoji:deciduous-tree", "far-tree"),
        span("flowers", [picture("emoji:tulip"), picture("emoji:blossom")] * 2),
        picture("emoji:butterfly", "butterfly"),
    )
