"""One game played at random to its end, with every check along the way."""

import json
from collections.abc import Iterator
from copy import deepcopy
from itertools import product

from lapboard.conformance.invariant import require
from lapboard.conformance.secrecy import (
    Inspector,
    check_choice,
    check_log,
    check_ranking,
    check_views,
)
from lapboard.errors import Refusal
from lapboard.files import limits
from lapboard.files.record import Record
from lapboard.game import AnyGame
from lapboard.games import find_game
from lapboard.match import Match
from lapboard.move import EVERYONE, Move
from lapboard.options import Value
from lapboard.rng import Rng
from lapboard.seats import LEVELS


def option_combinations(game: AnyGame) -> Iterator[dict[str, Value]]:
    """All that the game allows."""
    names = [option.name for option in game.options]
    for values in product(*(option.choices for option in game.options)):
        options: dict[str, Value] = dict(zip(names, values, strict=True))
        try:
            game.variant(options)
        except Refusal:
            continue
        yield options


def check_playthrough(
    record: Record,
    probe_rate: float = 0.05,
    levels: tuple[str, ...] = LEVELS,
    inspect: Inspector | None = None,
) -> int:
    """Play a shuffled game at random to its end, and return the number of moves.

    Cards are counted after every move. The dearer checks run on `probe_rate` of the states.
    """
    match = Match(record)
    game = find_game(record.game)
    state = game.deal(match.players, game.variant(record.options), record.seed, record.first)
    deck = sorted(game.cards(state))
    rng = Rng(record.seed)
    moves: list[Move] = []
    while not game.winners(state):
        require(len(moves) < limits.MOVES, "the game ends")
        move = _random_move(game, state, rng)
        if rng.chance(probe_rate):
            _check_refusals(game, state, match.players, moves, rng)
            check_views(game, state, match.players, rng, inspect)
            check_log(game, state, move, rng)
            if levels:
                check_choice(game, state, rng.choice(levels), rng)
                check_ranking(game, state, rng)
        state = game.apply(state, move)
        moves.append(move)
        require(sorted(game.cards(state)) == deck, "cards are conserved")
    require(not game.to_act(state), "nobody acts after the end")
    _check_reload(game, state, record, moves, match.players)
    return len(moves)


def _random_move(game: AnyGame, state: object, rng: Rng) -> Move:
    require(bool(game.to_act(state)), "somebody can act until the end")
    moves = game.legal_moves(game.view(state, rng.choice(game.to_act(state))))
    require(bool(moves), "a seat that may act has a move")
    return rng.choice(moves)


def _check_refusals(game: AnyGame, state: object, seats: int, past: list[Move], rng: Rng) -> None:
    """Earlier moves, from any seat and with stray words, make plausible wrong ones."""
    # A copy of the whole state: a summary leaves parts out, and shares the others.
    before = deepcopy(state)
    for old in (rng.choice(past) for _ in range(4 if past else 0)):
        seat = rng.choice([EVERYONE, *range(seats)])
        for args in (old.args, old.args[1:], (*old.args, "?"), rng.choice(past).args):
            try:
                game.apply(state, Move(seat, old.verb, args))
            except Refusal:
                continue
            require(seat in (EVERYONE, *game.to_act(state)), "only a seat that may act can move")
            require("?" not in args, "a stray word is refused")
    require(state == before, "trying a move changes nothing")


def _check_reload(
    game: AnyGame, state: object, start: Record, moves: list[Move], seats: int
) -> None:
    saved = json.dumps({**start.to_json(), "moves": [str(move) for move in moves]})
    loaded = Match(Record.from_json(json.loads(saved)))
    require(loaded.summary() == game.summary(state), "a loaded game has the same cards")
    for seat in (None, *range(seats)):
        require(loaded.view(seat) == game.view(state, seat), "a loaded game looks the same")
