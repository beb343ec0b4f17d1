"""A puzzle's task and its clues, all of them in pictures too."""

from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import card_of
from lapboard.move import Move
from lapboard.thinking import Hint
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.i18n import N_, _, listed
from lapboard_ui.play.tabletop.practice import PuzzleWords, Remark, Weakness
from lapboard_ui.play.tabletop.scene import Scene

from .. import pieces
from ..box import BOX
from ..garden import signs


def _task(scene: Scene[View]) -> Remark:
    hand = scene.view.hand
    if scene.view.phase == "draw":
        text = _("Take the card that lets you lay down all but one.")
        return Remark(text, signs.taking(signs.any_card(), scene))
    if len(hand) == 1:
        return Remark(_("Discard your last card and win a star!"), signs.discarding(hand[0]))
    backs = pieces.spread([pieces.back()] * 3, "close")
    arrow = picture("icon:arrow-fat-right-fill", "arrow")
    return Remark(_(BOX.puzzle_task), (backs, arrow, signs.laying_sign()))


def _clues(hint: Hint, scene: Scene[View]) -> list[Remark]:
    verb = hint.move.verb
    if verb == "discard":
        return []
    card = scene.view.discard[0] if verb == "draw" else _first_card(hint.move)
    text = _("Look at this card first: {card}.", card=pieces.card_name(card))
    return [Remark(text, (picture("emoji:eyes"), pieces.face(card)))]


def _first_card(move: Move) -> str:
    return card_of(min(move.args, key=len) if move.verb == "meld" else move.args[-1])


def _move(move: Move) -> Remark:
    if move.verb == "draw":
        return Remark(_("the hidden card"), pieces.back())
    laid = list(map(card_of, move.args if move.verb == "meld" else move.args[-1:]))
    shown = pieces.spread(map(pieces.face, laid), "close")
    return Remark(listed(map(pieces.card_name, laid)), shown)


_WEAKNESSES = (
    Weakness(N_("Seeing that all your cards fit"), ("could-go-out",), "meld"),
    Weakness(N_("Taking the open card when it wins"), ("could-take-and-go-out",), "open-card"),
    Weakness(N_("Putting a unicorn to use"), ("threw-joker",), "own-joker"),
)
WORDS = PuzzleWords(_task, _clues, _WEAKNESSES, _move, N_("Lay down your other cards first."))
