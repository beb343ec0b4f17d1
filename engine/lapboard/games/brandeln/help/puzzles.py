"""Make the contract with all cards open.

A deal is played up to some trick, and the contract is then the most that can still be made. It is
kept if the way there is narrow enough, and leads past cards that look better.
"""

from collections.abc import Sequence
from typing import NamedTuple

from lapboard.files.record import Record
from lapboard.help.coach import Decision
from lapboard.help.puzzle import SOLVER, Puzzle, PuzzleMaker
from lapboard.log import Log
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.seats import clockwise, with_entry, without
from lapboard.slices import Thinking
from lapboard.thinking import Hint

from ..players import heuristics
from ..players.bitsets import bits_of
from ..players.solver import Solver
from ..rules.contracts import BRANDELS, MORD, Contract
from ..rules.dealing import deal_hands
from ..rules.moves import apply
from ..rules.pieces import HAND_SIZE, SEATS, Cards, of_suit
from ..rules.state import Deal, State
from ..rules.tricks import after_card
from ..rules.variant import Variant
from ..rules.view import View, view_of
from .hints import motive


class _Level(NamedTuple):
    """`luck` is the percentage of blind tries that find the way."""

    cards: int
    luck: range
    has_trap: bool


_LEVELS = {
    1: _Level(cards=3, luck=range(50, 70), has_trap=False),
    2: _Level(cards=4, luck=range(25, 50), has_trap=False),
    3: _Level(cards=5, luck=range(35), has_trap=True),
    4: _Level(cards=6, luck=range(21), has_trap=True),
    5: _Level(cards=7, luck=range(11), has_trap=True),
}
_FEW_TRUMPS = 3
_DEALER = SEATS - 1
_BY_TRICKS = {contract.tricks: contract for contract in (*BRANDELS, MORD)}


class _Line(NamedTuple):
    """The way to the goal, with the positions in which the solver chooses.

    A trap is a choice that a beginner's rule and a sound player's both get wrong.
    """

    moves: list[Move]
    choices: list[State]
    traps: list[str]


class BrandelnPuzzles(PuzzleMaker[View]):
    goal = "make-contract"
    shows_all_hands = True

    def attempt(self, level: int, rng: Rng) -> Thinking[Puzzle | None]:
        demand, solver = _LEVELS[level], Solver()
        hands = _with_a_declarer(deal_hands(_DEALER, rng))
        trump = heuristics.longest_suit(hands[SOLVER])
        opening, state = _opening_tricks(hands, trump, HAND_SIZE - demand.cards)
        if state.deal.turn != SOLVER or (demand.has_trap and not _is_contested(state)):
            return None
        to_come = yield from solver.most_tricks(
            _bits(state.hands), SOLVER, trump, guess=demand.cards // 2 + 1
        )
        contract = _BY_TRICKS.get(state.deal.won[SOLVER] + to_come)
        if contract is None or not to_come:
            return None
        state = state._replace(deal=state.deal._replace(contract=contract))
        line = yield from _best_line(state, solver)
        if demand.has_trap and not line.traps:
            return None
        if (yield from _luck(line, solver)) not in demand.luck:
            return None
        return Puzzle(_record(hands, contract, trump, opening), tuple(line.moves))

    def missed_win(
        self, decision: Decision[View], views: Sequence[View]
    ) -> Thinking[Record | None]:
        """A contract that failed, though with open cards it could have been made."""
        deal, seat = decision.view.deal, decision.move.seat
        if decision.move.verb != "play" or deal.played or deal.contract is None:
            return None
        if all(event.kind != "failed" for event in decision.sequel()):
            return None
        if not (yield from _good_cards(views, seat, Solver())):
            return None
        hands = tuple(views[each].hand for each in clockwise(seat, SEATS))
        return _record(hands, deal.contract, deal.trump, ())

    def outcome(self, view: View) -> bool | None:
        return view.sheet[-1].made if view.sheet else None

    def hint(self, views: Sequence[View]) -> Thinking[Hint | None]:
        good = yield from _good_cards(views, SOLVER, Solver())
        if not good:
            return None
        return Hint(_play(SOLVER, good[0]), motive(views[SOLVER], good[0]), {"card": good[0]})

    def answer(self, views: Sequence[View], seat: int) -> Thinking[Move | None]:
        good = yield from _good_cards(views, seat, Solver())
        return _play(seat, (*good, heuristics.sound_card(views[seat]))[0])


def _play(seat: int, card: str) -> Move:
    return Move(seat, "play", (card,))


def _bits(hands: Sequence[Cards]) -> tuple[int, ...]:
    return tuple(map(bits_of, hands))


def _with_a_declarer(hands: tuple[Cards, ...]) -> tuple[Cards, ...]:
    """The table is turned, so that the solver has the hand that would have bid."""

    def strength(seat: int) -> int:
        hand = hands[seat]
        trumps = of_suit(hand, heuristics.longest_suit(hand))
        return 2 * len(trumps) + sum(card[1] == "A" for card in hand)

    return tuple(hands[seat] for seat in clockwise(max(range(SEATS), key=strength), SEATS))


def _is_contested(state: State) -> bool:
    """Traps are rare where the declarer can simply draw the trumps."""
    trump = state.deal.trump
    own, *others = (of_suit(hand, trump) for hand in state.hands)
    theirs = sum(others, ())
    is_topped = bool(theirs) and heuristics.highest(own + theirs, trump) in theirs
    return len(own) <= _FEW_TRUMPS and (is_topped or len(own) <= len(theirs))


def _auction(contract: Contract, trump: str | None) -> list[Move]:
    passes = [Move(seat, "pass") for seat in range(1, SEATS)]
    naming = [Move(SOLVER, "trump", (trump,))] if trump else []
    return [Move(SOLVER, "bid", (contract.name,)), *passes, *naming]


def _record(
    hands: Sequence[Cards], contract: Contract, trump: str | None, played: Sequence[Move]
) -> Record:
    setup = {"hands": [" ".join(hand) for hand in hands], "dealer": _DEALER}
    moves = (*_auction(contract, trump), *played)
    return Record("brandeln", setup=setup, moves=tuple(map(str, moves)))


def _opening_tricks(hands: tuple[Cards, ...], trump: str, tricks: int) -> tuple[list[Move], State]:
    """Played plainly, under a contract that is still to be settled."""
    deal = Deal(_DEALER, SOLVER, phase="play", bidder=SOLVER, contract=MORD, trump=trump)
    state = State(Variant(), 0, hands, deal, Log())
    moves = []
    for _ in range(tricks * SEATS):
        seat = state.deal.turn or 0
        card = heuristics.plain_card(view_of(state, seat))
        moves.append(_play(seat, card))
        left = with_entry(state.hands, seat, without(state.hands[seat], card))
        state = state._replace(hands=left, deal=after_card(state.deal, seat, card))
    return moves, state


def _good_cards(views: Sequence[View], seat: int, solver: Solver) -> Thinking[Cards]:
    """Those with which the seat's side wins, the most natural first."""
    view = views[seat]
    cards = heuristics.choices(view)
    made = yield from solver.makes_after(_bits([each.hand for each in views]), view.deal, cards)
    wanted = seat == view.deal.bidder
    return tuple(card for card, is_made in zip(cards, made, strict=True) if is_made == wanted)


def _best_line(state: State, solver: Solver) -> Thinking[_Line]:
    """While the contract stands, every defence loses, so the defenders play their sound cards."""
    line = _Line([], [], [])
    while (seat := state.deal.turn) is not None:
        view = view_of(state, seat)
        card = heuristics.sound_card(view)
        if seat == SOLVER and len(view.hand) > 1:
            line.choices.append(state)
            if not (yield from _works(state, card, solver)):
                if not (yield from _works(state, heuristics.plain_card(view), solver)):
                    line.traps.append(card)
                card, *_others = yield from _good_cards(_views(state), seat, solver)
        line.moves.append(_play(seat, card))
        state = apply(state, line.moves[-1])
    return line


def _works(state: State, card: str, solver: Solver) -> Thinking[bool]:
    [made] = yield from solver.makes_after(_bits(state.hands), state.deal, (card,))
    return made


def _luck(line: _Line, solver: Solver) -> Thinking[int]:
    offered = working = 1
    for state in line.choices:
        yield
        offered *= len(heuristics.choices(view_of(state, SOLVER)))
        working *= len((yield from _good_cards(_views(state), SOLVER, solver)))
    return 100 * working // offered


def _views(state: State) -> list[View]:
    return [view_of(state, seat) for seat in range(SEATS)]
