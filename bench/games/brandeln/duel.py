"""Single deals of Brandeln between players that need not be among the game's own."""

from collections.abc import Callable, Sequence

from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.rules.state import State
from lapboard.games.brandeln.rules.view import View
from lapboard.rng import Rng, derive_seed
from lapboard.thinking import Player, finish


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
