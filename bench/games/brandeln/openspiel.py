"""One deal of Brandeln as an OpenSpiel game, and OpenSpiel's Python ISMCTS as a player of it.

The rules are the engine's own. Like every other player, the search starts from a seat's view:
each simulation draws the hidden hands evenly from all that agree with the cards played so far.
"""

from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any, TypeVar

from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.players.bitsets import cards_of
from lapboard.games.brandeln.players.sampling import PossibleDeals
from lapboard.games.brandeln.rules import tricks
from lapboard.games.brandeln.rules.contracts import CONTRACTS, MORD, payments
from lapboard.games.brandeln.rules.pieces import DECK, SEATS, SUITS, Cards
from lapboard.games.brandeln.rules.state import Deal, State
from lapboard.games.brandeln.rules.variant import Variant
from lapboard.games.brandeln.rules.view import View
from lapboard.log import Log
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.seats import without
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
CARD_NUMBERS = {card: NUMBERS["play", (card,)] for card in DECK}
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
    """The part of OpenSpiel's state interface that its Python searches call. It keeps no log."""

    def __init__(self, deal: Deal, hands: Sequence[Cards], made: bool | None = None) -> None:
        self.deal = deal
        self.hands = list(hands)
        self.made = made

    def get_game(self) -> Any:
        return ONE_DEAL

    def clone(self) -> "DealState":
        return DealState(self.deal, self.hands, self.made)

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.made is not None or self.deal.turn is None

    def current_player(self) -> int:
        assert self.deal.turn is not None
        return self.deal.turn

    def legal_actions(self, player: int | None = None) -> list[int]:
        seat = self.current_player()
        if self.deal.phase == "play":
            return [CARD_NUMBERS[card] for card in tricks.duty(self.deal, self.hands[seat]).cards]
        moves = GAME.legal_moves(GAME.view(self._in_full(), seat))
        return [NUMBERS[move.verb, move.args] for move in moves]

    def apply_action(self, action: int) -> None:
        seat = self.current_player()
        verb, args = ACTIONS[action]
        if verb != "play":
            self.deal = GAME.apply(self._in_full(), Move(seat, verb, args)).deal
            return
        self.hands[seat] = without(self.hands[seat], *args)
        self.deal = tricks.after_card(self.deal, seat, args[0])
        if not self.deal.trick.cards:
            self.made = tricks.outcome(self.deal)

    def information_state_string(self) -> str:
        deal = self.deal
        calls = [(call.verb, call.contract and call.contract.name) for call in deal.calls]
        played = [trick.cards for trick in (*deal.finished, deal.trick)]
        return f"{self.hands[self.current_player()]}{calls}{deal.trump}{played}"

    def returns(self) -> Sequence[int]:
        deal = self.deal
        if self.made is None or deal.contract is None or deal.bidder is None:
            return [0] * SEATS
        return payments(deal.contract, deal.bidder, self.made, single_award=False)

    def _in_full(self) -> State:
        return State(Variant(), 0, tuple(self.hands), self.deal, Log())


class QuickRandom(Random):
    """NumPy's `RandomState` as the searches use it, at a fraction of its cost per call."""

    def choice(self, items: Sequence[T], p: Sequence[float] | None = None) -> T:  # type: ignore[override]
        return self.choices(items, p)[0] if p else items[int(self.random() * len(items))]

    def randint(self, bound: int) -> int:  # type: ignore[override]
        return self.randrange(bound)


def ismcts_player(simulations: int, exploration: float) -> Player[View]:
    def choose(view: View, rng: Rng) -> Move | None:
        possible = PossibleDeals(view)

        def resample(*_: object) -> DealState:
            return DealState(view.deal, [cards_of(hand) for hand in possible.draw(rng)])

        random = QuickRandom(rng.next())
        evaluator = mcts.RandomRolloutEvaluator(1, random)
        bot = ismcts.ISMCTSBot(ONE_DEAL, evaluator, exploration, simulations, random_state=random)
        bot.set_resampler(resample)
        return Move(view.me, *ACTIONS[bot.step(resample())])

    return in_one_slice(choose)
