"""One deal of Brandeln as an OpenSpiel game, and OpenSpiel's Python ISMCTS as a player of it.

The rules are the engine's own. Like every other player, the search starts from a seat's view:
each simulation draws the hidden hands evenly from all that agree with the cards played so far.
"""

from collections.abc import Sequence
from importlib import import_module
from itertools import accumulate
from random import Random
from typing import Any, TypeVar

from lapboard.games.brandeln.bitsets import cards_of
from lapboard.games.brandeln.cards import DECK, SEATS, SUITS
from lapboard.games.brandeln.contracts import CONTRACTS, MORD
from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.sampling import PossibleDeals
from lapboard.games.brandeln.state import State, View
from lapboard.log import Log
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Player, in_one_slice

T = TypeVar("T")

pyspiel: Any = import_module("pyspiel")
ismcts: Any = import_module("open_spiel.python.algorithms.ismcts")
mcts: Any = import_module("open_spiel.python.algorithms.mcts")

ACTIONS: tuple[tuple[str, tuple[str, ...]], ...] = (
    ("pass", ()),
    ("hold", ()),
    *(("bid", (name,)) for name in CONTRACTS),
    *(("trump", (suit,)) for suit in SUITS),
    *(("play", (card,)) for card in DECK),
)
NUMBERS = {action: number for number, action in enumerate(ACTIONS)}
LARGEST_STAKE = MORD.points * (SEATS - 1)


def _one_deal() -> Any:
    kind = pyspiel.GameType
    game_type = kind(
        short_name="brandeln",
        long_name="Brandeln",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.SAMPLED_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=kind.Utility.ZERO_SUM,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=SEATS,
        min_num_players=SEATS,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=False,
        provides_observation_tensor=False,
    )
    info = pyspiel.GameInfo(
        num_distinct_actions=len(ACTIONS),
        max_chance_outcomes=0,
        num_players=SEATS,
        min_utility=-LARGEST_STAKE,
        max_utility=LARGEST_STAKE,
        utility_sum=0,
        max_game_length=len(DECK) + SEATS * len(CONTRACTS) + SEATS + 1,
    )
    return pyspiel.Game(game_type, info, {})


ONE_DEAL = _one_deal()


class DealState:
    """The part of OpenSpiel's state interface that its Python searches call."""

    def __init__(self, state: State) -> None:
        self.state = state

    def get_game(self) -> Any:
        return ONE_DEAL

    def clone(self) -> "DealState":
        return DealState(self.state)

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.state.deal.turn is None

    def current_player(self) -> int:
        assert self.state.deal.turn is not None
        return self.state.deal.turn

    def legal_actions(self, player: int | None = None) -> list[int]:
        moves = GAME.legal_moves(GAME.view(self.state, self.current_player()))
        return sorted([NUMBERS[move.verb, move.args] for move in moves])

    def apply_action(self, action: int) -> None:
        self.state = GAME.apply(self.state, Move(self.current_player(), *ACTIONS[action]))

    def information_state_string(self) -> str:
        deal = self.state.deal
        calls = [(call.verb, call.contract and call.contract.name) for call in deal.calls]
        return f"{sorted(self.state.hands[self.current_player()])}{calls}{deal.trump}{deal.played}"

    def returns(self) -> list[float]:
        return [float(points) for points in self.state.scores]


class QuickRandom(Random):
    """NumPy's `RandomState` as the searches use it, at a fraction of its cost per call."""

    def choice(self, items: Sequence[T], p: Sequence[float] | None = None) -> T:  # type: ignore[override]
        return self.choices(items, cum_weights=list(accumulate(p)) if p else None)[0]

    def randint(self, bound: int) -> int:  # type: ignore[override]
        return self.randrange(bound)


def ismcts_player(simulations: int, exploration: float) -> Player[View]:
    def choose(view: View, rng: Rng) -> Move | None:
        possible = PossibleDeals(view)

        def resample(*_: object) -> DealState:
            hands = tuple(map(cards_of, possible.draw(rng)))
            return DealState(State(1, view.single_award, 0, hands, view.deal, Log()))

        random = QuickRandom(rng.next())
        evaluator = mcts.RandomRolloutEvaluator(1, random)
        bot = ismcts.ISMCTSBot(ONE_DEAL, evaluator, exploration, simulations, random_state=random)
        bot.set_resampler(resample)
        return Move(view.me, *ACTIONS[bot.step(resample())])

    return in_one_slice(choose)
