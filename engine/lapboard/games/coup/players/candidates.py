"""The moves that the strong player weighs, once the plainly bad ones are ruled out.

Few are: every rule about when to bluff would tell a rival which claims are true.
"""

from collections.abc import Callable
from itertools import combinations_with_replacement
from typing import NamedTuple

from lapboard.move import Move
from lapboard.seats import without

from ..rules.choices import claim_of
from ..rules.pieces import CHARACTERS, COPIES, HAND_SIZE, INQUISITOR_ACTIONS
from ..rules.view import View
from .memory import Memory
from .odds import faces_last_loss, is_certain_lie, is_known_truth, is_seen_through, threat
from .styles import STALEMATE_TURNS

VERBS = tuple(INQUISITOR_ACTIONS)
HANDS = tuple(
    hand
    for size in range(HAND_SIZE + 1)
    for hand in combinations_with_replacement(range(len(CHARACTERS)), size)
)
"""Every hand, with each card as its place among the characters."""

# The network has an output for each option: the actions, three plain answers, a block with each
# character, and each hand that may be left after a card is lost or exchanged.
ALLOW, CHALLENGE, PROVE, FIRST_BLOCK = range(len(VERBS), len(VERBS) + 4)
FIRST_HAND = FIRST_BLOCK + len(CHARACTERS)
OPTIONS = FIRST_HAND + len(HANDS)

QUIET_ROUNDS = 3
UNSTOPPABLE = ("income", "tax", "coup")


class Candidate(NamedTuple):
    """A move, the rival against whom it is judged, and the network's output for it."""

    move: Move
    rival: int
    option: int


def candidates(view: View, memory: Memory, moves: list[Move]) -> list[Candidate]:
    """Each test in turn narrows `moves`, unless it would leave none."""
    tests: tuple[Callable[[View, Memory, Move], bool], ...] = (
        _may_succeed,
        _is_clearly_best,
        _gets_on,
    )
    for test in tests:
        moves = [move for move in moves if test(view, memory, move)] or moves
    main_rival = _main_rival(view)
    found = []
    for move in moves:
        is_aimed = move.verb in VERBS and move.args
        rival = int(move.args[0]) if is_aimed else main_rival
        found.append(Candidate(move, rival, option_of(view, move)))
    return found


def _main_rival(view: View) -> int:
    turn = view.turn
    if turn.phase in ("challenge", "counter"):
        return turn.claim.seat
    if turn.seat in view.rivals:
        return turn.seat
    return max(view.rivals, key=lambda seat: threat(view, seat))


def _may_succeed(view: View, memory: Memory, move: Move) -> bool:
    """False for a bluff that a rival can see through, and a move into a card that was shown."""
    if move.verb == "challenge":
        return not is_known_truth(view, memory)
    card = claim_of(view, move)
    is_bluff = card is not None and card not in view.hand
    if card and is_bluff and (memory.face_up[card] == COPIES or is_seen_through(view, memory)):
        return False
    if move.verb == "examine":
        return not memory.seats[int(move.args[0])].known
    if move.verb not in VERBS:
        return True
    blockers = (int(move.args[0]),) if move.args else view.rivals
    return not any(memory.seats[seat].surely_blocks(move.verb) for seat in blockers)


def _is_clearly_best(view: View, memory: Memory, move: Move) -> bool:
    match move.verb:
        case "challenge":
            return is_certain_lie(view, memory)
        case "reveal":
            return move.args[0] == view.turn.claim.card
        case "block":
            return faces_last_loss(view) or (
                view.turn.action != "aid" and move.args[0] in view.hand
            )
        case "coup":
            wins = sum(view.hidden) == len(view.hand) + 1
            return wins or _is_restless(view, memory)
    return False


def _gets_on(view: View, memory: Memory, move: Move) -> bool:
    return move.verb in UNSTOPPABLE and _is_restless(view, memory)


def _is_restless(view: View, memory: Memory) -> bool:
    """In a crowd it pays to lie low, but a table where everyone does so never finishes."""
    rivals = len(view.rivals)
    patience = STALEMATE_TURNS if rivals == 1 else QUIET_ROUNDS * (rivals + 1)
    return memory.quiet_turns >= patience


def option_of(view: View, move: Move) -> int:
    place = view.variant.characters.index
    if move.verb in VERBS:
        return VERBS.index(move.verb)
    if move.verb in ("allow", "challenge"):
        return ALLOW if move.verb == "allow" else CHALLENGE
    if move.verb == "block":
        return FIRST_BLOCK + place(move.args[0])
    if move.verb == "reveal" and move.args[0] == view.turn.claim.card:
        return PROVE
    held = move.args if move.verb == "keep" else without(view.hand, *move.args)
    return FIRST_HAND + HANDS.index(tuple(sorted(map(place, held))))
