"""The players' plates."""

from lapboard.games.rummikub.rules.view import View
from lapboard_ui.kit.html import Html, join, part, span
from lapboard_ui.kit.i18n import _, listed, ngettext
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.widgets import spoken_only
from lapboard_ui.play.tabletop.plate import plate
from lapboard_ui.play.tabletop.scene import Scene

from .pieces import tile_back

_ROOMY_SEATS = 4


def has_many_seats(scene: Scene[View]) -> bool:
    return len(scene.seats) > _ROOMY_SEATS


@remembered(1)
def players(scene: Scene[View], laid: int, lit: int | None) -> Html:
    """`laid` tiles have left the rack of the player on turn."""
    plates = [_player(scene, seat, laid, seat == lit) for seat in range(len(scene.seats))]
    return part("racks-of", plates, id="players", role="list", vars={"seats": len(plates)})


def _player(scene: Scene[View], seat: int, laid: int, is_lit: bool) -> Html:
    view = scene.view
    count = view.rack_sizes[seat] - (laid if seat == view.turn else 0)
    facts = _facts(count, view.opened[seat], view.variant.opening)
    rack = span("far-rack", span("", vars={"tiles": count}))
    return plate(scene, seat, facts, rack, on_turn=is_lit, id=f"seat-{seat}", role="listitem")


@remembered(16)
def _facts(count: int, has_opened: bool, opening: int) -> Html:
    spoken = [ngettext("{n} tile", "{n} tiles", count)]
    if not has_opened:
        spoken.append(_("has not opened yet"))
    return join(
        span("holds", tile_back(), count, aria_hidden=True),
        not has_opened and opening > 0 and span("unopened", f"{opening}+", aria_hidden=True),
        spoken_only(listed(spoken)),
    )
