"""The players' plates."""

from lapboard.games.junior_rummy.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, join, part, span
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.widgets import signed, spoken_only
from lapboard_ui.play.tabletop.peeking import held_seat
from lapboard_ui.play.tabletop.plate import plate
from lapboard_ui.play.tabletop.scene import Scene

from . import knocking, pieces, words
from .prizes.crowns import crown_at

_MOST_BACKS = 9


@remembered(1)
def players(scene: Scene[View]) -> Html:
    settled = knocking.settlement(scene.view)
    plates = [_player(scene, seat, settled) for seat in range(len(scene.seats))]
    return part(classes("players", four=len(plates) == 4), plates, id="players", role="list")


def _player(scene: Scene[View], seat: int, settled: Event | None) -> Html:
    view = scene.view
    size = view.hand_sizes[seat]
    hand = scene.open_views[seat].hand if scene.open_views else view.partner_hands[seat]
    shown = bool(hand) and seat != scene.viewer
    return plate(
        scene,
        seat,
        _facts(size, shown, view.minus[seat]),
        seat in view.knockers and picture("emoji:oncoming-fist", "knocked"),
        len(view.team(seat)) > 1 and _team_mark(),
        scene.shows.scores and span("player-crown", crown_at(scene, seat)),
        shown and pieces.open_hand(hand),
        settled and settled.seat == seat and _card_won(scene, settled),
        scene.has_secrets and seat in knocking.asked_people(scene) and _look_control(scene, seat),
        on_turn=seat == view.turn,
        data_in_team=len(view.team(seat)) > 1,
        id=f"seat-{seat}",
        role="listitem",
    )


@remembered(16)
def _facts(size: int, is_shown: bool, minus: int) -> Html:
    return join(
        span("count", size, aria_hidden=True),
        spoken_only(ngettext("{n} card", "{n} cards", size)),
        not is_shown and span("backs", [span("")] * min(size, _MOST_BACKS)),
        minus > 0 and span("minus", signed(-minus)),
    )


def _team_mark() -> Html:
    return span("team-mark", picture("emoji:red-heart"), role="img", aria_label=_("Together"))


def _card_won(scene: Scene[View], settled: Event) -> Html:
    penalty = settled.kind == "knock-won" and pieces.back()
    label = words.narrate(settled, scene)
    return span("card-won", pieces.face(settled.cards[0]), penalty, role="img", aria_label=label)


def _look_control(scene: Scene[View], seat: int) -> Child:
    label = _("{name}, press and hold to see your cards.", name=scene.name(seat))
    eye = span("look-badge", picture("icon:eye-fill"), data_aim=True)
    return held_seat(scene, seat, "player-look", eye, aria_label=label)
