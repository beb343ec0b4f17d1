"""What each move does, and how a round is scored."""

from lapboard.errors import Refusal
from lapboard.log import Event
from lapboard.move import EVERYONE, Move, malformed, not_your_turn
from lapboard.seats import clockwise, with_entry

from .dealing import next_round
from .pieces import Table, Tiles, penalty_of, without, written_melds
from .referee import judge
from .state import State

_VERBS = ("play", "draw", "pass", "timeout", "next")


def apply(state: State, move: Move) -> State:
    seat, verb, args = move
    if verb not in _VERBS or bool(args) != (verb == "play"):
        raise malformed(move)
    if state.turn is None:
        if verb != "next":
            raise Refusal("round-over", "the round is over")
        if seat == EVERYONE:
            raise not_your_turn(seat)
        return next_round(state)
    if verb == "next":
        raise Refusal("round-not-over", "the round is not over yet")
    if seat != state.turn:
        raise not_your_turn(seat)
    if verb == "play":
        return _play(state, seat, written_melds(args))
    if verb == "draw" and not state.pool:
        raise Refusal("pool-empty", "the pool is empty: lay tiles or pass")
    if verb == "pass" and state.pool:
        raise Refusal("must-draw", "nobody may pass while the pool has tiles")
    count = 1
    if verb == "timeout":
        if not state.variant.seconds_for(seat):
            raise Refusal("no-timer", "seat {seat} plays without a timer", seat=seat)
        state = state._replace(log=state.log.add(Event("timeout", seat)))
        count = state.variant.penalty
    return _draw(state, seat, count) if state.pool else _pass(state, seat)


def _play(state: State, seat: int, written: Table) -> State:
    turn = judge(state.table, written, state.racks[seat], state.opened[seat], state.variant)
    rack = without(state.racks[seat], turn.laid)
    event = Event("lay" if state.opened[seat] else "open", seat, turn.laid)
    state = state._replace(
        racks=with_entry(state.racks, seat, rack),
        table=turn.table,
        opened=with_entry(state.opened, seat, True),
        passes=0,
    )
    state = _turn_ended(state, seat, event)
    return state if rack else _scored(state, seat)


def _draw(state: State, seat: int, count: int) -> State:
    tiles = state.pool[:count]
    racks = with_entry(state.racks, seat, state.racks[seat] + tiles)
    drew = state._replace(racks=racks, pool=state.pool[count:])
    return _turn_ended(drew, seat, Event("draw", seat, amount=len(tiles)), tiles)


def _pass(state: State, seat: int) -> State:
    state = _turn_ended(state._replace(passes=state.passes + 1), seat, Event("pass", seat))
    racks = state.racks
    if state.passes < len(racks):
        return state
    from_starter = clockwise(state.starter, len(racks))
    held = _penalties(state)
    lowest = min(from_starter, key=lambda other: (held[other], len(racks[other])))
    return _scored(state, lowest)


def _turn_ended(state: State, seat: int, event: Event, drawn: Tiles = ()) -> State:
    return state._replace(
        turn=(seat + 1) % len(state.racks),
        drawn=with_entry(state.drawn, seat, drawn),
        seen=with_entry(state.seen, seat, state.table),
        log=state.log.add(event),
    )


def _penalties(state: State) -> list[int]:
    return [penalty_of(rack, state.variant.joker_points) for rack in state.racks]


def _scored(state: State, winner: int) -> State:
    held = _penalties(state)
    losses = tuple(held[winner] - points for points in held)
    gain = -sum(losses)
    return state._replace(
        turn=None,
        sheet=(*state.sheet, with_entry(losses, winner, gain)),
        round_winners=(*state.round_winners, winner),
        log=state.log.add(Event("round-won", winner, amount=gain)),
    )
