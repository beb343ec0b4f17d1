"""A puzzle's task, and its clues."""

from lapboard.games.coup.help.puzzles import card_to_count, turns_allowed
from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard.move import Move
from lapboard.thinking import Hint
from lapboard_ui.kit.i18n import N_, _, ngettext, pgettext
from lapboard_ui.play.tabletop.practice import PuzzleWords, Remark, Weakness
from lapboard_ui.play.tabletop.scene import Scene

from ..advice import block_name
from ..pieces import COIN, card_name, medallion
from ..words import action_name


def _task(scene: Scene[View]) -> Remark | None:
    view = scene.view
    turns = None if scene.busy else turns_allowed(view)
    if turns is None or view.turn.phase not in ("action", *WINDOWS):
        return None
    if view.turn.phase in WINDOWS:
        return Remark(_("Answer so that you win soonest, whatever your rival holds."))
    if turns == 1:
        return Remark(_("Win in this turn, whatever your rival holds."))
    return Remark(
        ngettext(
            "Win in {n} turn, whatever your rival holds.",
            "Win in {n} turns, whatever your rival holds.",
            turns,
        )
    )


def _clues(hint: Hint, scene: Scene[View]) -> list[Remark]:
    if card := card_to_count(scene.view, hint.move):
        text = _(
            "Count the “{card}” cards that you can see. There are three.", card=card_name(card)
        )
        return [Remark(text, medallion(card))]
    if scene.view.turn.phase == "action":
        return [Remark(_("Count the coins. Which action can nobody stop?"), COIN)]
    return []


def _move(move: Move) -> Remark:
    if move.verb == "block":
        return Remark(block_name(move.args[0]), medallion(move.args[0]))
    if move.verb in ("reveal", "lose", "show"):
        return Remark(card_name(move.args[0]), medallion(move.args[0]))
    answers = {
        "allow": _("Let it pass"),
        "challenge": pgettext("button: doubt a claim", "Challenge"),
    }
    return Remark(answers.get(move.verb) or action_name(move.verb))


_WEAKNESSES = (
    Weakness(N_("Winning the race to a Coup"), ("could-win", "could-force", "no-way-out"), "tax"),
    Weakness(N_("Counting the Contessas"), ("could-assassinate",), "count-contessas"),
    Weakness(N_("Counting the cards in sight"), ("missed-bluff", "open-lie"), "call-bluff"),
    Weakness(
        N_("Trusting the cards that you hold"),
        ("missed-block", "hid-the-proof", "doubted-truth"),
        "keep-calm",
    ),
)
WORDS = PuzzleWords(_task, _clues, _WEAKNESSES, _move)
