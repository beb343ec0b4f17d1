"""Coup behind the protocol that all games share."""

from collections.abc import Mapping, Sequence
from itertools import chain

from lapboard.game import Game
from lapboard.help.coach import Coach
from lapboard.help.puzzle import PuzzleMaker
from lapboard.move import Move
from lapboard.position import Position
from lapboard.rng import Rng
from lapboard.slices import Thinking
from lapboard.thinking import Hint, Player, Rated, in_one_slice

from .rules import choices, dealing, moves, redealing
from .rules.state import State
from .rules.turn_order import CoupOrder
from .rules.variant import Variant
from .rules.view import View, view_of


class Coup(Game[State, View, Variant]):
    id = "coup"
    variant_type = Variant
    turn_order = CoupOrder()
    ends_with_scores = False

    def deal(self, seats: int, variant: Variant, seed: int, first: int | None) -> State:
        return dealing.new_game(seats, variant, seed, first)

    def arrange(self, setup: Position, seats: int, variant: Variant, seed: int) -> State:
        return dealing.arranged(setup, seats, variant, seed)

    def apply(self, state: State, move: Move) -> State:
        return moves.apply(state, move)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def to_act(self, state: State) -> tuple[int, ...]:
        return state.turn.waiting

    def turn(self, view: View) -> int | None:
        return None if view.turn.phase == "over" else view.turn.seat

    def hands(self, state: State) -> Sequence[Sequence[str]]:
        return state.hands

    def legal_moves(self, view: View) -> Sequence[Move]:
        return choices.legal_moves(view)

    def can_take_back(self, before: State, move: Move, after: State) -> bool:
        return before.turn.phase == "action"

    def winners(self, state: State) -> tuple[int, ...]:
        return (state.turn.seat,) if state.turn.phase == "over" else ()

    def tally(self, view: View) -> tuple[str, tuple[int, ...]]:
        return "cards", view.hidden

    def merits(self, view: View) -> tuple[int, ...]:
        order = view.finishing_order
        return tuple(-order.index(seat) for seat in range(len(order)))

    def summary(self, state: State) -> dict[str, object]:
        winners = self.winners(state)
        return {
            "turn": None if winners else state.turn.seat,
            "hands": [" ".join(hand) for hand in state.hands],
            "lost": [" ".join(cards) for cards in state.lost],
            "coins": list(state.coins),
            "winners": list(winners),
        }

    def cards(self, state: State) -> Sequence[str]:
        return tuple(chain(*state.hands, *state.lost, state.court, state.drawn))

    def redeal(self, state: State, seat: int | None, rng: Rng) -> State:
        return redealing.redeal(state, seat, rng)

    def rank(self, view: View, rng: Rng) -> Thinking[list[Rated]]:
        from .players.ranking import rank

        return in_one_slice(rank)(view, rng)

    def players(self) -> Mapping[str, Player[View]]:
        from .players.levels import PLAYERS

        return PLAYERS

    def hint(self, view: View, rng: Rng) -> Thinking[Hint | None]:
        from .help.hints import hint

        return in_one_slice(hint)(view, rng)

    def coach(self) -> Coach[View]:
        from .help.coach import CoupCoach

        return CoupCoach()

    def puzzles(self) -> PuzzleMaker[View]:
        from .help.puzzles import CoupPuzzles

        return CoupPuzzles()


GAME = Coup()
