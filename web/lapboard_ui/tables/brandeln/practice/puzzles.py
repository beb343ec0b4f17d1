"""A puzzle's task, and its clues."""

from lapboard.games.brandeln.rules.tricks import duty
from lapboard.games.brandeln.rules.view import View
from lapboard.move import Move
from lapboard.thinking import Hint
from lapboard_ui.kit.i18n import N_, _, ngettext
from lapboard_ui.play.tabletop.practice import PuzzleWords, Remark, Weakness
from lapboard_ui.play.tabletop.scene import Scene

from ..pieces import card_name, face, pip, suit_name
from ..words import promise


def _task(scene: Scene[View]) -> Remark | None:
    deal = scene.view.deal
    if deal.turn != scene.viewer or deal.contract is None or scene.busy:
        return None
    if deal.phase == "trump":
        return Remark(_("Name the trumps that make your contract against the best defence."))
    if deal.bidder != scene.viewer:
        return Remark(_("Defeat the contract. Your fellow defenders play their best."))
    if deal.is_bettel:
        return Remark(promise(deal.contract))
    missing = deal.target(deal.contract) - deal.won[scene.view.me]
    return Remark(
        ngettext(
            "Win {n} more trick against the best defence.",
            "Win {n} more tricks against the best defence.",
            missing,
        )
    )


def _clues(hint: Hint, scene: Scene[View]) -> list[Remark]:
    if hint.move.verb == "trump":
        return [Remark(_("Your longest suit does not work."))]
    suits = {card[0] for card in duty(scene.view.deal, scene.view.hand).cards}
    suit = hint.move.args[0][0]
    which_suit = Remark(_("Think about this suit: {suit}.", suit=suit_name(suit)), pip(suit))
    # In the first trick, that goes without saying.
    has_begun = bool(scene.view.deal.finished)
    on_track = [Remark(_("It can still be done."))] if has_begun else []
    return [*on_track, which_suit] if len(suits) > 1 else on_track


def _move(move: Move) -> Remark:
    [choice] = move.args
    if move.verb == "trump":
        return Remark(suit_name(choice), pip(choice))
    return Remark(card_name(choice), face(choice))


_WEAKNESSES = (
    Weakness(N_("Finding the right card"), ("better-card", "could-make-it"), "side-lead"),
    Weakness(N_("Counting a hand's tricks"), ("rash-bid", "timid-pass", "better-trump"), "trumps"),
)
WORDS = PuzzleWords(_task, _clues, _WEAKNESSES, _move)
