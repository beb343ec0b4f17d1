"""What each move does."""

from collections.abc import Callable

from lapboard.errors import Refusal
from lapboard.log import Event
from lapboard.melds import JOKER, Meld, card_of, face_of
from lapboard.move import EVERYONE, Move, malformed, not_your_turn, small_number
from lapboard.rng import Rng
from lapboard.seats import clockwise, with_entry, without

from .checks import check_held, check_keeps_a_card, check_turn, meld_in_reach
from .dealing import dealt
from .melds import extended, joker_places, misfit, new_meld, swapped
from .pieces import COLOURS, Cards, points_of
from .state import CARDS_FOR_A_KNOCK, State, crowned, free_colours
from .stuck import is_stuck

# Whether a round can be finished changes only when cards are laid or knocked for, so one look
# after each such change is enough. It waits until everyone has had a turn.
QUIET_TURNS_BEFORE_A_LOOK = 4


def apply(state: State, move: Move) -> State:
    if move.verb not in _VERBS:
        raise malformed(move)
    if move.seat == EVERYONE:
        raise not_your_turn(move.seat)
    return _VERBS[move.verb](state, move)


def may_knock(state: State) -> tuple[int, ...]:
    """The seats that could still knock, clockwise from the player on turn."""
    if not state.variant.knocking or state.turn is None or state.discarder is None:
        return ()
    if len(state.stock) + len(state.discard) < CARDS_FOR_A_KNOCK:
        return ()
    barred = (state.turn, state.discarder, *state.knockers)
    return tuple(seat for seat in clockwise(state.turn, len(state.hands)) if seat not in barred)


def abandoned(state: State) -> State:
    """The end of a round that nobody can finish."""
    return state._replace(phase="next", turn=None, log=state.log.add(Event("stuck")))


def _draw(state: State, move: Move) -> State:
    if move.args not in (("stock",), ("discard",)):
        raise malformed(move)
    check_turn(move.seat, state.turn, state.phase, "draw")
    if move.args == ("discard",):
        if not state.discard:
            raise Refusal("discard-empty", "the discard pile is empty")
        state = _take_discard(state, move.seat, "draw-discard")
    else:
        if not state.stock and len(state.discard) < 2:
            raise Refusal("stock-empty", "the stock is empty, with nothing to shuffle into it")
        if state.knockers:
            knocker = state.knockers[0]
            state = _take_discard(state._replace(quiet_turns=0), knocker, "knock-won")
            state = _take_stock(state, knocker, "penalty")
        state = _take_stock(state, move.seat, "draw-stock")
    drawn = state.hands[move.seat][-1]
    return state._replace(phase="play", drawn=drawn, discarder=None, knockers=())


def _take_discard(state: State, seat: int, kind: str) -> State:
    top = state.discard[:1]
    return state._replace(
        hands=with_entry(state.hands, seat, state.hands[seat] + top),
        discard=state.discard[1:],
        log=state.log.add(Event(kind, seat, top)),
    )


def _take_stock(state: State, seat: int, kind: str) -> State:
    if not state.stock:
        state = _reshuffled(state)
    return state._replace(
        hands=with_entry(state.hands, seat, state.hands[seat] + state.stock[:1]),
        stock=state.stock[1:],
        log=state.log.add(Event(kind, seat)),
    )


def _reshuffled(state: State) -> State:
    # Settling a knock can need the very last discard too.
    kept = 1 if len(state.discard) > 1 else 0
    rng = Rng(state.seed)
    stock = tuple(rng.shuffled(state.discard[kept:]))
    log = state.log.add(Event("reshuffle", amount=len(stock)))
    return state._replace(stock=stock, discard=state.discard[:kept], seed=rng.seed, log=log)


def _knock(state: State, move: Move) -> State:
    if move.args:
        raise malformed(move)
    if move.seat not in may_knock(state):
        raise _why_no_knock(state, move.seat)
    log = state.log.add(Event("knock", move.seat, state.discard[:1]))
    return state._replace(knockers=(*state.knockers, move.seat), log=log)


def _why_no_knock(state: State, seat: int) -> Refusal:
    if not state.variant.knocking or len(state.hands) < 3:
        return Refusal("no-knocking", "knocking needs its option and three or more players")
    if state.turn is None or state.discarder is None:
        return Refusal("nothing-to-knock-for", "only a card just discarded can be knocked for")
    if seat in state.knockers:
        return Refusal("already-knocked", "seat {seat} has knocked already", seat=seat)
    if seat in (state.turn, state.discarder):
        return Refusal("cannot-knock", "the discarder and the player on turn may not knock")
    return Refusal("too-few-to-knock", "too few cards are left for the penalty")


def _meld(state: State, move: Move) -> State:
    check_turn(move.seat, state.turn, state.phase, "play")
    hand = state.hands[move.seat]
    cards = [card_of(piece) for piece in move.args]
    check_held(hand, cards)
    meld = new_meld(move.args, state.variant.melds)
    check_keeps_a_card(hand, len(meld))
    event = Event("meld", move.seat, meld, len(state.table))
    return _laid(state, move.seat, without(hand, *cards), event)._replace(
        table=(*state.table, meld),
        owners=(*state.owners, move.seat),
        opened=with_entry(state.opened, move.seat, True),
    )


def _add(state: State, move: Move) -> State:
    target, meld, piece = _aimed(state, move)
    hand, rules = state.hands[move.seat], state.variant.melds
    check_held(hand, [card_of(piece)])
    if piece == JOKER:
        if not joker_places(meld, rules):
            raise misfit(meld, JOKER, rules)
        piece = joker_places(meld, rules)[0]
    if face_of(piece) not in rules.faces:
        raise Refusal("unknown-card", "this game has no '{card}'", card=piece)
    table = with_entry(state.table, target, extended(meld, piece, rules))
    check_keeps_a_card(hand, 1)
    event = Event("add", move.seat, (piece,), target)
    return _laid(state, move.seat, without(hand, card_of(piece)), event)._replace(table=table)


def _swap(state: State, move: Move) -> State:
    target, meld, card = _aimed(state, move)
    hand = state.hands[move.seat]
    check_held(hand, [card])
    table = with_entry(state.table, target, swapped(meld, card))
    event = Event("swap", move.seat, (card,), target)
    return _laid(state, move.seat, (*without(hand, card), JOKER), event)._replace(table=table)


def _aimed(state: State, move: Move) -> tuple[int, Meld, str]:
    """The number, meld and piece that an `add` or `swap` names."""
    target = small_number(move.args[0]) if len(move.args) == 2 else None
    if target is None:
        raise malformed(move)
    check_turn(move.seat, state.turn, state.phase, "play")
    return target, meld_in_reach(state.table, target, state.opened[move.seat]), move.args[1]


def _laid(state: State, seat: int, hand: Cards, event: Event) -> State:
    return state._replace(
        hands=with_entry(state.hands, seat, hand),
        drawn=state.drawn if state.drawn in hand else None,
        quiet_turns=0,
        log=state.log.add(event),
    )


def _discard(state: State, move: Move) -> State:
    if len(move.args) != 1:
        raise malformed(move)
    seat = move.seat
    check_turn(seat, state.turn, state.phase, "play")
    check_held(state.hands[seat], move.args)
    state = state._replace(
        hands=with_entry(state.hands, seat, without(state.hands[seat], *move.args)),
        discard=move.args + state.discard,
        phase="draw",
        turn=(seat + 1) % len(state.hands),
        drawn=None,
        discarder=seat,
        quiet_turns=state.quiet_turns + 1,
        log=state.log.add(Event("discard", seat, move.args)),
    )
    if not state.hands[seat]:
        return _round_won(state, seat)
    # The turn that made the change is counted too.
    if state.quiet_turns == QUIET_TURNS_BEFORE_A_LOOK + 1 and is_stuck(state):
        return abandoned(state)
    return state


def round_minus(state: State) -> tuple[int, ...]:
    """What a finished round costs each seat. A team counts only its best hand."""
    seats = range(len(state.hands))
    if not state.variant.minus_points or state.round_winner is None:
        return (0,) * len(seats)
    return tuple(min(points_of(state.hands[each]) for each in state.team(seat)) for seat in seats)


def _round_won(state: State, seat: int) -> State:
    team = state.team(seat)
    state = state._replace(
        phase="star",
        turn=None,
        round_winner=seat,
        stars=tuple(stars + (each in team) for each, stars in enumerate(state.stars)),
        log=state.log.add(Event("round-won", seat)),
    )
    minus = tuple(map(sum, zip(state.minus, round_minus(state), strict=True)))
    if state.stars[seat] < state.variant.stars_to_win:
        return state._replace(minus=minus)
    ranks = [(total, -stars) for total, stars in zip(minus, state.stars, strict=True)]
    winners = tuple(each for each, rank in enumerate(ranks) if rank == min(ranks))
    log = state.log.add(*(Event("game-won", winner) for winner in winners))
    return state._replace(phase="over", minus=minus, winners=winners, log=log)


def _star(state: State, move: Move) -> State:
    if len(move.args) != 1 or move.args[0] not in tuple(COLOURS):
        raise malformed(move)
    if move.seat != state.star_chooser:
        raise Refusal("no-star", "seat {seat} has no star to choose", seat=move.seat)
    [colour] = move.args
    if colour not in free_colours(state.crowns):
        raise Refusal("colour-gone", "no star of colour '{colour}' is left", colour=colour)
    return state._replace(
        phase="over" if state.winners else "next",
        crowns=crowned(state.crowns, state.team(move.seat)[0], colour),
        log=state.log.add(Event("star", move.seat, detail=colour)),
    )


def _next(state: State, move: Move) -> State:
    if move.args:
        raise malformed(move)
    if state.phase == "star":
        raise Refusal("star-first", "the winner has yet to choose a star")
    if state.phase != "next":
        raise Refusal("round-not-over", "the round is not over")
    if state.round_winner is None:
        return dealt(state, state.round, state.starter)
    return dealt(state, state.round + 1, (state.starter + 1) % len(state.hands))


_VERBS: dict[str, Callable[[State, Move], State]] = {
    "draw": _draw,
    "knock": _knock,
    "meld": _meld,
    "add": _add,
    "swap": _swap,
    "discard": _discard,
    "star": _star,
    "next": _next,
}
