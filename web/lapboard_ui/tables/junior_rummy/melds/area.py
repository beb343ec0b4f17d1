"""The melds, and the place for a new one."""

from collections.abc import Collection, Iterator, Sequence

from lapboard.games.junior_rummy.rules.choices import targets
from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import SHORTEST, Meld, kind_of
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Html, classes, div, span
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.pieces import CARD, Piece, Place, Size, zone
from lapboard_ui.kit.widgets import control, control_id
from lapboard_ui.play.tabletop.scene import Scene

from .. import pieces
from ..garden.signs import laying_sign
from ..garden.toys import toys
from ..middle import origin_of
from ..ui_state import UiState, named
from .plots import plots

_NAMES_KEPT = 32
# At a scale of 1.
_WIDEST_MELD = 272
_WIDEST_STEP = 62
_MAT_MARGIN = 8
_NEW_MELD = Size(170, CARD.height + _MAT_MARGIN)
_READY_MELD = Size(_WIDEST_MELD, CARD.height + _MAT_MARGIN)
_BADGE = Size(44, 44)


def meld_area(
    scene: Scene[View],
    ui: UiState,
    ready: Sequence[Sequence[str]],
    awake: Collection[str],
    room: Size,
) -> Html:
    """A tap on the mat lays the groups of cards that are `ready`."""
    view = scene.view
    helped = scene.help != "none"
    fitting = {target for card in ui.cards for target in targets(view, card)} if helped else set()
    changed_by = _laid_lately(scene)
    count = len(view.table)
    places = plots(count + 1, room)
    laid = [
        piece
        for number, plot in enumerate(places[:count])
        for piece in _meld(scene, ui, number, plot, number in fitting, changed_by.get(number))
    ]
    may_lay = view.phase == "play" and view.turn == scene.viewer and scene.shows.controls
    # Full help knows when nothing fits, and then offers no empty mat.
    if may_lay and (ready or not scene.is_guided):
        laid.append(_mat(ready, places[count]))
    if scene.shows.controls:
        laid += toys(places[count + 1 :], scene.garden, awake)
    return div("meld-area", zone("melds", laid, id="melds"), drop="lay")


@remembered(_NAMES_KEPT)
def meld_name(meld: Meld) -> str:
    cards = listed(pieces.piece_name(piece, meld) for piece in meld)
    if kind_of(meld) == "run":
        return _("Run: {cards}", cards=cards)
    return _("Set: {cards}", cards=cards)


def _meld(
    scene: Scene[View], ui: UiState, number: int, plot: Place, fits: bool, newcomer: int | None
) -> Iterator[Piece]:
    """The control lies under the cards, which let every touch through."""
    meld = scene.view.table[number]
    step = min(_WIDEST_STEP, (_WIDEST_MELD - CARD.width) / (len(meld) - 1))
    width = CARD.width + step * (len(meld) - 1)
    mat = control(
        classes("meld", glow=fits),
        act="meld",
        arg=number,
        drop=f"meld-{number}",
        aria_label=meld_name(meld),
    )
    size = Size(width + _MAT_MARGIN, CARD.height + _MAT_MARGIN)
    yield Piece(control_id("meld", number), mat, size, plot)
    for index, (name, face) in enumerate(zip(named(meld), pieces.meld_faces(meld), strict=True)):
        place = plot.shifted((index - (len(meld) - 1) / 2) * step, 0)
        origin = origin_of(scene, ui, meld[index], "meld", "add", "swap")
        yield Piece(f"laid-{number}-{name}", face, CARD, place, origin)
    if newcomer is not None:
        corner = plot.shifted(width / 2 - 12, 12 - CARD.height / 2)
        yield Piece(f"laid-by-{number}", avatar(scene.seats[newcomer]), _BADGE, corner)


def _laid_lately(scene: Scene[View]) -> dict[int | None, int | None]:
    """Who has changed which meld since the player with the device last discarded."""
    holder = scene.holder
    changes: dict[int | None, int | None] = {}
    for event in reversed(scene.view.log):
        if event.kind == "deal" or (event.kind, event.seat) == ("discard", holder):
            break
        if event.kind in ("meld", "add", "swap") and event.seat != holder:
            changes.setdefault(event.target, event.seat)
    return changes


def _mat(ready: Sequence[Sequence[str]], plot: Place) -> Piece:
    label = span("label", _("Lay down"))
    if not ready:
        mat = control("new-meld", picture("art:three-cards"), label, act="lay")
        return Piece("lay", mat, _NEW_MELD, plot)
    mat = control(
        classes("new-meld glow beckon", crowded=sum(map(len, ready)) > SHORTEST),
        pieces.small_cards(ready),
        span("new-meld-words", laying_sign(), label),
        act="lay",
    )
    return Piece("lay", mat, _READY_MELD, plot)
