"""Make the contract, or defeat it, with all cards open.

A deal is kept if the way to the goal is narrow enough, and leads past cards that look better.
"""

from collections.abc import Sequence
from typing import NamedTuple

from lapboard.files.record import Record
from lapboard.help.coach import Decision
from lapboard.help.puzzle import SOLVER, Puzzle, PuzzleMaker, Request
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.seats import clockwise
from lapboard.slices import Thinking
from lapboard.thinking import Hint

from ..players import heuristics
from ..players.solver import Solver
from ..rules.moves import apply
from ..rules.pieces import SEATS
from ..rules.state import State
from ..rules.variant import Variant
from ..rules.view import View, view_of
from . import puzzle_deals
from .hints import motive
from .puzzle_deals import Start, bits, record_of, takes


class _Level(NamedTuple):
    """`luck` is the percentage of blind tries that find the way."""

    cards: int
    luck: range
    has_trap: bool
    themes: tuple[str, ...]


_LEVELS = {
    1: _Level(3, range(50, 70), False, ("trump-lead", "side-lead", "bettel")),
    2: _Level(4, range(25, 50), False, ("trump-lead", "side-lead", "bettel", "defence")),
    3: _Level(5, range(35), True, ("trump-lead", "side-lead", "bettel", "defence", "trumps")),
    4: _Level(6, range(26), True, ("trump-lead", "side-lead", "bettel", "trumps")),
    5: _Level(7, range(16), True, ("trump-lead", "side-lead", "trumps")),
}
# Once the misses have cost this much, an easier puzzle will do. A miss costs its cards squared.
_PATIENCE = 300
_MORE_LUCK = 20
# A trap is too rare to wait for after a trump lead, and the longest suit is one already.
_WITH_A_TRAP = ("side-lead", "bettel", "defence")


class _Line(NamedTuple):
    """The way to the goal, with the positions in which the solver chooses.

    A trap is a choice that a beginner's rule and a sound player's both get wrong.
    """

    moves: list[Move]
    choices: list[State]
    traps: list[str]


class BrandelnPuzzles(PuzzleMaker[View]):
    shows_all_hands = True

    def themes(self, level: int, variant: Variant) -> Sequence[str]:
        return _LEVELS[level].themes

    def goal(self, theme: str) -> str:
        return "defeat-contract" if theme == "defence" else "make-contract"

    def attempt(self, request: Request, rng: Rng) -> Thinking[Puzzle | None]:
        demand, theme, solver = _LEVELS[request.level], request.theme, Solver()
        if request.misses * demand.cards**2 > _PATIENCE:
            demand = demand._replace(luck=range(demand.luck.stop + _MORE_LUCK), has_trap=False)
        start = yield from _start(theme, demand, solver, rng)
        if start is None:
            return None
        if theme in ("trump-lead", "side-lead"):
            lead = yield from _good_choice(_views(start.state), SOLVER, solver)
            if not lead or (lead[0] == start.state.deal.trump) != (theme == "trump-lead"):
                return None
        line = yield from _best_line(start.state, solver)
        if demand.has_trap and theme in _WITH_A_TRAP and not line.traps:
            return None
        if (yield from _luck(line, solver)) not in demand.luck:
            return None
        return Puzzle(start.record, tuple(line.moves))

    def missed_win(
        self, decision: Decision[View], views: Sequence[View]
    ) -> Thinking[Record | None]:
        """A contract that failed, though with open cards it could have been made."""
        deal, seat = decision.view.deal, decision.move.seat
        if decision.move.verb != "play" or deal.played:
            return None
        if all(event.kind != "failed" for event in decision.sequel()):
            return None
        if not (yield from _good_choice(views, seat, Solver())):
            return None
        hands = [views[each].hand for each in clockwise(seat, SEATS)]
        return record_of(hands, deal._replace(bidder=SOLVER))

    def outcome(self, view: View) -> bool | None:
        if not view.sheet:
            return None
        return view.sheet[-1].made == (view.sheet[-1].declarer == SOLVER)

    def hint(self, views: Sequence[View]) -> Thinking[Hint | None]:
        view, good = views[SOLVER], (yield from _good_choice(views, SOLVER, Solver()))
        if not good:
            return None
        if view.deal.phase == "trump":
            return Hint(_move(view, good), "good-contract")
        return Hint(_move(view, good), motive(view, good), {"card": good})

    def answer(self, views: Sequence[View], seat: int) -> Thinking[Move | None]:
        good = yield from _good_choice(views, seat, Solver())
        return _move(views[seat], good or heuristics.sound_card(views[seat]))


def _start(theme: str, demand: _Level, solver: Solver, rng: Rng) -> Thinking[Start | None]:
    if theme == "trump-lead":
        return puzzle_deals.leading_a_trump(demand.cards, solver, rng)
    if theme == "bettel":
        return puzzle_deals.bettel(demand.cards, solver, rng)
    if theme == "defence":
        return puzzle_deals.defending(demand.cards, solver, rng)
    if theme == "trumps":
        return puzzle_deals.naming_trumps(demand.cards, solver, rng)
    return puzzle_deals.declaring(demand.cards, demand.has_trap, solver, rng)


def _move(view: View, choice: str) -> Move:
    return Move(view.me, view.deal.phase, (choice,))


def _good_choice(views: Sequence[View], seat: int, solver: Solver) -> Thinking[str | None]:
    """The most natural card or trump suit with which the seat's side wins."""
    hands = bits([view.hand for view in views])
    for choice in heuristics.choices(views[seat]):
        if (yield from _works(hands, views[seat], choice, solver)):
            return choice
    return None


def _works(hands: tuple[int, ...], view: View, choice: str, solver: Solver) -> Thinking[bool]:
    deal = view.deal
    if deal.phase == "trump" and deal.contract:
        return (yield from takes(deal.target(deal.contract), hands, choice, solver))
    [made] = yield from solver.makes_after(hands, deal, (choice,))
    return made == (view.me == deal.bidder)


def _best_line(state: State, solver: Solver) -> Thinking[_Line]:
    """Whatever the other side does loses, so it plays its sound cards."""
    line, is_declaring = _Line([], [], []), state.deal.bidder == SOLVER
    while (seat := state.deal.turn) is not None:
        view, hands = view_of(state, seat), bits(state.hands)
        choice, *others = heuristics.choices(view)
        if seat == SOLVER and others:
            line.choices.append(state)
        is_on_our_side = (seat == state.deal.bidder) == is_declaring
        if is_on_our_side and others and not (yield from _works(hands, view, choice, solver)):
            if seat == SOLVER and not (yield from _works(hands, view, _plain(view), solver)):
                line.traps.append(choice)
            choice = (yield from _good_choice(_views(state), seat, solver)) or choice
        line.moves.append(_move(view, choice))
        state = apply(state, line.moves[-1])
    return line


def _plain(view: View) -> str:
    is_naming = view.deal.phase == "trump"
    return heuristics.longest_suit(view.hand) if is_naming else heuristics.plain_card(view)


def _luck(line: _Line, solver: Solver) -> Thinking[int]:
    offered = working = 1
    for state in line.choices:
        yield
        view, good = view_of(state, SOLVER), 0
        choices = heuristics.choices(view)
        for choice in choices:
            good += yield from _works(bits(state.hands), view, choice, solver)
        offered, working = offered * len(choices), working * good
    return 100 * working // offered


def _views(state: State) -> list[View]:
    return [view_of(state, seat) for seat in range(SEATS)]
