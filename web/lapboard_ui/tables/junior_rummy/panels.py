"""Questions on the table: what a joker is, which star, and the round's result."""

from lapboard.games.junior_rummy.rules.melds import extended
from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import is_joker, kind_of
from lapboard.move import Move
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import NOTHING, Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import button, control, panel, score_sheet, signed
from lapboard_ui.play.tabletop.scene import Scene

from . import pieces
from .crowns import crown_of, star
from .desk import Desk
from .lawn.melds import meld_name


def question(scene: Scene[View], desk: Desk) -> Html:
    view = scene.view
    if desk.choices:
        return div("cover", _joker_choice(view, desk), id="joker-choice")
    if scene.busy or view.phase not in ("star", "next"):
        return NOTHING
    return div("cover", _round_result(scene), id="round-result")


def standings(scene: Scene[View]) -> Html:
    view = scene.view
    seats = range(len(scene.seats))
    if not view.variant.minus_points:
        players = [
            tag("li", _crowned(scene, seat), span("name", scene.name(seat))) for seat in seats
        ]
        return tag("ul", players, cls="crowns")
    rows: list[tuple[Child, list[Child]]] = [
        (_("Stars"), [span("sheet-crown", crown_of(view.crowns[seat])) for seat in seats]),
        (_("Left in hand"), [pieces.open_hand(hand) if hand else None for hand in view.left_over]),
        (_("This round"), [signed(-points) for points in view.round_minus]),
        (_("Total"), [signed(-points) for points in view.minus]),
    ]
    return score_sheet(scene.seats, rows, total=True)


def _crowned(scene: Scene[View], seat: int) -> Html:
    return span("crowned", crown_of(scene.view.crowns[seat]), avatar(scene.seats[seat]))


def _round_result(scene: Scene[View]) -> Html:
    view = scene.view
    winner = view.round_winner
    if view.phase == "star" and winner in scene.people:
        return _star_choice(scene, winner)
    title = _("Nobody can finish this round")
    if winner is not None:
        title = _("{name} wins a star!", name=scene.name(winner))
    go_on = button(
        _("Next round") if winner is not None else _("Deal again"),
        "icon:play-fill",
        act="next",
        look="go big",
        guard=True,
        data_focus=True,
    )
    return panel(title, standings(scene), actions=view.phase == "next" and go_on)


def _star_choice(scene: Scene[View], winner: int) -> Html:
    view = scene.view
    stars = [
        control(
            "star-choice",
            star(colour),
            act="star",
            arg=colour,
            guard=True,
            aria_label=_(pieces.COLOURS[colour].star_name),
            data_focus=True,
        )
        for colour in view.free_colours
    ]
    title = _("{name} wins a star!", name=scene.name(winner))
    return panel(title, _crowned(scene, winner), actions=stars, cls="star-giving")


def _joker_choice(view: View, desk: Desk) -> Html:
    options = [_option(view, number, move) for number, move in enumerate(desk.choices)]
    cancel = button(_("Back"), "icon:arrow-left-bold", act="cancel")
    return panel(_("Which one do you mean?"), div("options", options), actions=cancel)


def _option(view: View, number: int, move: Move) -> Html:
    shown: Child
    if move.verb == "meld":
        shown, label = pieces.spread(pieces.meld_faces(move.args)), meld_name(move.args)
    elif move.verb == "swap":
        swap = (pieces.face(move.args[1]), picture("icon:swap-bold"), pieces.face("J"))
        shown, label = span("swap", swap), _("Take the joker")
    else:
        meld, piece = view.table[int(move.args[0])], move.args[1]
        grown = extended(meld, piece, view.variant.melds)
        shown = pieces.spread(pieces.meld_faces(grown))
        label = meld_name(grown) if is_joker(piece) or kind_of(meld) == "run" else _("Add the card")
    return control(
        "option", shown, act="choose", arg=number, guard=True, aria_label=label, data_focus=True
    )
