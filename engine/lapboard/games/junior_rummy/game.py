"""Junior Rummy behind the protocol that all games share."""

from collections.abc import Mapping, Sequence
from itertools import chain

from lapboard import melds
from lapboard.game import Game
from lapboard.games.junior_rummy import choices, rules
from lapboard.games.junior_rummy.cards import Variant
from lapboard.games.junior_rummy.state import State, arranged, new_game
from lapboard.games.junior_rummy.view import View, redealt, view_of
from lapboard.move import Move
from lapboard.options import Option, Options
from lapboard.position import Position
from lapboard.rng import Rng
from lapboard.thinking import Hint, Player, Thinking


class JuniorRummy(Game[State, View]):
    id = "junior-rummy"
    seat_counts = range(2, 5)
    options = tuple(Option(name, default) for name, default in Variant()._asdict().items())

    def deal(self, seats: int, options: Options, seed: int, first: int | None) -> State:
        return new_game(seats, _variant(options), seed, first or 0)

    def arrange(self, setup: Position, seats: int, options: Options, seed: int) -> State:
        state = arranged(setup, seats, _variant(options), seed)
        return state if state.stock or state.discard else rules.abandoned(state)

    def apply(self, state: State, move: Move) -> State:
        return rules.apply(state, move)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.turn is not None:
            return (*rules.may_knock(state), state.turn)
        if state.phase == "star" and state.round_winner is not None:
            return (state.round_winner,)
        return () if state.winners else tuple(range(len(state.hands)))

    def legal_moves(self, view: View) -> Sequence[Move]:
        return choices.legal_moves(view)

    def can_take_back(self, before: State, move: Move, after: State) -> bool:
        if move.verb == "draw":
            return move.args == ("discard",)
        return move.verb in ("meld", "add", "swap")

    def winners(self, state: State) -> tuple[int, ...]:
        return state.winners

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

    def players(self) -> Mapping[str, Player[View]]:
        from lapboard.games.junior_rummy.bots import PLAYERS

        return PLAYERS

    def hint(self, view: View, rng: Rng) -> Thinking[Hint | None]:
        from lapboard.games.junior_rummy.hints import hint

        return hint(view, rng)

    def spell(self, word: str) -> str:
        return melds.spell(word)


def _variant(options: Options) -> Variant:
    return Variant(*(bool(options[name]) for name in Variant._fields))


GAME = JuniorRummy()
