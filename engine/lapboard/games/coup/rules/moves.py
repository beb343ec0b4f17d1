"""The check of a move against a state."""

from collections import Counter

from lapboard.errors import Refusal
from lapboard.move import EVERYONE, Move, malformed, not_your_turn, small_number

from . import flow
from .choices import action_fault, replace_fault, target_fault
from .pieces import Cards
from .state import WINDOWS, State
from .view import view_of

_PHASES_OF_ANSWER = {
    "allow": WINDOWS,
    "challenge": ("challenge", "counter"),
    "block": ("block",),
    "reveal": ("reveal",),
    "lose": ("lose",),
    "keep": ("keep",),
    "show": ("show",),
    "return": ("decide",),
    "replace": ("decide",),
}
_INQUISITOR_VERBS = ("examine", "show", "return", "replace")
_AWAITED = {
    "action": "an action",
    "challenge": "a challenge to the action, or 'allow'",
    "block": "a block, or 'allow'",
    "counter": "a challenge to the block, or 'allow'",
    "reveal": "a card to be revealed",
    "lose": "a card to be lost",
    "keep": "the exchange to end with 'keep'",
    "show": "a card to be shown to the examiner",
    "decide": "the examiner to 'return' or 'replace' the card",
}


def apply(state: State, move: Move) -> State:
    _check_moment(state, move)
    if move.verb in state.variant.actions:
        return flow.announce(state, move.verb, _checked_target(state, move))
    state.variant.check_characters(move.args)
    if move.verb == "keep":
        return flow.keep(state, _checked_keep(state, move))
    if move.verb in ("allow", "challenge", "return", "replace"):
        return _answer_in_a_word(state, move)
    return _answer_with_a_card(state, move)


def _answer_in_a_word(state: State, move: Move) -> State:
    if move.args:
        raise malformed(move)
    if move.verb == "challenge":
        return flow.challenge(state, move.seat)
    if move.verb == "allow":
        return flow.allow(state, state.turn.waiting if move.seat == EVERYONE else (move.seat,))
    if move.verb == "return":
        return flow.return_shown(state)
    if fault := replace_fault(view_of(state, None)):
        raise fault
    return flow.replace_shown(state)


def _answer_with_a_card(state: State, move: Move) -> State:
    if len(move.args) != 1 or move.args[0] not in state.variant.characters:
        raise malformed(move)
    card = move.args[0]
    if move.verb == "block":
        if card not in state.variant.actions[state.turn.action].blockers:
            raise Refusal(
                "wrong-blocker",
                "the {card} does not block '{action}'",
                card=card,
                action=state.turn.action,
            )
        return flow.block(state, move.seat, card)
    _check_held(move.args, state.hands[move.seat])
    if move.verb == "show":
        return flow.show(state, card)
    return flow.reveal(state, card) if move.verb == "reveal" else flow.lose(state, card)


def _check_moment(state: State, move: Move) -> None:
    if move.verb in _INQUISITOR_VERBS and not state.variant.inquisitor:
        raise Refusal("no-inquisitor", "'{verb}' needs the option 'inquisitor'", verb=move.verb)
    phase = state.turn.phase
    phases = ("action",) if move.verb in state.variant.actions else _PHASES_OF_ANSWER.get(move.verb)
    if phases is None:
        raise malformed(move)
    if phase not in phases:
        raise Refusal(
            "not-now", "no '{verb}' now: the game waits for " + _AWAITED[phase], verb=move.verb
        )
    if move.seat not in state.turn.waiting and (move.seat, move.verb) != (EVERYONE, "allow"):
        raise not_your_turn(move.seat)


def _checked_target(state: State, move: Move) -> int | None:
    target = small_number(move.args[0]) if len(move.args) == 1 else None
    well_formed = target is not None if state.variant.actions[move.verb].targeted else not move.args
    if not well_formed:
        raise malformed(move)
    table = view_of(state, None)
    fault = action_fault(table, move.verb)
    if fault is None and target is not None:
        fault = target_fault(table, move.verb, target)
    if fault:
        raise fault
    return target


def _checked_keep(state: State, move: Move) -> Cards:
    hand = state.hands[move.seat]
    if len(move.args) != len(hand):
        raise Refusal("keep-count", "the exchange must keep {count} of the cards", count=len(hand))
    _check_held(move.args, hand + state.drawn)
    return move.args


def _check_held(cards: Cards, held: Cards) -> None:
    for card, count in Counter(cards).items():
        if held.count(card) < count:
            raise Refusal("not-held", "the hand has no such card: '{card}'", card=card)
