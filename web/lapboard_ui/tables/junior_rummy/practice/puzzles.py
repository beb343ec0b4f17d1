"""A puzzle's task and its clues, all of them in pictures too."""

from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import card_of
from lapboard.thinking import Hint
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.play.tabletop.practice import PuzzleWords, Remark
from lapboard_ui.play.tabletop.scene import Scene

from .. import pieces
from ..box import BOX
from ..garden import signs


def _task(scene: Scene[View]) -> Remark:
    hand = scene.view.hand
    if len(hand) == 1:
        return Remark(_("Discard your last card and win a star!"), signs.discarding(hand[0]))
    backs = pieces.spread([pieces.back()] * 3, "close")
    arrow = picture("icon:arrow-fat-right-fill", "arrow")
    return Remark(_(BOX.puzzle_task), (backs, arrow, signs.laying_sign()))


def _clues(hint: Hint, scene: Scene[View]) -> list[Remark]:
    _seat, verb, args = hint.move
    if verb == "discard":
        return []
    card = card_of(min(args, key=len) if verb == "meld" else args[1])
    text = _("Look at this card first: {card}.", card=pieces.card_name(card))
    return [Remark(text, (picture("emoji:eyes"), pieces.face(card)))]


WORDS = PuzzleWords(_task, _clues, N_("Lay down your other cards first."))
