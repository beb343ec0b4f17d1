"""The players' plates."""

from lapboard.games.rummikub.rules.view import View
from lapboard_ui.kit.html import Html, part, span
from lapboard_ui.kit.i18n import _, listed, ngettext
from lapboard_ui.kit.widgets import spoken_only
from lapboard_ui.play.tabletop.plate import plate
from lapboard_ui.play.tabletop.scene import Scene

from .pieces import tile_back
from .ui_state import UiState

_ROOMY_SEATS = 4


def has_many_seats(scene: Scene[View]) -> bool:
    return len(scene.seats) > _ROOMY_SEATS


def players(scene: Scene[View], ui: UiState) -> Html:
    plates = [_player(scene, seat, len(ui.shown.draft.laid)) for seat in range(len(scene.seats))]
    return part("racks-of", plates, id="players", role="list", vars={"seats": len(plates)})


def _player(scene: Scene[View], seat: int, laid: int) -> Html:
    view = scene.view
    count = view.rack_sizes[seat] - (laid if seat == view.turn else 0)
    to_open = not view.opened[seat] and view.variant.opening
    spoken = [ngettext("{n} tile", "{n} tiles", count)]
    if not view.opened[seat]:
        spoken.append(_("has not opened yet"))
    facts = (
        span("holds", tile_back(), count, aria_hidden=True),
        span("unopened", f"{to_open}+", aria_hidden=True) if to_open else None,
        spoken_only(listed(spoken)),
    )
    rack = span("far-rack", span("", vars={"tiles": count}))
    on_turn = seat == view.turn
    return plate(scene, seat, facts, rack, on_turn=on_turn, id=f"seat-{seat}", role="listitem")
