"""How long a claim stays open, and for whom."""

from typing import NamedTuple

from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.notes import LATER_ANSWER
from lapboard_ui.play.tabletop.scene import Scene

from .. import words
from ..box import WAITS
from ..ui_state import UiState

_RING_SECONDS = 4
_SHORTEST_RING = 3
_SECONDS_ON_ONE_PANEL = 2
# A finger's lifting can go unreported.
_LONGEST_TOUCH = 20


class Window(NamedTuple):
    block_awaits: bool = False
    """The target has chosen a block, for when nobody has challenged."""
    seconds: int = 0
    """Until the ring has run down, or on one panel until the shared button works."""
    seconds_left: int = 0
    silent: tuple[int, ...] = ()
    """The people whose silence is consent."""
    awaited: tuple[int, ...] = ()
    """Those who have to answer."""
    is_held: bool = False

    @property
    def has_run_out(self) -> bool:
        return bool(self.silent) and not (self.seconds_left or self.awaited or self.is_held)


def window_of(scene: Scene[View], ui: UiState, host: Host) -> Window:
    view = scene.view
    asked = words.asked_people(scene) if view.turn.phase in WINDOWS else []
    if not asked:
        return Window()

    def must_answer(seat: int) -> bool:
        is_waited_for = scene.is_child(seat) or host.prefers(WAITS)
        return not scene.lies_flat or seat == view.turn.target or is_waited_for

    silent = tuple(seat for seat in asked if not must_answer(seat))
    if scene.lies_flat:
        seconds = max(_SHORTEST_RING, round(_RING_SECONDS * host.pace)) if silent else 0
    else:
        seconds = _SECONDS_ON_ONE_PANEL if scene.has_secrets else 0
    is_touched = ui.touch_began_at is not None and ui.touch_seconds < _LONGEST_TOUCH
    return Window(
        block_awaits=host.notes.get(LATER_ANSWER) in view.variant.characters,
        seconds=seconds,
        seconds_left=max(0, seconds - ui.seconds_open(view)),
        silent=silent,
        awaited=tuple(filter(must_answer, asked)),
        is_held=is_touched or bool(scene.peeks),
    )
