"""Questions on the table: what a joker is, a doubtful discard, which star, and the result."""

from lapboard.games.junior_rummy.rules.melds import extended
from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import is_joker, kind_of
from lapboard.move import Move
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import NOTHING, Child, Html, div, join, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import button, control, panel
from lapboard_ui.play.tabletop.next_button import next_button
from lapboard_ui.play.tabletop.scene import Scene

from . import advice, pieces
from .garden import signs
from .garden.gnome import gnome_says
from .garden.praise import comfort
from .melds.area import meld_name
from .prizes.coronation import coronation
from .prizes.crowns import crowned, star, star_chooser
from .prizes.standings import standings
from .ui_state import UiState


def question(scene: Scene[View], ui: UiState) -> Html:
    if ui.choices:
        return div("cover", _joker_choice(scene.view, ui), id="joker-choice")
    if ui.doubted:
        return div("cover", _doubt(scene, ui.doubted), id="doubt")
    if scene.busy or not scene.shows.prizes:
        return NOTHING
    if (chooser := star_chooser(scene)) is not None:
        return div("cover", _star_choice(scene, chooser), id="round-result")
    if scene.view.phase in ("star", "next") and scene.shows.round_results:
        return div("cover", _round_result(scene), id="round-result")
    return NOTHING


def _results(scene: Scene[View]) -> Html:
    kind_word = comfort(scene)
    return join(kind_word and gnome_says("comforting", kind_word), standings(scene))


def ending(scene: Scene[View]) -> Html:
    return join(coronation(scene), scene.view.variant.minus_points and standings(scene))


def _round_result(scene: Scene[View]) -> Html:
    view = scene.view
    winner = view.round_winner
    title, label = _("Nobody can finish this round"), _("Deal again")
    if winner is not None:
        title, label = _("{name} wins a star!", name=scene.name(winner)), _("Next round")
    go_on = view.phase == "next" and next_button(scene, label)
    return panel(title, _results(scene), actions=go_on)


def _star_choice(scene: Scene[View], winner: int) -> Html:
    stars = [
        control(
            "star-choice",
            star(colour),
            act="star",
            arg=colour,
            guard=True,
            aria_label=_(pieces.COLOURS[colour].star_name),
            data_focus=colour == scene.view.usual_colour(winner),
        )
        for colour in scene.view.free_colours
    ]
    title = _("{name} wins a star!", name=scene.name(winner))
    cheer = gnome_says("cheering", _("You got rid of all your cards!"))
    return panel(title, crowned(scene, winner), cheer, actions=stars, cls="star-giving")


def _doubt(scene: Scene[View], card: str) -> Html:
    def answer(style: str, sign: Child, label: str, act: str) -> Html:
        pictures = span("answer-signs", sign, aria_hidden=True)
        is_suggested = act == "keep"
        return control(
            f"button {style}",
            pictures,
            span("label", label),
            act=act,
            guard=True,
            data_focus=is_suggested,
        )

    answers = (
        answer("", signs.discarding(card), _("Throw it away"), "throw"),
        answer("go", signs.taking(pieces.face(card), scene), _("Keep it"), "keep"),
    )
    reason = gnome_says("asking", advice.why_keep(card))
    return panel(_("Throw this one away?"), reason, actions=answers, cls="doubt")


def _joker_choice(view: View, ui: UiState) -> Html:
    options = [_option(view, number, move) for number, move in enumerate(ui.choices)]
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
