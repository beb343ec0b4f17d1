"""Brandeln behind the protocol that all games share."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice

from lapboard.game import Game
from lapboard.help.coach import Coach
from lapboard.help.puzzle import PuzzleMaker
from lapboard.move import Move
from lapboard.position import Position
from lapboard.rng import Rng
from lapboard.seats import clockwise, leaders
from lapboard.slices import Thinking
from lapboard.thinking import Hint, Player, Rated

from .rules import auction, choices, dealing, moves
from .rules.pieces import SEATS
from .rules.state import State
from .rules.turn_order import BrandelnOrder
from .rules.variant import Variant
from .rules.view import View, view_of


class Brandeln(Game[State, View, Variant]):
    id = "brandeln"
    variant_type = Variant
    turn_order = BrandelnOrder()

    def deal(self, seats: int, variant: Variant, seed: int, first: int | None) -> State:
        return dealing.new_game(variant, seed, first or 0)

    def arrange(self, setup: Position, seats: int, variant: Variant, seed: int) -> State:
        return dealing.arranged(setup, variant, seed)

    def apply(self, state: State, move: Move) -> State:
        return moves.apply(state, move)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.deal.turn is not None:
            return (state.deal.turn,)
        return () if state.is_over else clockwise(state.deal.forehand, SEATS)

    def turn(self, view: View) -> int | None:
        return view.deal.turn

    def hands(self, state: State) -> Sequence[Sequence[str]]:
        return state.hands

    def legal_moves(self, view: View) -> Sequence[Move]:
        return choices.legal_moves(view)

    def claim(self, state: State, seat: int) -> Sequence[Move]:
        from .help.claim import played_out

        return played_out(state, seat)

    def can_take_back(self, before: State, move: Move, after: State) -> bool:
        return move.verb not in ("play", "next") and not auction.must_pass(before.deal)

    def winners(self, state: State) -> tuple[int, ...]:
        return leaders(state.scores) if state.is_over else ()

    def points(self, state: State) -> tuple[int, ...]:
        return state.scores

    def tally(self, view: View) -> tuple[str, tuple[int, ...]]:
        return "points", view.scores

    def summary(self, state: State) -> dict[str, object]:
        deal = state.deal
        return {
            "turn": deal.turn,
            "dealer": deal.dealer,
            "declarer": deal.declarer,
            "contract": deal.contract.name if deal.contract and deal.phase != "auction" else None,
            "trump": deal.trump,
            "hands": [" ".join(hand) for hand in state.hands],
            "trick": " ".join(deal.trick.cards),
            "tricks": list(deal.won),
            "scores": list(state.scores),
            "winners": list(self.winners(state)),
        }

    def cards(self, state: State) -> Sequence[str]:
        return [*chain(*state.hands), *state.aside, *state.deal.played]

    def redeal(self, state: State, seat: int | None, rng: Rng) -> State:
        is_open = state.deal.phase == "scored"
        hidden = [other for other in range(SEATS) if other != seat and not is_open]
        pack = iter(rng.shuffled(chain(*(state.hands[other] for other in hidden), state.aside)))
        hands = tuple(
            tuple(islice(pack, len(hand))) if other in hidden else hand
            for other, hand in enumerate(state.hands)
        )
        return state._replace(hands=hands, aside=tuple(pack), seed=rng.next())

    def rank(self, view: View, rng: Rng) -> Thinking[list[Rated]]:
        from .players.ranking import rank

        return rank(view, rng)

    def players(self) -> Mapping[str, Player[View]]:
        from .players.levels import PLAYERS

        return PLAYERS

    def hint(self, view: View, rng: Rng) -> Thinking[Hint | None]:
        from .help.hints import hint

        return hint(view, rng)

    def coach(self) -> Coach[View]:
        from .help.coach import BrandelnCoach

        return BrandelnCoach()

    def puzzles(self) -> PuzzleMaker[View]:
        from .help.puzzles import BrandelnPuzzles

        return BrandelnPuzzles()

    def solve(self, position: Position, variant: Variant) -> dict[str, object]:
        from .players.solver import solve

        return solve(position)

    def spell(self, word: str) -> str:
        return word.upper() if len(word) <= 2 else word


GAME = Brandeln()
