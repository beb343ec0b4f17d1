"""Nerve is praised, where it paid off."""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile

from lapboard.errors import Param
from lapboard.help.coach import Coach, Decision, Finding
from lapboard.log import Event
from lapboard.rng import Rng
from lapboard.slices import Thinking

from ..rules.choices import claim_of, must_coup
from ..rules.view import View
from .slips import ABOUT_THE_FUTURE, slip_in

_MANY_BLUFFS = 3
_VERDICTS = ("believed", "proved", "caught")


class CoupCoach(Coach[View]):
    def praise(self, decision: Decision[View]) -> Finding | None:
        if decision.move.verb not in (*decision.view.variant.actions, "block", "challenge"):
            return None
        events = _rest_of_turn(decision)
        found = _praise(decision, events)
        return found and found._replace(proof=len(events))

    def slip(self, decision: Decision[View], rng: Rng) -> Thinking[Finding | None]:
        yield
        return slip_in(decision.view, decision.move, rng)

    def is_worth_telling(self, slip: Finding, decision: Decision[View]) -> bool:
        won = Event("win", decision.move.seat)
        if slip.reason in ABOUT_THE_FUTURE:
            return next(reversed(decision.log)) != won
        return won not in _rest_of_turn(decision)

    def feats(self, decisions: Sequence[Decision[View]]) -> Iterator[str]:
        challenges = (it for it in decisions if it.move.verb == "challenge")
        if any(_verdict(_rest_of_turn(it)) == "caught" for it in challenges):
            yield "detective"
        bluffs = [_verdict(_rest_of_turn(it)) for it in decisions if _is_bluff(it)]
        if bluffs.count("believed") >= _MANY_BLUFFS:
            yield "mask"
        for last in decisions[-1:]:
            if not bluffs and Event("win", last.move.seat) in last.sequel():
                yield "honest-win"


def _praise(decision: Decision[View], events: Sequence[Event]) -> Finding | None:
    view, (_seat, verb, args) = decision.view, decision.move
    verdict = _verdict(events)
    if verb == "coup":
        return None if must_coup(view) else Finding("launched-coup", 3, {"target": int(args[0])})
    if not events[0].cards:
        return None
    card: dict[str, Param] = {"card": events[0].cards[0]}
    if verb == "challenge":
        caught = {**card, "target": view.turn.claim.seat}
        return Finding("called-bluff", 10, caught) if verdict == "caught" else None
    if verdict == "proved" and any(event.kind == "lose" for event in events):
        return Finding("told-truth", 6, card)
    if verdict != "believed" or not (verb == "block" or _took_effect(events)):
        return None
    if _is_bluff(decision):
        return Finding("bluffed", 8, card)
    if verb == "block":
        return Finding("blocked", 4, card)
    return Finding("used-card", 1, card) if view.variant.actions[verb].targeted else None


def _verdict(events: Sequence[Event]) -> str | None:
    return next((event.kind for event in events if event.kind in _VERDICTS), None)


def _took_effect(events: Sequence[Event]) -> bool:
    """Of the action that the events begin with."""
    action = events[0]
    if action.detail == "assassinate":
        return any(event.kind == "lose" and event.seat == action.target for event in events)
    return any(event.kind in ("coins", "keep", "show") for event in events)


def _is_bluff(decision: Decision[View]) -> bool:
    return claim_of(decision.view, decision.move) not in (None, *decision.view.hand)


def _rest_of_turn(decision: Decision[View]) -> list[Event]:
    events = decision.sequel()
    own = list(islice(events, 1)) if decision.view.turn.phase == "action" else []
    return [*own, *takewhile(lambda event: event.kind != "action", events)]
