"""What to do, in pictures. A sign here is also on the place that it stands for."""

from collections.abc import Sequence

from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import card_of
from lapboard.move import Move
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Child, Html, span
from lapboard_ui.play.tabletop.scene import Scene

from .. import pieces
from ..ui_state import UiState

_MOST_CARDS = 3


def pile_sign() -> Html:
    return span("sign for-pile", picture("icon:tray-arrow-down-fill"))


def laying_sign() -> Html:
    return span("sign for-laying", picture("icon:arrow-fat-up-fill"))


def any_card() -> Html:
    return span("any-card", "?")


def taking(card: Html, scene: Scene[View]) -> Child:
    return _arrow(card, avatar(scene.seats[scene.viewer or 0]))


def laying(cards: Sequence[str]) -> Child:
    return _arrow(pieces.spread(map(pieces.face, cards[:_MOST_CARDS]), "close"), laying_sign())


def discarding(card: str | None) -> Child:
    """Without a card, any one."""
    return _arrow(pieces.face(card) if card else any_card(), pile_sign())


def next_step(scene: Scene[View], ui: UiState) -> Child:
    """What the gnome shows. The mat has its own picture of what it would lay."""
    view, hint = scene.view, scene.hint
    if ui.aid.moves or ui.doubted or scene.more_to_come:
        return None
    if hint and not (hint.move.verb == "discard" and ui.picked):
        return _move_in_pictures(scene, hint.move)
    if view.turn is None or view.turn != scene.viewer:
        return None
    if view.phase == "draw":
        return taking(pieces.back(), scene)
    return discarding(ui.cards[0] if len(ui.picked) == 1 else None)


def _move_in_pictures(scene: Scene[View], move: Move) -> Child:
    view = scene.view
    match move.verb:
        case "draw" if move.args == ("stock",):
            return taking(pieces.back(), scene)
        case "draw":
            return taking(pieces.face(view.discard[0]), scene)
        case "knock":
            return picture("emoji:oncoming-fist"), pieces.face(view.discard[0])
        case "meld":
            return laying([card_of(piece) for piece in move.args])
        case "add":
            return laying([card_of(move.args[1])])
        case "swap":
            return pieces.face(move.args[1]), picture("icon:swap-bold", "arrow"), pieces.face("J")
        case "discard":
            return discarding(move.args[0])
    return None


def _arrow(start: Child, end: Child) -> Child:
    return start, picture("icon:arrow-fat-right-fill", "arrow"), end
