"""Junior Rummy behind the protocol that all games share."""

from collections.abc import Mapping, Sequence
from itertools import chain

from lapboard import melds
from lapboard.game import Game
from lapboard.help.coach import Coach
from lapboard.help.puzzle import PuzzleMaker
from lapboard.move import Move
from lapboard.position import Position
from lapboard.rng import Rng
from lapboard.slices import Thinking
from lapboard.thinking import Hint, Player, Rated

from .rules import choices, dealing, moves
from .rules.state import State
from .rules.turn_order import JuniorRummyOrder
from .rules.variant import Variant
from .rules.view import View, redealt, view_of


class JuniorRummy(Game[State, View, Variant]):
    id = "junior-rummy"
    variant_type = Variant
    turn_order = JuniorRummyOrder()

    def deal(self, seats: int, variant: Variant, seed: int, first: int | None) -> State:
        return dealing.new_game(seats, variant, seed, first or 0)

    def arrange(self, setup: Position, seats: int, variant: Variant, seed: int) -> State:
        state = dealing.arranged(setup, seats, variant, seed)
        return state if state.stock or state.discard else moves.abandoned(state)

    def apply(self, state: State, move: Move) -> State:
        return moves.apply(state, move)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.turn is not None:
            return (*moves.may_knock(state), state.turn)
        if state.phase == "star" and state.round_winner is not None:
            return (state.round_winner,)
        return () if state.winners else tuple(range(len(state.hands)))

    def turn(self, view: View) -> int | None:
        return view.turn

    def hands(self, state: State) -> Sequence[Sequence[str]]:
        return state.hands

    def legal_moves(self, view: View) -> Sequence[Move]:
        return choices.legal_moves(view)

    def can_take_back(self, before: State, move: Move, after: State) -> bool:
        if move.verb == "draw":
            return move.args == ("discard",)
        return move.verb in ("meld", "add", "swap")

    def may_follow_the_end(self, state: State, move: Move) -> bool:
        return move.verb == "star" and move.seat == state.star_chooser

    def hands_seen(self, view: View) -> Sequence[int]:
        return () if view.seat is None else view.team(view.seat)

    def same_move(self, one: Move, other: Move) -> bool:
        return choices.meaning(one) == choices.meaning(other)

    def winners(self, state: State) -> tuple[int, ...]:
        return state.winners

    def tally(self, view: View) -> tuple[str, tuple[int, ...]]:
        return "stars", view.stars

    def merits(self, view: View) -> tuple[int, ...]:
        return tuple(-minus for minus in view.minus) if any(view.minus) else view.stars

    def summary(self, state: State) -> dict[str, object]:
        return {
            "turn": state.turn,
            "hands": [" ".join(hand) for hand in state.hands],
            "table": [" ".join(meld) for meld in state.table],
            "stars": list(state.stars),
            "minus": list(state.minus),
            "winners": list(state.winners),
        }

    def cards(self, state: State) -> Sequence[str]:
        laid = map(melds.card_of, chain(*state.table))
        return (*chain(*state.hands), *state.stock, *state.discard, *laid)

    def redeal(self, state: State, seat: int | None, rng: Rng) -> State:
        return redealt(state, seat, rng)

    def rank(self, view: View, rng: Rng) -> Thinking[list[Rated]]:
        from .players.holding import rank

        return rank(view, rng)

    def players(self) -> Mapping[str, Player[View]]:
        from .players.levels import PLAYERS

        return PLAYERS

    def hint(self, view: View, rng: Rng) -> Thinking[Hint | None]:
        from .help.hints import hint

        return hint(view, rng)

    def simple_hint(self, view: View, rng: Rng) -> Thinking[Hint | None]:
        from .help.hints import simple_hint

        return simple_hint(view, rng)

    def coach(self) -> Coach[View]:
        from .help.coach import JuniorRummyCoach

        return JuniorRummyCoach()

    def puzzles(self) -> PuzzleMaker[View]:
        from .help.puzzles import JuniorRummyPuzzles

        return JuniorRummyPuzzles()

    def spell(self, word: str) -> str:
        return melds.spell(word)


GAME = JuniorRummy()
