"""The public table: the players, the two piles and the melds."""

from contextlib import suppress

from lapboard.errors import Refusal
from lapboard.games.junior_rummy.choices import meld_moves, targets
from lapboard.games.junior_rummy.view import View
from lapboard.log import Event
from lapboard.melds import Meld, card_of, kind_of
from lapboard_ui.art import avatar, picture
from lapboard_ui.fitting import line_lengths
from lapboard_ui.html import Child, Html, classes, div, span, tag
from lapboard_ui.i18n import _, listed, ngettext
from lapboard_ui.looking import held_seat
from lapboard_ui.scene import Scene
from lapboard_ui.tables.junior_rummy import cards, knocking, words
from lapboard_ui.tables.junior_rummy.gesture import Gesture, named
from lapboard_ui.widgets import control, signed, spoken_only

# In card widths, as in garden.css.
_OVERLAP_STEP = 0.48
_MELD_MARGIN = 0.3
_NEW_MELD_WIDTH = 1.5
_MOST_ROWS = 6
_MOST_BACKS = 9
_UNCROWDED_CARDS = 18


def players(scene: Scene[View]) -> Html:
    settled = knocking.settlement(scene.view)
    plates = [_player(scene, seat, settled) for seat in range(len(scene.seats))]
    return tag("ul", plates, cls=classes("players", four=len(plates) == 4))


def _player(scene: Scene[View], seat: int, settled: Event | None) -> Html:
    view = scene.view
    size = view.hand_sizes[seat]
    shown = scene.open_views and seat != scene.viewer
    backs = span("backs", [span("")] * min(size, _MOST_BACKS))
    facts = span(
        "player-cards",
        span("count", size, aria_hidden=True),
        spoken_only(ngettext("{n} card", "{n} cards", size)),
        not shown and backs,
        view.minus[seat] > 0 and span("minus", signed(-view.minus[seat])),
    )
    return tag(
        "li",
        span("player-face", avatar(scene.seats[seat]), id=f"seat-{seat}"),
        seat in view.knockers and picture("emoji:oncoming-fist", "knocked"),
        span("player-words", span("name", scene.name(seat)), facts),
        span("player-crown", cards.crown_of(view.crowns[seat])),
        shown and cards.open_hand(scene.open_views[seat].hand),
        settled and settled.seat == seat and _card_won(scene, settled),
        scene.has_secrets and seat in knocking.asked_people(scene) and _look_control(scene, seat),
        cls=classes("player", on_turn=seat == view.turn),
        aria_current=seat == view.turn,
    )


def _card_won(scene: Scene[View], settled: Event) -> Html:
    penalty = settled.kind == "knock-won" and cards.back()
    label = words.narrate(settled, scene)
    return span("card-won", cards.face(settled.cards[0]), penalty, role="img", aria_label=label)


def _look_control(scene: Scene[View], seat: int) -> Child:
    label = _("{name}, press and hold to see your cards.", name=scene.name(seat))
    eye = span("look-badge", picture("icon:eye-fill"))
    return held_seat(scene, seat, "player-look", eye, aria_label=label)


def piles(scene: Scene[View], gesture: Gesture) -> Html:
    view = scene.view
    mine = view.turn is not None and view.turn == scene.viewer
    drawing = mine and view.phase == "draw"
    offered = drawing and scene.mode == "play"
    discarding = mine and view.phase == "play" and len(gesture.picked) == 1
    stock = control(
        classes("pile", "stock", glow=offered and view.can_draw_stock, bare=not view.stock_size),
        cards.back() if view.stock_size else picture("icon:arrows-clockwise-bold"),
        span("pile-count", view.stock_size, aria_hidden=True),
        act="stock",
        drag="stock" if drawing else None,
        aria_label=ngettext("Stock, {n} card", "Stock, {n} cards", view.stock_size),
    )
    label = _("Discard pile, empty")
    if view.discard:
        label = _("Discard pile, {card} on top", card=cards.card_name(view.discard[0]))
    discard = control(
        classes("pile", glow=discarding or (offered and view.discard), bare=not view.discard),
        _discards(scene, gesture),
        span("pile-count", len(view.discard), aria_hidden=True),
        act="discard",
        drag="discard" if drawing and view.discard else None,
        drop="discard",
        aria_label=label,
    )
    return div("piles", stock, discard)


def _discards(scene: Scene[View], gesture: Gesture) -> list[Html]:
    """The top two, so that the pile is never empty while a card is flying to it."""
    pile = scene.view.discard
    shown = []
    for depth, card in reversed(list(enumerate(pile[:2]))):
        origin = None if depth else _origin(scene, gesture, card, "discard")
        shown.append(span("on-pile", cards.face(card), id=f"pile-{len(pile) - depth}", fly=origin))
    return shown


def melds(scene: Scene[View], gesture: Gesture) -> Html:
    view = scene.view
    helped = scene.help != "none"
    fitting = (
        {target for card in gesture.cards for target in targets(view, card)} if helped else set()
    )
    crowded = sum(map(len, view.table)) > _UNCROWDED_CARDS
    changed_by = _laid_lately(scene)
    laid = [
        _meld(scene, gesture, number, number in fitting, crowded, changed_by.get(number))
        for number in range(len(view.table))
    ]
    widths = [1 + _OVERLAP_STEP * (len(meld) - 1) + _MELD_MARGIN for meld in view.table]
    lines = line_lengths([*widths, _NEW_MELD_WIDTH + _MELD_MARGIN], _MOST_ROWS)
    castle = picture("art:fairy-castle", "lawn-castle")
    return div(
        "lawn",
        castle,
        div("melds", laid, _new_meld(scene, gesture), vars=lines),
        drop="lay",
    )


def meld_name(meld: Meld) -> str:
    pieces = listed(cards.piece_name(piece, meld) for piece in meld)
    if kind_of(meld) == "run":
        return _("Run: {cards}", cards=pieces)
    return _("Set: {cards}", cards=pieces)


def _meld(
    scene: Scene[View],
    gesture: Gesture,
    number: int,
    fits: bool,
    crowded: bool,
    newcomer: int | None,
) -> Html:
    meld = scene.view.table[number]
    names = named(meld)
    pieces = [
        span(
            classes("laid", buried=crowded and name != names[-1]),
            face,
            id=f"laid-{number}-{name}",
            fly=_origin(scene, gesture, piece, "meld", "add", "swap"),
        )
        for piece, name, face in zip(meld, names, cards.meld_faces(meld), strict=True)
    ]
    return control(
        classes("meld", glow=fits),
        pieces,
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


def _new_meld(scene: Scene[View], gesture: Gesture) -> Html:
    view = scene.view
    ready = False
    with suppress(Refusal):
        ready = bool(meld_moves(view, gesture.cards))
    return control(
        classes("new-meld", glow=ready, beckon=ready),
        picture("art:three-cards"),
        span("label", _("Lay down")),
        act="lay",
        inert=view.phase != "play" or view.turn != scene.viewer,
    )


def _origin(scene: Scene[View], gesture: Gesture, piece: str, *kinds: str) -> str:
    for event in gesture.fresh:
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
