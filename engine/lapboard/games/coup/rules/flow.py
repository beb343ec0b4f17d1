"""What follows from each legal move, up to the next decision."""

from lapboard.log import Event
from lapboard.rng import Rng
from lapboard.seats import clockwise, with_entry, without

from . import sightings
from .pieces import Cards
from .state import Bluff, Claim, Phase, State, Turn


def begin_turn(state: State, first: int) -> State:
    """The turn goes to `first`, or to the next seat that is still in."""
    living = state.living
    if len(living) == 1:
        return _note(state._replace(turn=Turn(living[0], "over", ())), Event("win", living[0]))
    seat = next((seat for seat in living if seat >= first), living[0])
    return state._replace(turn=Turn(seat, "action", (seat,)))


def announce(state: State, verb: str, target: int | None) -> State:
    action = state.variant.actions[verb]
    seat = state.turn.seat
    claimed = (action.claim,) if action.claim else ()
    state = state._replace(
        coins=with_entry(state.coins, seat, state.coins[seat] - action.cost),
        turn=state.turn._replace(action=verb, claimed=action.claim, target=target),
        log=state.log.add(Event("action", seat, claimed, target, action.cost, verb)),
    )
    if action.claim:
        return _ask(state, "challenge", _others(state, seat))
    return _offer_block(state)


def allow(state: State, seats: tuple[int, ...]) -> State:
    turn = state.turn
    waiting = tuple(seat for seat in turn.waiting if seat not in seats)
    if waiting:
        return _ask(state, turn.phase, waiting)
    if turn.phase == "block":
        event = Event("unblocked", turn.seat, target=turn.target, detail=turn.action)
        return _take_effect(_note(state, event))
    seat, card = turn.claim
    if card not in state.hands[seat]:
        bluff = Bluff(seat, card, turn.action, is_block=turn.block is not None)
        state = state._replace(bluffs=(*state.bluffs, bluff))
    return _claim_stands(_note(state, Event("believed", seat, (card,))))


def block(state: State, seat: int, card: str) -> State:
    turn = state.turn._replace(block=Claim(seat, card), challenger=None)
    event = Event("block", seat, (card,), turn.seat, detail=turn.action)
    return _ask(_note(state._replace(turn=turn), event), "counter", _others(state, seat))


def challenge(state: State, challenger: int) -> State:
    seat, card = state.turn.claim
    state = state._replace(turn=state.turn._replace(challenger=challenger))
    return _ask(_note(state, Event("challenge", challenger, (card,), seat)), "reveal", (seat,))


def reveal(state: State, card: str) -> State:
    turn = state.turn
    seat, claimed = turn.claim
    assert turn.challenger is not None
    if card == claimed:
        state = _note(
            _replace_card(state, seat, card), Event("proved", seat, (card,), turn.challenger)
        )
        return _demand_card(state, turn.challenger, "challenge")
    state = _note(state, Event("caught", seat, (claimed,), turn.challenger))
    state = _turn_up(state, seat, card, "caught")
    if state.turn.phase == "over":
        return state
    return _take_effect(state) if turn.block else _end_turn(_refund(state))


def lose(state: State, card: str) -> State:
    turn = state.turn
    state = _turn_up(state, turn.waiting[0], card, turn.cause)
    if state.turn.phase == "over":
        return state
    return _claim_stands(state) if turn.cause == "challenge" else _end_turn(state)


def keep(state: State, kept: Cards) -> State:
    seat = state.turn.seat
    rng = Rng(state.seed)
    court = rng.shuffled(state.court + without(state.hands[seat] + state.drawn, *kept))
    event = Event("keep", seat, amount=len(state.drawn))
    state = state._replace(
        hands=with_entry(state.hands, seat, kept), court=tuple(court), drawn=(), seed=rng.seed
    )
    return _end_turn(_note(sightings.after_exchange(state, seat), event))


def show(state: State, card: str) -> State:
    examiner, holder = state.turn.seat, state.turn.waiting[0]
    state = sightings.after_showing(state._replace(shown=card), examiner, holder, card)
    return _ask(_note(state, Event("show", holder, target=examiner)), "decide", (examiner,))


def return_shown(state: State) -> State:
    event = Event("return", state.turn.seat, target=state.turn.target)
    return _end_turn(_note(state._replace(shown=None), event))


def replace_shown(state: State) -> State:
    """Unlike a proved card, the shown one can't be drawn straight back."""
    examiner, holder, card = state.turn.seat, state.turn.target, state.shown
    assert holder is not None and card is not None
    rng = Rng(state.seed)
    fresh, *rest = state.court
    court = tuple(rng.shuffled((*rest, card)))
    state = _swap_card(state._replace(court=court, seed=rng.seed, shown=None), holder, card, fresh)
    state = sightings.after_replacing(state, examiner, holder, card)
    return _end_turn(_note(state, Event("replace", examiner, target=holder)))


def _claim_stands(state: State) -> State:
    turn = state.turn
    if turn.block is None:
        return _offer_block(state)
    blocker, card = turn.block
    fee = state.variant.actions[turn.action].cost
    event = Event("blocked", turn.seat, (card,), blocker, fee, turn.action)
    return _end_turn(_note(state, event))


def _offer_block(state: State) -> State:
    turn = state.turn
    if state.variant.actions[turn.action].blockers:
        blockers = tuple(seat for seat in _others(state, turn.seat) if turn.target in (None, seat))
        if blockers:
            return _ask(state, "block", blockers)
    return _take_effect(state)


def _take_effect(state: State) -> State:
    turn = state.turn
    action = state.variant.actions[turn.action]
    if action.draws:
        drawn = state.court[: action.draws]
        state = state._replace(drawn=drawn, court=state.court[action.draws :])
        return _ask(_note(state, Event("draw", turn.seat, amount=len(drawn))), "keep", (turn.seat,))
    if action.gain:
        return _end_turn(_collect(state))
    assert turn.target is not None
    if not state.hands[turn.target]:
        return _end_turn(state)
    if turn.action == "examine":
        return _ask(state, "show", (turn.target,))
    if turn.target_has_lost:
        state = _note(state, Event("double-loss", turn.target))
    return _demand_card(state, turn.target, turn.action)


def _collect(state: State) -> State:
    turn = state.turn
    amount = state.variant.actions[turn.action].gain
    if turn.target is not None:
        amount = min(amount, state.coins[turn.target])
        state = _pay(state, turn.target, -amount)
    event = Event("coins", turn.seat, target=turn.target, amount=amount, detail=turn.action)
    return _note(_pay(state, turn.seat, amount), event)


def _refund(state: State) -> State:
    seat, fee = state.turn.seat, state.variant.actions[state.turn.action].cost
    if not fee:
        return state
    detail = "" if state.hands[seat] else "forfeited"
    return _note(_pay(state, seat, fee), Event("refund", seat, amount=fee, detail=detail))


def _replace_card(state: State, seat: int, card: str) -> State:
    rng = Rng(state.seed)
    fresh, *court = rng.shuffled((*state.court, card))
    state = _swap_card(state._replace(court=tuple(court), seed=rng.seed), seat, card, fresh)
    return sightings.after_turning_up(state, seat, card)


def _swap_card(state: State, seat: int, card: str, fresh: str) -> State:
    hand = with_entry(state.hands[seat], state.hands[seat].index(card), fresh)
    return state._replace(hands=with_entry(state.hands, seat, hand))


def _demand_card(state: State, seat: int, cause: str) -> State:
    return state._replace(turn=state.turn._replace(phase="lose", waiting=(seat,), cause=cause))


def _turn_up(state: State, seat: int, card: str, cause: str) -> State:
    state = state._replace(
        hands=with_entry(state.hands, seat, without(state.hands[seat], card)),
        lost=with_entry(state.lost, seat, (*state.lost[seat], card)),
        log=state.log.add(Event("lose", seat, (card,), detail=cause)),
    )
    state = sightings.after_turning_up(state, seat, card)
    if seat == state.turn.target:
        state = state._replace(turn=state.turn._replace(target_has_lost=True))
    if state.hands[seat]:
        return state
    state = _note(state, Event("out", seat))
    return begin_turn(state, seat) if len(state.living) == 1 else state


def _end_turn(state: State) -> State:
    for seat, coins in enumerate(state.coins):
        if coins and not state.hands[seat]:
            state = _note(_pay(state, seat, -coins), Event("forfeit", seat, amount=coins))
    return begin_turn(state, state.turn.seat + 1)


def _others(state: State, claimant: int) -> tuple[int, ...]:
    return tuple(seat for seat in clockwise(claimant, len(state.hands))[1:] if state.hands[seat])


def _ask(state: State, phase: Phase, seats: tuple[int, ...]) -> State:
    return state._replace(turn=state.turn._replace(phase=phase, waiting=seats))


def _pay(state: State, seat: int, amount: int) -> State:
    return state._replace(coins=with_entry(state.coins, seat, state.coins[seat] + amount))


def _note(state: State, event: Event) -> State:
    return state._replace(log=state.log.add(event))
