"""A short search for the moves that lose by force, whatever cards the rivals hold.

It plays by the real rules, and gives the seat all the luck: a card that it was not shown proves
no claim, and a bluff is called only by a rival who can be sure. What still loses is lost.
"""

from lapboard.log import Log
from lapboard.move import Move

from ..rules import flow
from ..rules.choices import legal_moves
from ..rules.moves import apply
from ..rules.pieces import ACTIONS, COPIES, DUKE
from ..rules.state import State
from ..rules.view import View, view_of

_UNKNOWN = "?"
_RIVAL_TURNS = 2
_COUP_COST = ACTIONS["coup"].cost


def hopeful_moves(view: View) -> list[Move]:
    """The legal moves that keep a chance, or all of them if none does."""
    moves = legal_moves(view)
    # No rival can take two cards by force within the turns that are searched.
    if len(moves) == 1 or len(view.hand) > 1:
        return moves
    state = _luckiest_state(view)
    hopeful = [move for move in moves if _has_chance(apply(state, move), view.me, _RIVAL_TURNS)]
    return hopeful or moves


def _luckiest_state(view: View) -> State:
    hands = []
    for seat, count in enumerate(view.hidden):
        shown = tuple(each.card for each in view.sightings if each.holder == seat)
        known = view.hand if seat == view.me else shown
        hands.append(known + (_UNKNOWN,) * (count - len(known)))
    return State(
        variant=view.variant,
        hands=tuple(hands),
        lost=view.lost,
        coins=view.coins,
        court=(_UNKNOWN,) * min(view.court, 2),
        turn=view.turn,
        seed=0,
        drawn=view.drawn,
        shown=view.shown,
        sightings=view.sightings,
        log=Log(),
    )


def _has_chance(state: State, me: int, turns: int) -> bool:
    """Whether the seat, with its last card, may outlast `turns` more turns of a lone rival."""
    turn = state.turn
    if not state.hands[me] or turn.phase == "over":
        return bool(state.hands[me])
    # In a crowd the next blow may always fall on somebody else.
    if turn.phase == "action" and len(state.living) > 2:
        return True
    if turn.phase == "action" and turn.seat != me:
        return _outlasts_turn(state, me, turns)
    if me not in turn.waiting:
        return _has_chance(_after_rivals_answer(state, me), me, turns)
    if turn.phase in ("reveal", "lose"):
        return turn.phase == "reveal" and turn.claim.card in state.hands[me]
    # Backwards, because a steal or a challenge is the likeliest way out.
    moves = reversed(legal_moves(view_of(state, me)))
    return any(_has_chance(apply(state, move), me, turns) for move in moves)


def _outlasts_turn(state: State, me: int, turns: int) -> bool:
    """The rival does only what nobody can stop: it saves up for a Coup."""
    rival = state.turn.seat
    if state.coins[rival] >= _COUP_COST:
        return False
    verb = "tax" if DUKE in state.hands[rival] else "income"
    if state.coins[rival] + (turns - 1) * ACTIONS[verb].gain < _COUP_COST:
        return True
    return _has_chance(flow.announce(state, verb, None), me, turns - 1)


def _after_rivals_answer(state: State, me: int) -> State:
    turn = state.turn
    hand = state.hands[turn.waiting[0]]
    match turn.phase:
        case "reveal":
            return flow.reveal(state, turn.claim.card if turn.claim.card in hand else hand[-1])
        case "lose":
            return flow.lose(state, hand[-1])
        case "keep":
            return flow.keep(state, hand)
        case "show":
            return flow.show(state, hand[0])
        case "decide":
            return flow.return_shown(state)
    for seat in turn.waiting:
        if turn.phase == "block":
            for card in state.variant.actions[turn.action].blockers:
                if card in state.hands[seat]:
                    return flow.block(state, seat, card)
        elif turn.claim.seat == me and _sees_the_lie(state, seat, me):
            return flow.challenge(state, seat)
    return flow.allow(state, turn.waiting)


def _sees_the_lie(state: State, rival: int, me: int) -> bool:
    card = state.turn.claim.card
    if card in state.hands[me]:
        return False
    in_sight = sum(state.lost, state.hands[rival]).count(card)
    has_examined = any((each.examiner, each.holder) == (rival, me) for each in state.sightings)
    return in_sight == COPIES or has_examined
