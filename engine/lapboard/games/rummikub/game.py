"""Rummikub behind the protocol that all games share."""

from collections.abc import Mapping, Sequence
from itertools import islice

from lapboard import melds
from lapboard.game import Game
from lapboard.help.coach import Coach
from lapboard.help.puzzle import PuzzleMaker
from lapboard.move import Move
from lapboard.options import check_entries
from lapboard.position import Position
from lapboard.rng import Rng
from lapboard.slices import Thinking, finish
from lapboard.thinking import Hint, Player, Rated

from .rules import choices, dealing, moves
from .rules.pieces import laid_tiles, tiles_of, without
from .rules.state import State
from .rules.turn_order import RummikubOrder
from .rules.variant import Variant
from .rules.view import View, view_of

_USUAL_PLAYERS = 4


class Rummikub(Game[State, View, Variant]):
    id = "rummikub"
    variant_type = Variant
    turn_order = RummikubOrder()

    def deal(self, seats: int, variant: Variant, seed: int, first: int | None) -> State:
        return dealing.first_round(seats, variant, seed, first)

    def arrange(self, setup: Position, seats: int, variant: Variant, seed: int) -> State:
        return dealing.arranged(setup, seats, variant, seed)

    def apply(self, state: State, move: Move) -> State:
        return moves.apply(state, move)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.turn is not None:
            return (state.turn,)
        return () if state.winners else tuple(range(len(state.racks)))

    def turn(self, view: View) -> int | None:
        return view.turn

    def hands(self, state: State) -> Sequence[Sequence[str]]:
        return state.racks

    def legal_moves(self, view: View) -> Sequence[Move]:
        from .players.plays import sample_moves

        return sample_moves(view)

    def same_move(self, one: Move, other: Move) -> bool:
        return choices.meaning(one) == choices.meaning(other)

    def winners(self, state: State) -> tuple[int, ...]:
        return state.winners

    def points(self, state: State) -> tuple[int, ...]:
        return state.scores

    def tally(self, view: View) -> tuple[str, tuple[int, ...]]:
        return ("points", view.scores) if view.sheet else ("tiles", view.rack_sizes)

    def summary(self, state: State) -> dict[str, object]:
        return {
            "turn": state.turn,
            "hands": [" ".join(rack) for rack in state.racks],
            "table": [" ".join(meld) for meld in state.table],
            "pool": " ".join(state.pool),
            "opened": list(state.opened),
            "scores": list(state.scores),
            "winners": list(state.winners),
        }

    def cards(self, state: State) -> Sequence[str]:
        return (*tiles_of(state.racks), *state.pool, *tiles_of(state.table))

    def redeal(self, state: State, seat: int | None, rng: Rng) -> State:
        seats = range(len(state.racks))
        hidden = [other for other in seats if other != seat and state.turn is not None]
        unseen = (*tiles_of(state.racks[other] for other in hidden), *state.pool)
        tiles = iter(rng.shuffled(unseen))
        racks, drawn = list(state.racks), list(state.drawn)
        for other in hidden:
            racks[other] = tuple(islice(tiles, len(racks[other])))
            drawn[other] = racks[other][len(racks[other]) - len(drawn[other]) :]
        return state._replace(
            racks=tuple(racks), drawn=tuple(drawn), pool=tuple(tiles), seed=rng.next()
        )

    def rank(self, view: View, rng: Rng) -> Thinking[list[Rated]]:
        from .players.ranking import rank

        return rank(view)

    def players(self) -> Mapping[str, Player[View]]:
        from .players.levels import PLAYERS

        return PLAYERS

    def hint(self, view: View, rng: Rng) -> Thinking[Hint | None]:
        from .help.hints import hint

        return hint(view)

    def simple_hint(self, view: View, rng: Rng) -> Thinking[Hint | None]:
        from .help.hints import simple_hint

        return simple_hint(view)

    def coach(self) -> Coach[View]:
        from .help.coach import RummikubCoach

        return RummikubCoach()

    def puzzles(self) -> PuzzleMaker[View]:
        from .help.puzzles import RummikubPuzzles

        return RummikubPuzzles()

    def solve(self, position: Position, variant: Variant) -> dict[str, object]:
        from .players.solver import Problem, most_tiles

        table, rack = dealing.read_table(position), position.pile("rack")
        seats = position.number("players", variant.seat_counts, _USUAL_PLAYERS)
        check_entries({"timer": variant.timer}, seats)
        dealing.unnamed_tiles((*tiles_of(table), *rack), seats, variant)
        after = finish(most_tiles(Problem(table, rack, position.flag("opened"), variant))) or table
        laid = laid_tiles(table, after)
        return {
            "tiles": len(laid),
            "table": [" ".join(meld) for meld in after],
            "rack": " ".join(without(rack, laid)),
        }

    def spell(self, word: str) -> str:
        return melds.spell(word)


GAME = Rummikub()
