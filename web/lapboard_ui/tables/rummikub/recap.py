"""The turns since a person's last, shown again on the felt."""

from collections.abc import Sequence

from lapboard.games.rummikub.help.past_turns import turns_since
from lapboard.games.rummikub.rules.view import View
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Child, Html, classes, div, span
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.pieces import Piece, Size, zone
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.pacing import Pauses
from lapboard_ui.play.tabletop.part import Part
from lapboard_ui.play.tabletop.scene import Scene

from . import words
from .felt.grid import CELL
from .felt.stills import Still, stills_of
from .middle import place_of
from .pieces import TILE, still_tile, tile_back
from .ui_state import UiState

_TIME_TO_PASS_THE_DEVICE = 900
_TIME_FOR_A_DRAW = 700
_TIME_BEFORE = 800
_TIME_AFTER = 1200
_LONGEST_STEP = 600
_TIME_FOR_ALL_STEPS = 1800
_MOST_TILES_IN_THE_CAPTION = 6


class Recap(Part[View, UiState]):
    def follow_scene(self) -> None:
        """It starts by itself once, under the curtain of the person whose turn has come."""
        scene, ui = self.scene, self.ui
        seat = scene.waiting_for
        if seat is None or seat != scene.view.turn or not scene.has_secrets:
            return
        is_new, ui.recapped_for = ui.recapped_for != seat, seat
        if is_new and any(turn.event.cards for turn in turns_since(scene.view, seat)):
            self.start(_TIME_TO_PASS_THE_DEVICE)

    def start(self, wait: int = 0) -> None:
        self.host.animate(show_turns(self, self.scene.holder or 0, wait))

    def skip(self) -> None:
        self.host.stop_animating()
        self.ui.recap = None


def show_turns(part: Part[View, UiState], since_seat: int, wait: int = 0) -> Pauses:
    """Until they are over, or skipped."""
    ui = part.ui
    try:
        if wait:
            yield wait
        for turn in turns_since(ui.view, since_seat):
            stills = stills_of(turn, ui.view, part.host.notes, ui.shape)
            for still, pause in zip(stills, _pauses(stills), strict=True):
                ui.recap = still
                if still is not stills[0]:
                    part.host.sound("tile")
                yield pause
                if ui.recap is not still:
                    return
    finally:
        ui.recap = None


def _pauses(stills: Sequence[Still]) -> list[int]:
    """A long rebuild is shown more briskly, and there is little to see before a plain laying."""
    steps = len(stills) - 1
    if not steps:
        return [_TIME_FOR_A_DRAW]
    step = min(_LONGEST_STEP, _TIME_FOR_ALL_STEPS // steps)
    before = _TIME_BEFORE if stills[0].moved else _TIME_BEFORE // 2
    return [before, *[step] * (steps - 1), _TIME_AFTER]


def recap(scene: Scene[View], ui: UiState) -> Child:
    """A tap anywhere on it skips the rest."""
    if ui.recap is None:
        return None
    pieces = _pieces(ui.recap, scene, ui.size_of("recap-felt"))
    skip = control(
        "recap-skip",
        span("recap-skip-sign", picture("icon:skip-forward-fill")),
        act="skip-recap",
        aria_label=_("Skip"),
    )
    cloth = zone("recap-felt", pieces, id="recap-felt", aria_hidden=True)
    return div("recap", _caption(ui.recap, scene), cloth, skip, id="past-turns")


def _caption(still: Still, scene: Scene[View]) -> Html:
    turn, name = still.turn, scene.name(still.turn.seat)
    laid, moved = turn.event.cards, len(still.moved)
    said = words.narrate(turn.event, scene)
    tiles: Child = [tile_back()] * turn.event.amount
    if laid:
        said = ngettext("{name} lays {n} tile.", "{name} lays {n} tiles.", len(laid), name=name)
        tiles = len(laid) <= _MOST_TILES_IN_THE_CAPTION and [still_tile(it, "laid") for it in laid]
    moves = bool(moved) and span(
        "recap-moves",
        picture("icon:arrows-left-right-bold"),
        ngettext("{n} tile moves.", "{n} tiles move.", moved),
    )
    return div(
        "recap-caption",
        picture("icon:clock-counter-clockwise-bold"),
        avatar(scene.seats[turn.seat]),
        span("recap-words", span("", said), moves),
        span("recap-tiles", tiles, aria_hidden=True),
    )


def _pieces(still: Still, scene: Scene[View], room: Size) -> list[Piece]:
    """Each turn's pieces have names of their own, so that none flies from one turn to the next."""
    draft, seat = still.draft, still.turn.seat
    pieces = []
    for tile, (spot, length, index) in still.tiles.items():
        is_laid = tile in draft.own
        style = classes(laid=is_laid, moved=tile in still.moved, idle=tile in still.idle)
        owner = is_laid and avatar(scene.seats[seat])
        face = div("past-tile", still_tile(draft.cards[tile], style), owner)
        row = place_of(still.grid, spot, length, room)
        place = row.shifted((index - (length - 1) / 2) * CELL.width, 0)
        origin = f"seat-{seat}" if is_laid else ""
        pieces.append(Piece(f"past-{seat}-{tile}", face, TILE, place, origin))
    return pieces
