"""What a seat cannot see reaches neither its view, the log nor its computer player."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import combinations
from typing import Any, TypeVar

from lapboard.conformance.invariant import require
from lapboard.errors import Refusal
from lapboard.game import AnyGame
from lapboard.log import Event, Log
from lapboard.move import Move
from lapboard.options import Options
from lapboard.rng import Rng
from lapboard.slices import finish
from lapboard.thinking import best_first

T = TypeVar("T")

Inspector = Callable[[object, object, int | None], None]
"""Called with a state, its twin redealt for a seat, and that seat."""

# A move that names its cards stays legal only in a twin that differs by few of them.
_SWAPS = (1, 1, 2, 4, 100)
_OTHER_MOVES = 4
_DEALS = 30


def check_views(
    game: AnyGame, state: object, seats: int, rng: Rng, inspect: Inspector | None
) -> None:
    for seat in (None, *range(seats)):
        twin = game.redeal(state, seat, rng)
        require(sorted(game.cards(twin)) == sorted(game.cards(state)), "a redeal keeps the cards")
        require(game.view(twin, seat) == game.view(state, seat), "a view holds nothing hidden")
        if inspect:
            inspect(state, twin, seat)


def check_choice(game: AnyGame, state: object, level: str, rng: Rng) -> None:
    seat = rng.choice(game.to_act(state))
    player = game.player(level)
    seed = rng.next()
    choice = finish(player(game.view(state, seat), Rng(seed)))
    twin = game.redeal(state, seat, rng)
    twin_choice = finish(player(game.view(twin, seat), Rng(seed)))
    require(choice == twin_choice, "a player's choice ignores hidden cards")
    if choice is not None:
        game.apply(state, choice)


def check_ranking(game: AnyGame, state: object, rng: Rng) -> None:
    seat, seed = rng.choice(game.to_act(state)), rng.next()
    ranked, twins = (
        finish(game.rank(game.view(each, seat), Rng(seed)))
        for each in (state, game.redeal(state, seat, rng))
    )
    require(ranked == twins, "a ranking ignores hidden cards")
    require(ranked == best_first(ranked), "a ranking has each move once, best first")
    legal = _outcomes(game, ((state, each.move) for each in ranked))
    require(len(legal) == len(ranked), "a ranking has only legal moves")


def check_log(game: AnyGame, state: object, move: Move, rng: Rng) -> None:
    """Two outcomes that look alike on the table must read alike in the log.

    A redeal keeps the log, so this compares what a move adds to it: with other hidden cards, and
    with other cards named in the move.
    """
    seed = rng.next()
    twins = [game.redeal(state, None, _Swaps(seed, count, rng)) for count in (0, *_SWAPS)]
    _require_same_logs(_outcomes(game, ((twin, move) for twin in twins)))
    legal = game.legal_moves(game.view(state, move.seat))
    alike = rng.shuffled(other for other in legal if other.verb == move.verb)
    outcomes = _outcomes(game, ((state, other) for other in alike[:_OTHER_MOVES]))
    # Deeds of two kinds can end alike, as a draw from either of two piles can.
    kinds = [[event.kind for event in view.log] for view in outcomes]
    _require_same_logs([view for view, its in zip(outcomes, kinds, strict=True) if its == kinds[0]])


def check_deals(game: AnyGame, seats: int, options: Options) -> None:
    """No event of the deal names a card that is in the same hand in deal after deal."""
    deals = (game.deal(seats, game.variant(options), seed, None) for seed in range(_DEALS))
    suspects = [set(_named_hands(game, state)) for state in deals]
    require(not set.intersection(*suspects), "the log holds nothing hidden")


class _Swaps(Rng):
    """Its shuffle only swaps `count` pairs, and leaves its other numbers as they would be."""

    def __init__(self, seed: int, count: int, picker: Rng) -> None:
        super().__init__(seed)
        self._count = count
        self._picker = picker

    def shuffled(self, items: Iterable[T]) -> list[T]:
        pile = list(items)
        for _ in range(self._count if pile else 0):
            one, other = self._picker.below(len(pile)), self._picker.below(len(pile))
            pile[one], pile[other] = pile[other], pile[one]
        return pile


def _outcomes(game: AnyGame, attempts: Iterable[tuple[object, Move]]) -> list[Any]:
    """The public view after each move that is legal."""
    views = []
    for state, move in attempts:
        with suppress(Refusal):
            views.append(game.view(game.apply(state, move), None))
    return views


def _require_same_logs(views: Iterable[Any]) -> None:
    for one, other in combinations(views, 2):
        if one._replace(log=Log()) == other._replace(log=Log()):
            require(one.log == other.log, "the log holds nothing hidden")


def _named_hands(game: AnyGame, state: object) -> Iterator[tuple[str, int | None, int]]:
    """An event's kind and seat, and a seat that holds a card which the event names."""
    log: Iterable[Event] = game.view(state, None).log
    for event in log:
        named = {*event.cards, *re.findall(r"\w+", event.detail)}
        for holder, hand in enumerate(game.hands(state)):
            if named.intersection(hand):
                yield event.kind, event.seat, holder
