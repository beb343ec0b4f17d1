"""A guess is never a slip: only what was certain, and plain to see."""

from lapboard.errors import Param
from lapboard.help.coach import Finding
from lapboard.log import Log
from lapboard.move import Move
from lapboard.rng import Rng

from ..players.foresight import hopeful_moves
from ..players.memory import Memory
from ..players.odds import faces_last_loss, is_certain_lie, is_known_truth
from ..players.ranking import rank
from ..players.sure_wins import is_sure_win, winning_moves
from ..rules.choices import claim_of, legal_moves
from ..rules.pieces import CONTESSA, COPIES
from ..rules.view import View

ABOUT_THE_FUTURE = ("could-force", "no-way-out")
"""The slips that would sound silly to someone who went on to win."""
# A win that lies further off is too hard to see.
_TURNS_AHEAD = 1


def slip_in(view: View, move: Move, rng: Rng) -> Finding | None:
    # What is certain never rests on the log, and reading it for each move would be slow.
    view = view._replace(log=Log())
    if len(legal_moves(view)) == 1 or is_sure_win(view, move):
        return None
    return (
        _unused_card(view, move)
        or _misjudged(view, move)
        or _missed_win(view)
        or _open_lie(view, move, rng)
        or _hopeless(view, move, rng)
    )


def _unused_card(view: View, move: Move) -> Finding | None:
    turn = view.turn
    if move.verb == "reveal" and turn.claim.card in view.hand and turn.claim.card not in move.args:
        proof = move._replace(args=(turn.claim.card,))
        return Finding("hid-the-proof", 80, {"card": turn.claim.card}, (proof,))
    if (turn.phase, move.verb, turn.target) != ("block", "allow", view.me):
        return None
    action = view.variant.actions[turn.action]
    for card in action.blockers:
        if card in view.hand:
            block = Move(view.me, "block", (card,))
            return Finding("missed-block", 70 if action.cost else 15, {"card": card}, (block,))
    return None


def _misjudged(view: View, move: Move) -> Finding | None:
    """A claim whose truth the seat could know."""
    if view.turn.phase not in ("challenge", "counter"):
        return None
    claimant, card = view.turn.claim
    memory = Memory(view)
    params: dict[str, Param] = {"card": card, "target": claimant}
    if move.verb == "challenge" and is_known_truth(view, memory):
        return Finding("doubted-truth", 20, params, (Move(move.seat, "allow"),))
    # Among several, a lie that hurts somebody else may be worth letting through.
    is_hurt = len(view.rivals) == 1 or view.me in (view.turn.seat, view.turn.target)
    if move.verb == "allow" and is_hurt and is_certain_lie(view, memory):
        params["cards"] = _copies_in_sight(view, card)
        return Finding("missed-bluff", 30, params, (Move(move.seat, "challenge"),))
    return None


def _missed_win(view: View) -> Finding | None:
    at_once = {move.verb: move for move in winning_moves(view, most_turns=0)}
    if "coup" in at_once:
        return Finding("could-win", 100, {"target": view.rivals[0]}, (at_once["coup"],))
    if "assassinate" in at_once:
        counted = {"cards": _copies_in_sight(view, CONTESSA)}
        return Finding("could-assassinate", 100, counted, (at_once["assassinate"],))
    winning = winning_moves(view, _TURNS_AHEAD)
    return Finding("could-force", 90, better=(winning[0],)) if winning else None


def _open_lie(view: View, move: Move, rng: Rng) -> Finding | None:
    """With nothing left to lose, even this one is worth a try."""
    card, face_up = claim_of(view, move), sum(view.lost, ())
    if card is None or face_up.count(card) < COPIES:
        return None
    if move.verb == "block" and faces_last_loss(view):
        return None
    hopeful = [it for it in hopeful_moves(view) if face_up.count(claim_of(view, it) or "") < COPIES]
    params = {"card": card, "cards": _copies_in_sight(view, card)}
    return Finding("open-lie", 40, params, _best(view, hopeful, rng)) if hopeful else None


def _hopeless(view: View, move: Move, rng: Rng) -> Finding | None:
    hopeful = hopeful_moves(view)
    if any(move.verb == each.verb and sorted(move.args) == sorted(each.args) for each in hopeful):
        return None
    return Finding("no-way-out", 50, better=_best(view, hopeful, rng))


def _copies_in_sight(view: View, card: str) -> str:
    return " ".join(each for each in sum(view.lost, view.hand) if each == card)


def _best(view: View, moves: list[Move], rng: Rng) -> tuple[Move]:
    ranked = (rated.move for rated in rank(view, rng) if rated.move in moves)
    return (next(ranked, moves[0]),)
