"""What a seat may do, and why not. Only the choice of a card depends on anything hidden."""

from itertools import combinations

from lapboard.errors import Refusal
from lapboard.move import Move

from .pieces import FORCED_COUP, Cards
from .view import View


def must_coup(view: View) -> bool:
    return view.turn.phase == "action" and view.coins[view.turn.seat] >= FORCED_COUP


def action_fault(view: View, verb: str) -> Refusal | None:
    """Why the seat on turn can't take this action against anyone."""
    coins = view.coins[view.turn.seat]
    cost = view.variant.actions[verb].cost
    if must_coup(view) and verb != "coup":
        return Refusal("must-coup", "with {coins} coins a Coup is forced", coins=coins)
    if coins < cost:
        return Refusal(
            "too-few-coins",
            "{action} costs {cost} coins, not {coins}",
            action=verb,
            cost=cost,
            coins=coins,
        )
    if verb == "steal" and not targets(view, verb):
        return Refusal("nobody-to-rob", "nobody has a coin to steal")
    return None


def target_fault(view: View, verb: str, target: int) -> Refusal | None:
    if target >= len(view.hidden):
        return Refusal("no-such-seat", "there is no seat {seat}", seat=target)
    if target == view.turn.seat:
        return Refusal("target-self", "the target must be another player")
    if not view.hidden[target]:
        return Refusal("target-out", "seat {seat} is out of the game", seat=target)
    if verb == "steal" and not view.coins[target]:
        return Refusal("target-broke", "seat {seat} has no coin to steal", seat=target)
    return None


def targets(view: View, verb: str) -> list[int]:
    return [seat for seat in range(len(view.hidden)) if not target_fault(view, verb, seat)]


def replace_fault(view: View) -> Refusal | None:
    """Only a setup can leave the Court without a card."""
    return None if view.court else Refusal("court-empty", "the Court has no card to give")


def blocks_for(view: View, seat: int) -> Cards:
    """The characters with which `seat` may block, now or once the action's claim stands."""
    turn = view.turn
    if turn.phase == "block" and seat in turn.waiting:
        return view.variant.actions[turn.action].blockers
    if turn.phase == "challenge" and seat == turn.target:
        return view.variant.actions[turn.action].blockers
    return ()


def is_early_answer(view: View, seat: int) -> bool:
    """Whether a seat that lets the claim stand may say at once if it will then block."""
    return view.turn.phase == "challenge" and bool(blocks_for(view, seat))


def has_card_choice(view: View) -> bool:
    turn = view.turn
    if turn.phase in ("reveal", "lose", "show"):
        return view.hidden[turn.waiting[0]] > 1
    return turn.phase in ("keep", "decide")


def legal_moves(view: View) -> list[Move]:
    seat, phase = view.seat, view.turn.phase
    if seat is None or seat not in view.turn.waiting:
        return []
    if phase == "action":
        return _actions(view, seat)
    if phase == "block":
        blocks = [Move(seat, "block", (card,)) for card in blocks_for(view, seat)]
        return [Move(seat, "allow"), *blocks]
    if phase in ("challenge", "counter"):
        return [Move(seat, "allow"), Move(seat, "challenge")]
    if phase == "decide":
        verbs = ("return",) if replace_fault(view) else ("return", "replace")
        return [Move(seat, verb) for verb in verbs]
    if phase == "keep":
        hands = combinations(sorted(view.hand + view.drawn), len(view.hand))
        return [Move(seat, "keep", hand) for hand in dict.fromkeys(hands)]
    return [Move(seat, phase, (card,)) for card in dict.fromkeys(view.hand)]


def claim_of(view: View, move: Move) -> str | None:
    """The character that a move claims."""
    if move.verb == "block":
        return move.args[0]
    action = view.variant.actions.get(move.verb)
    return action.claim if action else None


def _actions(view: View, seat: int) -> list[Move]:
    moves: list[Move] = []
    for verb, action in view.variant.actions.items():
        if action_fault(view, verb):
            continue
        if action.targeted:
            aims = (rival for rival in view.rivals if not target_fault(view, verb, rival))
            moves += [Move(seat, verb, (str(target),)) for target in aims]
        else:
            moves.append(Move(seat, verb))
    return moves
