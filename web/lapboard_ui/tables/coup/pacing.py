"""How long things take. All of it follows from public facts, so no pause gives a card away."""

from collections.abc import Sequence

from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard.log import Event
from lapboard_ui.play.tabletop.scene import Scene

LAST_CARD_SECONDS = 2
"""On a flat tablet, before a card that needs no choosing is lost or shown."""

_THINKING = {"action": 900, "reveal": 1500, "lose": 900, "keep": 1100, "show": 1100, "decide": 1500}
_FIRST_REACTION = 1000
_NEXT_REACTION = 220
_SHOWING = {
    "coins": 900,
    "blocked": 1500,
    "challenge": 900,
    "proved": 3200,
    "caught": 1700,
    "lose": 1800,
    "double-loss": 2200,
    "refund": 1800,
    "keep": 700,
    "show": 900,
    "return": 1200,
    "replace": 1800,
    "out": 700,
}


def thinking_time(scene: Scene[View]) -> int:
    """A computer player's pause, which is many times longer than its thinking."""
    turn = scene.view.turn
    if turn.phase not in WINDOWS:
        return _hurried(scene, _THINKING[turn.phase])
    others = sum(map(bool, scene.view.hidden)) - 1
    is_first = len(turn.waiting) == others or (turn.phase == "block" and turn.target is not None)
    return _hurried(scene, _FIRST_REACTION if is_first else _NEXT_REACTION)


def showing_time(scene: Scene[View], events: Sequence[Event]) -> int:
    return _hurried(scene, sum(_SHOWING.get(event.kind, 0) for event in events))


def _hurried(scene: Scene[View], milliseconds: int) -> int:
    """Once every person is out, the computer players finish briskly."""
    someone_is_in = any(scene.view.hidden[seat] for seat in scene.people)
    just_out = any(
        event.kind == "out" for event in scene.view.log.since(max(len(scene.view.log) - 3, 0))
    )
    return milliseconds if someone_is_in or just_out else milliseconds // 2
