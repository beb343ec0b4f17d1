"""How a game begins: from a shuffle, or from a given position."""

from itertools import chain, islice

from lapboard.errors import Refusal
from lapboard.position import Position, unnamed_cards
from lapboard.rng import Rng
from lapboard.seats import with_entry

from .flow import begin_turn
from .pieces import COPIES, HAND_SIZE, STARTING_COINS
from .state import State, Turn
from .variant import Variant


def new_game(seats: int, variant: Variant, seed: int, first: int | None) -> State:
    rng = Rng(seed)
    deck = iter(rng.shuffled(variant.characters * COPIES))
    hands = tuple(tuple(islice(deck, HAND_SIZE)) for _ in range(seats))
    if first is None:
        first = rng.below(seats)
    coins = _starting_coins(seats, variant, first)
    turn = Turn(first, "action", (first,))
    return State(variant, hands, ((),) * seats, coins, tuple(deck), turn, rng.seed)


def arranged(setup: Position, seats: int, variant: Variant, seed: int) -> State:
    hands, lost = setup.piles("hands", seats), setup.piles("lost", seats)
    court, first = setup.pile("court"), setup.seat("first", seats)
    if not any(hands):
        raise Refusal("nobody-in", "at least one hand must hold a card")
    named = tuple(chain(*hands, *lost, court))
    variant.check_characters(named)
    rng = Rng(seed)
    court += tuple(rng.shuffled(unnamed_cards(variant.characters * COPIES, named)))
    coins = _starting_coins(seats, variant, first)
    if "coins" in setup:
        coins = setup.counts("coins", seats)
    turn = Turn(first, "action", (first,))
    return begin_turn(State(variant, hands, lost, coins, court, turn, rng.seed), first)


def _starting_coins(seats: int, variant: Variant, first: int) -> tuple[int, ...]:
    coins = (STARTING_COINS,) * seats
    if variant.duel and seats == 2:
        return with_entry(coins, first, 1)
    return coins
