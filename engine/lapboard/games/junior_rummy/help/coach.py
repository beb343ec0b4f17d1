"""Melds worth a cheer, and the slips that are certain."""

from collections.abc import Iterator, Sequence
from itertools import islice

from lapboard.help.coach import Coach, Decision, Finding
from lapboard.melds import JOKER, kind_of
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import Thinking

from ..players.foresight import LOST, Foresight, should_play_on
from ..players.going_out import way_out
from ..players.holding import rank
from ..players.planning import Plan, whole_steps
from ..rules.pieces import HIGHEST
from ..rules.view import View

_STICKERS = {"rainbow": "rainbow", "set": "jewels", "won-joker": "unicorn"}


class JuniorRummyCoach(Coach[View]):
    def praise(self, decision: Decision[View]) -> Finding | None:
        laid = _laid(decision.move)
        if laid and len(decision.after.hand) == 1 and _goes_out_in_this_turn(decision):
            return Finding("went-out", 6, laid.params, proof=len(decision.until("discard")))
        return laid

    def slip(self, decision: Decision[View], rng: Rng) -> Thinking[Finding | None]:
        if moves := (yield from missed_way_out(decision)):
            reason = "could-take-and-go-out" if moves[0].verb == "draw" else "could-go-out"
            return Finding(reason, 100, better=moves)
        if decision.move.verb == "discard" and decision.after.hand:
            return (yield from _bad_discard(decision.view, decision.move, rng))
        return None

    def is_worth_telling(self, slip: Finding, decision: Decision[View]) -> bool:
        return slip.reason != "gave-the-win" or _round_is_won_after(decision, discards=2)

    def feats(self, decisions: Sequence[Decision[View]]) -> Iterator[str]:
        for decision in decisions:
            laid = _laid(decision.move)
            if laid and laid.reason in _STICKERS:
                yield _STICKERS[laid.reason]
            if laid and _whole_rainbows(decision.after) > _whole_rainbows(decision.view):
                yield "whole-rainbow"
            if decision.move.verb == "discard" and not decision.after.hand:
                yield "star"


def _laid(move: Move) -> Finding | None:
    _seat, verb, args = move
    if verb == "meld":
        cards = {"cards": " ".join(args)}
        return Finding("rainbow" if kind_of(args) == "run" else "set", len(args), cards)
    if verb == "swap":
        return Finding("won-joker", 8, {"cards": f"{args[1]} {JOKER}"})
    return Finding("laid-off", 1, {"cards": args[1]}) if verb == "add" else None


def _whole_rainbows(view: View) -> int:
    return sum(len(meld) >= HIGHEST for meld in view.table)


def moves_out(view: View, plan: Plan) -> tuple[Move, ...]:
    """A plan that goes out, as its moves."""
    seat = view.seat or 0
    lays = (step.move(seat) for step in whole_steps(view, plan))
    return (*lays, Move(seat, "discard", plan.hand))


def missed_way_out(decision: Decision[View]) -> Thinking[tuple[Move, ...]]:
    """The moves that would have won the round, if this is the move that gave them up."""
    view, after, move = decision.view, decision.after, decision.move
    if view.turn != move.seat or _goes_out_in_this_turn(decision):
        return ()
    if should_play_on(view, is_certain=False):
        return ()
    if move.verb == "draw":
        if move.args == ("discard",) or not view.discard:
            return ()
        plan = yield from way_out(view, view.hand + view.discard[:1])
        return (Move(move.seat, "draw", ("discard",)), *moves_out(view, plan)) if plan else ()
    plan = yield from way_out(view, view.hand)
    if plan is None or (move.verb != "discard" and (yield from way_out(after, after.hand))):
        return ()
    return moves_out(view, plan)


def _goes_out_in_this_turn(decision: Decision[View]) -> bool:
    return _round_is_won_after(decision, discards=1)


def _round_is_won_after(decision: Decision[View], discards: int) -> bool:
    turn_ends = (it.kind for it in decision.sequel() if it.kind in ("discard", "round-won"))
    return list(islice(turn_ends, discards + 1)) == ["discard"] * discards + ["round-won"]


def _bad_discard(view: View, move: Move, rng: Rng) -> Thinking[Finding | None]:
    [card] = move.args
    outcomes = yield from Foresight(view).after_each_discard()
    safe = [other for other in outcomes if outcomes[other] > LOST]
    if outcomes[card] == LOST and safe:
        kept_joker = min(safe, key=JOKER.__eq__)
        return Finding("gave-the-win", 50, {"cards": card}, (move._replace(args=(kept_joker,)),))
    # A joker may be meant for a partner.
    if card != JOKER or len(view.team(move.seat)) > 1 or outcomes[card] > min(outcomes.values()):
        return None
    best, *_others = yield from rank(view, rng)
    return None if best.move == move else Finding("threw-joker", 10, {"cards": card}, (best.move,))
