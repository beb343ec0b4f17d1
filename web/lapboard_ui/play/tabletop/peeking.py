"""Holding one's own seat for a peek at the cards, as every table offers it."""

from collections.abc import Callable
from typing import Any

from lapboard.thinking import Hint
from lapboard_ui.kit.html import Attribute, Child, Html
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import control, without_holding
from lapboard_ui.play.tabletop.scene import Scene


def held_seat(
    scene: Scene[Any], seat: int, cls: str, *children: Child, **more: Attribute
) -> tuple[Html, Html]:
    label = _("Show {name}'s cards for a moment", name=scene.name(seat))
    held = control(cls, *children, act="peek", arg=seat, peek="glance", **more)
    return held, without_holding(label, act="glance", arg=seat)


def warning(scene: Scene[Any]) -> str:
    return _("{name} is looking. Everybody else, look away!", name=scene.name(scene.pressed))


def advice(scene: Scene[Any], explain: Callable[[Hint | None], str]) -> str:
    """Everybody can read the bar, so during a peek the hint stands beside the cards."""
    if scene.hint_step:
        return explain(scene.hint)
    return _("Keep holding for a hint.") if scene.offers_hints else ""
