"""Drawing stars and crowns."""

from collections.abc import Sequence
from functools import cache

from lapboard.games.junior_rummy.rules.view import View
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Html, span
from lapboard_ui.kit.i18n import ngettext
from lapboard_ui.play.tabletop.scene import Scene

from ..pieces import COLOURS


@cache
def star(colour: str | None) -> Html:
    """Without a colour, the place for one."""
    if colour is None:
        return span("crown-star empty")
    shape = picture(COLOURS[colour].shape, "star-shape")
    return span(f"crown-star colour-{colour}", picture("art:star"), shape)


def crown_of(colours: Sequence[str], places: int) -> Html:
    stars = [star(colour) for colour in colours]
    stars += [star(None)] * (places - len(stars))
    label = ngettext("{n} star", "{n} stars", len(colours))
    return span(
        "crown", picture("art:star-crown", "crown-gold"), stars, role="img", aria_label=label
    )


def star_chooser(scene: Scene[View]) -> int | None:
    """The person who is choosing a star. A game that is opened after its end does not ask."""
    seat = scene.view.star_chooser
    return seat if seat in scene.people and (scene.has_just_ended or not scene.winners) else None


def crown_at(scene: Scene[View], seat: int) -> Html:
    """A winning star that nobody chooses gets the usual colour."""
    view = scene.view
    colours = view.crown(seat)
    if scene.winners and star_chooser(scene) is None and view.star_chooser in view.team(seat):
        colours += (view.usual_colour(seat),)
    return crown_of(colours, view.variant.stars_to_win)


def crowned(scene: Scene[View], seat: int) -> Html:
    """A crown, over all who play for it."""
    wearers = [avatar(scene.seats[each]) for each in scene.view.team(seat)]
    return span("crowned", crown_at(scene, seat), span("wearers", wearers))
