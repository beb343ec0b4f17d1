"""Deals that might make a puzzle, one way of dealing for each kind of task."""

from collections.abc import Sequence
from typing import NamedTuple

from lapboard.files.record import Record
from lapboard.help.puzzle import SOLVER
from lapboard.log import Log
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.seats import clockwise, with_entry, without
from lapboard.slices import Thinking

from ..players import heuristics
from ..players.appraisal import bettel_risk
from ..players.bitsets import bits_of
from ..players.solver import Solver
from ..rules.contracts import BETTEL, BRANDELS, MORD, Contract
from ..rules.dealing import deal_hands
from ..rules.pieces import HAND_SIZE, SEATS, SUITS, Cards, of_suit
from ..rules.state import Deal, State, Trick
from ..rules.tricks import after_card
from ..rules.variant import Variant
from ..rules.view import view_of

_FEW_TRUMPS = 3
_BY_TRICKS = {contract.tricks: contract for contract in (*BRANDELS, MORD)}


class Start(NamedTuple):
    """A record, and the position that its moves lead to."""

    record: Record
    state: State


def leading_a_trump(cards: int, solver: Solver, rng: Rng) -> Thinking[Start | None]:
    """From a short deal, because plain play would have drawn the trumps already."""
    hands = _hands_with_two_long_suits(cards, rng)
    state = _first_lead(hands, SOLVER, heuristics.longest_suit(hands[SOLVER]))
    contract = _BY_TRICKS.get((yield from _tricks_to_come(state, state.deal.trump or "", solver)))
    return contract and _under(contract, hands, (), state)


def declaring(cards: int, is_hard: bool, solver: Solver, rng: Rng) -> Thinking[Start | None]:
    """The contract is the most that can still be made."""
    hands = _hands_with_a_declarer(SOLVER, HAND_SIZE, rng)
    played, state = _opening_tricks(hands, SOLVER, HAND_SIZE - cards)
    if state.deal.turn != SOLVER or (is_hard and not _is_contested(state)):
        return None
    to_come = yield from _tricks_to_come(state, state.deal.trump or "", solver)
    contract = _BY_TRICKS.get(state.deal.won[SOLVER] + to_come)
    return _under(contract, hands, played, state) if contract and to_come else None


def defending(cards: int, solver: Solver, rng: Rng) -> Thinking[Start | None]:
    """The contract is one trick more than the best defence allows."""
    declarer = 1 + rng.below(SEATS - 1)
    hands = _hands_with_a_declarer(declarer, HAND_SIZE, rng)
    played, state = _opening_tricks(hands, declarer, HAND_SIZE - cards)
    if state.deal.turn != SOLVER:
        return None
    for to_come in range(1, cards + 1):
        contract = _BY_TRICKS.get(state.deal.won[declarer] + to_come)
        if contract is None:
            continue
        start = _under(contract, hands, played, state)
        leads = heuristics.choices(view_of(start.state, SOLVER))
        made = yield from solver.makes_after(bits(state.hands), start.state.deal, leads)
        if not all(made):
            return start if any(made) else None
    return None


def bettel(cards: int, solver: Solver, rng: Rng) -> Thinking[Start | None]:
    dealt = [hand[:cards] for hand in deal_hands(0, rng)]
    safest = min(range(SEATS), key=lambda seat: bettel_risk(bits_of(dealt[seat])))
    hands = tuple(dealt[seat] for seat in clockwise(safest, SEATS))
    if not (yield from solver.makes_bettel(bits(hands), SOLVER)):
        return None
    return _under(BETTEL, hands, (), _first_lead(hands, SOLVER, None))


def naming_trumps(cards: int, solver: Solver, rng: Rng) -> Thinking[Start | None]:
    """Only one suit makes the contract, and it is not the one that looks best."""
    hands = _hands_with_two_long_suits(cards, rng)
    state = _first_lead(hands, SOLVER, None)
    longest = heuristics.longest_suit(hands[SOLVER])
    need = 1 + (yield from _tricks_to_come(state, longest, solver))
    if need > cards or need not in _BY_TRICKS:
        return None
    working = 0
    for suit in without(SUITS, longest):
        working += yield from takes(need, bits(hands), suit, solver)
    state = state._replace(deal=state.deal._replace(phase="trump"))
    return _under(_BY_TRICKS[need], hands, (), state) if working == 1 else None


def takes(tricks: int, hands: tuple[int, ...], trump: str, solver: Solver) -> Thinking[bool]:
    """Whether the solver, on lead, takes so many."""
    most = yield from solver.most_tricks(hands, SOLVER, trump, range(tricks, tricks + 1))
    return most >= tricks


def record_of(hands: Sequence[Cards], deal: Deal, played: Sequence[Move] = ()) -> Record:
    """The declarer is forehand, and the only one to bid."""
    assert deal.bidder is not None and deal.contract is not None
    bid = Move(deal.bidder, "bid", (deal.contract.name,))
    passes = [Move(seat, "pass") for seat in clockwise(deal.bidder, SEATS)[1:]]
    naming = [Move(deal.bidder, "trump", (deal.trump,))] if deal.trump else []
    setup = {"hands": [" ".join(hand) for hand in hands], "dealer": (deal.bidder - 1) % SEATS}
    return Record("brandeln", setup=setup, moves=tuple(map(str, (bid, *passes, *naming, *played))))


def bits(hands: Sequence[Cards]) -> tuple[int, ...]:
    return tuple(map(bits_of, hands))


def _under(
    contract: Contract, hands: Sequence[Cards], played: Sequence[Move], state: State
) -> Start:
    deal = state.deal._replace(contract=contract)
    return Start(record_of(hands, deal, played), state._replace(deal=deal))


def _tricks_to_come(state: State, trump: str, solver: Solver) -> Thinking[int]:
    guess = state.deal.tricks_left // 2 + 1
    return solver.most_tricks(bits(state.hands), SOLVER, trump, guess=guess)


def _hands_with_a_declarer(declarer: int, cards: int, rng: Rng) -> tuple[Cards, ...]:
    """The table is turned, so that this seat has the hand that would have bid."""
    hands = [hand[:cards] for hand in deal_hands(SEATS - 1, rng)]

    def strength(seat: int) -> int:
        trumps = of_suit(hands[seat], heuristics.longest_suit(hands[seat]))
        return 2 * len(trumps) + sum(card[1] == "A" for card in hands[seat])

    first = (max(range(SEATS), key=strength) - declarer) % SEATS
    return tuple(hands[seat] for seat in clockwise(first, SEATS))


def _hands_with_two_long_suits(cards: int, rng: Rng) -> tuple[Cards, ...]:
    """A declarer with only one seldom has anything to think about."""
    while True:
        hands = _hands_with_a_declarer(SOLVER, cards, rng)
        lengths = sorted(len(of_suit(hands[SOLVER], suit)) for suit in SUITS)
        if lengths[-2] >= (cards - 1) // 2:
            return hands


def _is_contested(state: State) -> bool:
    """Traps are rare where the declarer can simply draw the trumps."""
    trump = state.deal.trump
    own, *others = (of_suit(hand, trump) for hand in state.hands)
    theirs = sum(others, ())
    is_topped = bool(theirs) and heuristics.highest(own + theirs, trump) in theirs
    return len(own) <= _FEW_TRUMPS and (is_topped or len(own) <= len(theirs))


def _first_lead(hands: tuple[Cards, ...], declarer: int, trump: str | None) -> State:
    """Under a contract that is still to be settled."""
    deal = Deal((declarer - 1) % SEATS, declarer, len(hands[0]), "play", (), declarer, MORD, trump)
    return State(Variant(), 0, hands, deal._replace(trick=Trick(declarer, declarer)), Log())


def _opening_tricks(
    hands: tuple[Cards, ...], declarer: int, tricks: int
) -> tuple[list[Move], State]:
    """Played plainly."""
    state, moves = _first_lead(hands, declarer, heuristics.longest_suit(hands[declarer])), []
    for _ in range(tricks * SEATS):
        seat = state.deal.turn or 0
        card = heuristics.plain_card(view_of(state, seat))
        moves.append(Move(seat, "play", (card,)))
        left = with_entry(state.hands, seat, without(state.hands[seat], card))
        state = state._replace(hands=left, deal=after_card(state.deal, seat, card))
    return moves, state
