"""Single deals of Brandeln between players that need not be among the game's own."""

from collections.abc import Callable, Sequence

from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.rules.state import State
from lapboard.games.brandeln.rules.view import View
from lapboard.move import Move
from lapboard.rng import Rng, derive_seed
from lapboard.slices import Thinking, finish
from lapboard.thinking import Player


def new_deal(seed: int, number: int) -> State:
    return GAME.deal(4, GAME.variant({}), derive_seed(seed, number), number % 4)


def play_deal(
    state: State,
    seated: Sequence[Player[View]],
    until: Callable[[State], bool] = lambda state: False,
) -> State:
    """Play to the end of the deal, or `until` something holds."""
    while (seat := state.deal.turn) is not None and not until(state):
        rng = Rng(derive_seed(state.seed, len(state.log)))
        move = finish(seated[seat](GAME.view(state, seat), rng))
        assert move is not None
        state = GAME.apply(state, move)
    return state


def decisions(start: State, player: Player[View]) -> list[View]:
    """Every view with more than one legal move, in a deal between four of one player."""
    seen: list[View] = []

    def watched(view: View, rng: Rng) -> Thinking[Move | None]:
        seen.append(view)
        return player(view, rng)

    play_deal(start, [watched] * 4)
    return [view for view in seen if len(GAME.legal_moves(view)) > 1]
