"""The moves that the strong player weighs, once the plainly bad ones are ruled out."""

from typing import NamedTuple

from lapboard.move import Move
from lapboard.seats import without

from ..rules.choices import claim_of, legal_moves
from ..rules.pieces import ACTIONS, CHARACTERS, COPIES, DUKE
from ..rules.view import View
from .examining import (
    EXAMINATION,
    examination_move,
    is_worth_examining,
    standard_card,
    standard_verb,
)
from .memory import Memory
from .odds import faces_last_loss, is_certain_lie, is_known_truth, is_seen_through, threat
from .styles import STALEMATE_TURNS

TRAITS = (
    *ACTIONS,
    "allow",
    "challenge",
    "block",
    "truth",
    "old bluff",
    "new bluff",
    *(f"hold {card}" for card in CHARACTERS),
)
"""The network scores each of these, and a move's score is the sum over its traits."""

# A rival who has let this many claims pass, and challenged none, is taken not to be listening.
_TRUSTING_AFTER = 2
_QUIET_ROUNDS = 2


class Candidate(NamedTuple):
    """A move, and the rival against whom it is judged."""

    move: Move
    rival: int
    traits: tuple[str, ...]


def candidates(view: View, memory: Memory) -> list[Candidate]:
    main_rival = _main_rival(view)
    found = []
    for move in _sensible_moves(view, memory):
        aimed = move.verb in view.variant.actions and move.args
        rival = int(move.args[0]) if aimed else main_rival
        found.append(Candidate(move, rival, _traits(view, memory, move)))
    return found


def _main_rival(view: View) -> int:
    turn = view.turn
    if turn.phase in ("challenge", "counter"):
        return turn.claim.seat
    if turn.seat in view.rivals:
        return turn.seat
    return max(view.rivals, key=lambda seat: threat(view, seat))


def _sensible_moves(view: View, memory: Memory) -> list[Move]:
    if view.turn.phase in EXAMINATION:
        return [examination_move(view, memory)]
    moves = [move for move in legal_moves(view) if not _is_known_to_fail(view, memory, move)]
    forced = [move for move in moves if _is_clearly_best(view, memory, move)]
    return forced or [
        move
        for move in moves
        if _is_credible(view, memory, move) and not _stalls(view, memory, move)
    ]


def _is_known_to_fail(view: View, memory: Memory, move: Move) -> bool:
    """Whether the move runs into a card that an examination has shown."""
    if move.verb == "challenge":
        return is_known_truth(view, memory)
    if move.verb not in view.variant.actions:
        return False
    return any(memory.seats[seat].surely_blocks(move.verb) for seat in _blockers(view, move))


def _blockers(view: View, move: Move) -> tuple[int, ...]:
    return (int(move.args[0]),) if move.args else view.rivals


def _is_restless(view: View, memory: Memory) -> bool:
    """In a crowd it pays to lie low, but a table where everyone does so never finishes."""
    rivals = len(view.rivals)
    patience = STALEMATE_TURNS if rivals == 1 else _QUIET_ROUNDS * (rivals + 1)
    return memory.quiet_turns >= patience


def _stalls(view: View, memory: Memory, move: Move) -> bool:
    """Whether an action would only mark time."""
    if move.verb == "income":
        return DUKE in view.hand and len(view.rivals) > 1
    if move.verb == "examine":
        return _is_restless(view, memory) or not is_worth_examining(view, memory, int(move.args[0]))
    if move.verb not in ("aid", "steal", "exchange", "assassinate"):
        return False
    if move.verb != "assassinate" and _is_restless(view, memory):
        return True
    if len(view.rivals) == 1:
        return False
    if move.verb == "exchange":
        return memory.seats[view.me].chose_cards and len(view.hand) > 1
    return any(memory.seats[seat].blocks(move.verb) for seat in _blockers(view, move))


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


def _is_credible(view: View, memory: Memory, move: Move) -> bool:
    """A new bluff must fit the claims made so far, unless nobody seems to check them."""
    card = claim_of(view, move)
    if card is None or card in view.hand:
        return True
    if memory.face_up[card] == COPIES or is_seen_through(view, memory):
        return False
    story = memory.seats[view.me].story
    if card in story or len(story) < len(view.hand):
        return True
    rivals = [memory.seats[seat] for seat in view.rivals]
    return all(rival.let_pass >= _TRUSTING_AFTER and not rival.challenges for rival in rivals)


def _traits(view: View, memory: Memory, move: Move) -> tuple[str, ...]:
    if move.verb in ("keep", "lose", "reveal"):
        held = move.args if move.verb == "keep" else without(view.hand, *move.args)
        return tuple(f"hold {standard_card(card)}" for card in dict.fromkeys(held))
    card = claim_of(view, move)
    if card is None:
        return (move.verb,)
    verb = standard_verb(move.verb)
    if card in view.hand:
        return (verb, "truth")
    return (verb, "old bluff" if card in memory.seats[view.me].story else "new bluff")
