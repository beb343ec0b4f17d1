"""Moves weighed by a small network. The strong player picks among them by chance."""

from collections.abc import Sequence
from functools import cache
from itertools import compress
from math import exp
from operator import mul

from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Rated, best_first

from ..rules.view import View
from . import weights
from .candidates import candidates
from .crowd import leaning
from .examining import EXAMINATION, examination_move
from .features import features
from .foresight import hopeful_moves
from .memory import Memory
from .sure_wins import winning_moves

RARE = 0.03
"""Training keeps trying every move. One that is this much rarer than the favourite is dropped."""

Matrix = Sequence[Sequence[float]]


def move_chances(view: View, memory: Memory) -> dict[Move, float]:
    """How often the network makes each move here."""
    if view.turn.phase in EXAMINATION:
        return {examination_move(view, memory): 1.0}
    options = candidates(view, memory, hopeful_moves(view))
    if len(options) == 1:
        return {options[0].move: 1.0}
    rivals = {option.rival for option in options}
    signals = {rival: _hidden_signals(features(view, memory, rival)) for rival in rivals}
    outputs = _layers()[-1]
    scores = {
        move: sum(map(mul, outputs[option], signals[rival])) for move, rival, option in options
    }
    if len(view.rivals) > 1:
        scores = {move: score + leaning(view, memory, move) for move, score in scores.items()}
    best = max(scores.values())
    odds = {move: exp(score - best) for move, score in scores.items()}
    odds = {move: share for move, share in odds.items() if share >= RARE}
    whole = sum(odds.values())
    return {move: share / whole for move, share in odds.items()}


def _chances(view: View) -> dict[Move, float]:
    if winning := winning_moves(view):
        return {winning[0]: 1.0}
    return move_chances(view, Memory(view))


def rank(view: View, rng: Rng) -> list[Rated]:
    """By how often each is right to make: a player who always took the first could be read."""
    return best_first(Rated(*rated) for rated in _chances(view).items())


def choose(view: View, rng: Rng) -> Move:
    chances = _chances(view)
    roll = rng.fraction()
    for move, chance in chances.items():
        roll -= chance
        if roll < 0:
            return move
    return max(chances, key=chances.__getitem__)


def _hidden_signals(inputs: list[bool]) -> list[float]:
    """Most inputs and most units are off, and skipping them keeps this within a slice."""
    by_input, by_unit, _ = _layers()
    columns = zip(*compress(by_input, [*inputs, True]), strict=True)
    first = [*map(sum, columns), 1.0]
    is_on = [signal > 0 for signal in first]
    lit = list(compress(first, is_on))
    second = [max(sum(map(mul, compress(row, is_on), lit)), 0.0) for row in by_unit]
    return [*second, 1.0]


@cache
def _layers() -> tuple[Matrix, Matrix, Matrix]:
    """The first has a row for each input, the others one for each unit. The bias comes last."""
    first, second, output = ([_decode(row) for row in layer.split()] for layer in weights.LAYERS)
    return list(zip(*first, strict=True)), second, output


def _decode(row: str) -> list[float]:
    return [weight * weights.STEP for weight in memoryview(bytes.fromhex(row)).cast("b")]
