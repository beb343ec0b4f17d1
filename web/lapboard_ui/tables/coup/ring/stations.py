"""What lies at a player's edge and faces them: their seat, and beside it what is theirs alone."""

from collections.abc import Sequence

from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.pieces import Piece, Size
from lapboard_ui.kit.widgets import control, control_id, player_label
from lapboard_ui.play.tabletop import looking
from lapboard_ui.play.tabletop.scene import Scene

from .. import advice, hand, pieces, words
from ..carpet import reactions, stage
from ..desk import Desk
from .seating import SPOTS, STATION, place_of


def stations(
    scene: Scene[View],
    desk: Desk,
    plaques: Sequence[Html],
    curtain: Html,
    question: str,
    spots: Sequence[int],
    table: Size,
) -> list[Piece]:
    found = []
    for seat, (plaque, spot) in enumerate(zip(plaques, spots, strict=True)):
        is_picking = seat == scene.viewer and scene.pressed is None and not scene.busy
        beside = None if is_picking else _beside(scene, seat, curtain, question)
        face = div(
            classes("station", person=seat in scene.people),
            div("station-seat", plaque, inert=is_picking),
            div("station-side", beside),
            is_picking and hand.private_panel(scene, desk.picked),
            role="group",
            aria_label=scene.name(seat),
        )
        found.append(Piece(f"station-{seat}", face, STATION, place_of(spot, spots, table)))
    return found


def open_spots(
    scene: Scene[View], spots: Sequence[int], chosen: int | None, table: Size
) -> list[Piece]:
    """While places are being changed."""
    found = []
    for spot in SPOTS:
        seat = spots.index(spot) if spot in spots else None
        who = _("Nobody") if seat is None else scene.name(seat)
        face = control(
            classes("open-spot", empty=seat is None),
            picture("icon:plus-bold") if seat is None else player_label(scene.seats[seat]),
            act="spot",
            arg=spot,
            drag=None if seat is None else control_id("spot", spot),
            drop=control_id("spot", spot),
            aria_pressed=spot == chosen,
            aria_label=_("Place {number}: {name}", number=spot + 1, name=who),
        )
        found.append(Piece(control_id("spot", spot), face, STATION, place_of(spot, SPOTS, table)))
    return found


def _beside(scene: Scene[View], seat: int, curtain: Html, question: str) -> Child:
    view = scene.view
    if seat not in scene.people:
        return None
    if seat == scene.pressed:
        return _peeled(scene, seat)
    if scene.pressed is not None:
        return _words(looking.warning(scene))
    if seat == scene.waiting_for:
        return curtain
    if scene.busy or seat not in words.asked_people(scene):
        return bool(view.log) and _words(stage.caption(scene, stage.latest_beat(view))[0], "news")
    if view.turn.phase not in WINDOWS:
        return _words(question)
    answers = [*reactions.objections(scene, seat), reactions.own_pass(scene, seat)]
    # With more answers there is no room for the claim, which the middle shows anyway.
    claim = len(answers) <= 2 and _words(stage.caption(scene, stage.open_claim(view))[0])
    return div("own-answers", answers), claim


def _words(text: str, look: str = "") -> Html:
    """A screen reader has heard them from the bar."""
    return tag("p", text, cls=f"station-words {look}", aria_hidden=True)


def _peeled(scene: Scene[View], seat: int) -> Html:
    """Only the corners come up, small enough for one cupped hand. They stay down at first."""
    corners = [
        span(
            f"corner {card}",
            pieces.medallion(card),
            span("corner-name", pieces.card_name(card)),
            role="img",
            aria_label=pieces.card_name(card),
        )
        for card in scene.view.hand
    ]
    corners = corners or [span("corner down", pieces.BACK)] * scene.view.hidden[seat]
    note = looking.advice(scene, lambda hint: advice.explain_hint(hint, scene))
    return div("peeled", div("corners", corners), note and tag("p", note, cls="aside"), id="peek")
