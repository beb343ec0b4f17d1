"""Players who try a puzzle as a beginner would. Each gets a few tries, and no search."""

from collections.abc import Callable, Mapping
from functools import partial

from lapboard import Move, finish
from lapboard.games import find_game
from lapboard.games.brandeln.players import heuristics
from lapboard.games.rummikub.players.plays import with_table
from lapboard.games.rummikub.players.solver import Problem, most_tiles
from lapboard.games.rummikub.rules.choices import move_for
from lapboard.help.puzzle import SOLVER
from lapboard.practice.puzzles import PuzzleMatch
from lapboard.rng import Rng

Chooser = Callable[[PuzzleMatch, Rng], Move]
_LOOKS = 12


def tinkerer(match: PuzzleMatch, rng: Rng, melds: int) -> Move:
    """Looks at a few melds at a time, and lays whatever they can be made to take."""
    view = match.view(SOLVER)
    problem = Problem.of(view)
    for _ in range(_LOOKS):
        table = tuple(rng.shuffled(problem.table))
        if made := finish(most_tiles(problem._replace(table=table[:melds]))):
            problem = with_table(problem, made + table[melds:])
    return move_for(view, problem.table if problem.rack != view.rack else None)


def lays_anything(match: PuzzleMatch, rng: Rng, likes_jokers: bool) -> Move:
    moves = match.legal_moves(SOLVER)
    lays = [move for move in moves if move.verb != "discard"]
    swaps = [move for move in lays if move.verb == "swap" and likes_jokers]
    return rng.choice(swaps or lays or moves)


def any_move(match: PuzzleMatch, rng: Rng) -> Move:
    return rng.choice(match.legal_moves(SOLVER))


def plain_card(match: PuzzleMatch, rng: Rng) -> Move:
    view = match.view(SOLVER)
    if view.deal.phase == "trump":
        return Move(SOLVER, "trump", (heuristics.longest_suit(view.hand),))
    return Move(SOLVER, "play", (heuristics.plain_card(view),))


def like_easy(match: PuzzleMatch, rng: Rng) -> Move:
    return finish(find_game("coup").player("easy")(match.view(SOLVER), rng)) or any_move(match, rng)


SIMPLE_PLAYERS: Mapping[str, Mapping[str, Chooser]] = {
    "junior-rummy": {
        "lays anything": partial(lays_anything, likes_jokers=False),
        "takes jokers first": partial(lays_anything, likes_jokers=True),
    },
    "rummikub": {
        "two melds at a time": partial(tinkerer, melds=2),
        "four melds at a time": partial(tinkerer, melds=4),
    },
    "brandeln": {"any card": any_move, "leads high, wins cheaply": plain_card},
    "coup": {"any move": any_move, "plays as easy does": like_easy},
}


def solves(match: PuzzleMatch, choose: Chooser, rng: Rng) -> bool:
    while match.outcome is None:
        seat = match.to_act[0]
        move = choose(match, rng) if seat == SOLVER else finish(match.think(seat))
        assert move is not None
        match.play(move)
    return match.outcome
