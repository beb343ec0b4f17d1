"""Nerve is praised. A guess is never a slip: only what was certain is."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from lapboard.errors import Param
from lapboard.help.coach import Coach, Decision, Finding
from lapboard.log import Event
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import Thinking

from ..players.foresight import hopeful_moves
from ..players.memory import Memory
from ..players.odds import is_certain_lie, is_known_truth
from ..players.ranking import rank
from ..rules.choices import legal_moves
from ..rules.view import View

_MANY_BLUFFS = 3
_WEIGHT_OF_A_GAIN = {"income": 0.1, "aid": 0.2}


class CoupCoach(Coach[View]):
    def praise(self, decision: Decision[View]) -> Finding | None:
        view, (_seat, verb, args) = decision.view, decision.move
        if verb not in (*view.variant.actions, "block", "challenge"):
            return None
        own, *events = _rest_of_turn(decision)
        verdict = next((it for it in events if it.kind in ("believed", "proved", "caught")), None)
        if verb == "coup":
            return Finding("launched-coup", 3, {"target": int(args[0])})
        if verb in _WEIGHT_OF_A_GAIN:
            has_gained = any(event.kind == "coins" for event in events)
            return Finding("safe-coins", _WEIGHT_OF_A_GAIN[verb]) if has_gained else None
        if verdict is None:
            return None
        card: dict[str, Param] = {"card": own.cards[0]}
        if verb == "challenge":
            caught = {**card, "target": view.turn.claim.seat}
            return Finding("called-bluff", 10, caught) if verdict.kind == "caught" else None
        if verdict.kind == "proved":
            return Finding("told-truth", 6, card)
        if verdict.kind == "caught":
            return None
        if _is_bluff(decision):
            return Finding("bluffed", 8, card)
        return Finding("blocked", 4, card) if verb == "block" else Finding("used-card", 1, card)

    def slip(self, decision: Decision[View], rng: Rng) -> Thinking[Finding | None]:
        yield
        view, move = decision.view, decision.move
        return _missed_coup(view, move) or _misjudged(view, move) or _hopeless(view, move, rng)

    def feats(self, decisions: Sequence[Decision[View]]) -> Iterator[str]:
        reasons = [praise.reason for praise in map(self.praise, decisions) if praise]
        if "called-bluff" in reasons:
            yield "detective"
        if reasons.count("bluffed") >= _MANY_BLUFFS:
            yield "mask"
        for last in decisions[-1:]:
            has_won = Event("win", last.move.seat) in last.sequel()
            if has_won and not any(map(_is_bluff, decisions)):
                yield "honest-win"


def _is_bluff(decision: Decision[View]) -> bool:
    _seat, verb, args = decision.move
    action = decision.view.variant.actions.get(verb)
    claimed = args[0] if verb == "block" else action and action.claim
    return claimed is not None and claimed not in decision.view.hand


def _rest_of_turn(decision: Decision[View]) -> list[Event]:
    events = decision.sequel()
    return [*islice(events, 1), *takewhile(lambda event: event.kind != "action", events)]


def _missed_coup(view: View, move: Move) -> Finding | None:
    if sum(view.hidden[rival] for rival in view.rivals) != 1 or move.verb == "coup":
        return None
    coups = tuple(each for each in legal_moves(view) if each.verb == "coup")
    return Finding("could-win", 100, {"target": view.rivals[0]}, coups) if coups else None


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
        return Finding("missed-bluff", 30, params, (Move(move.seat, "challenge"),))
    return None


def _hopeless(view: View, move: Move, rng: Rng) -> Finding | None:
    hopeful = hopeful_moves(view)
    if any(move.verb == each.verb and sorted(move.args) == sorted(each.args) for each in hopeful):
        return None
    ranked = (rated.move for rated in rank(view, rng) if rated.move in hopeful)
    return Finding("no-way-out", 50, better=(next(ranked, hopeful[0]),))
