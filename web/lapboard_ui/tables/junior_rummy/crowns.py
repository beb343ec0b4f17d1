"""Drawing stars and crowns."""

from collections.abc import Sequence
from functools import cache

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, span
from lapboard_ui.kit.i18n import ngettext

from .pieces import COLOURS

_CROWN_PLACES = 3


@cache
def star(colour: str | None) -> Html:
    """Without a colour, the place for one."""
    if colour is None:
        return span("crown-star empty")
    shape = picture(COLOURS[colour].shape, "star-shape")
    return span(f"crown-star colour-{colour}", picture("art:star"), shape)


def crown_of(colours: Sequence[str]) -> Html:
    stars = [star(colour) for colour in colours]
    stars += [star(None)] * (_CROWN_PLACES - len(stars))
    label = ngettext("{n} star", "{n} stars", len(colours))
    return span(
        "crown", picture("art:star-crown", "crown-gold"), stars, role="img", aria_label=label
    )
