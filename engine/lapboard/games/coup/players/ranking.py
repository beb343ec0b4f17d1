"""Moves weighed by a small network. The strong player picks among them by chance."""

from collections.abc import Sequence
from functools import cache
from math import exp
from operator import mul

from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.thinking import Rated, best_first

from ..rules.view import View
from . import weights
from .candidates import TRAITS, candidates
from .features import features
from .memory import Memory

Layer = list[list[float]]
"""A row per unit: a weight for each input, then the bias."""


def move_chances(view: View, memory: Memory) -> dict[Move, float]:
    """How often the strong player makes each move here."""
    options = candidates(view, memory)
    if len(options) == 1:
        return {options[0].move: 1.0}
    rivals = {option.rival for option in options}
    scores = {rival: _trait_scores(features(view, memory, rival)) for rival in rivals}
    totals = {
        move: sum(scores[rival][trait] for trait in traits) for move, rival, traits in options
    }
    best = max(totals.values())
    odds = {move: exp(total - best) for move, total in totals.items()}
    whole = sum(odds.values())
    return {move: share / whole for move, share in odds.items()}


def rank(view: View, rng: Rng) -> list[Rated]:
    """By how often each is right to make: a player who always took the first could be read."""
    return best_first(Rated(*rated) for rated in move_chances(view, Memory(view)).items())


def choose(view: View, rng: Rng) -> Move:
    chances = move_chances(view, Memory(view))
    roll = rng.fraction()
    for move, chance in chances.items():
        roll -= chance
        if roll < 0:
            return move
    return max(chances, key=chances.__getitem__)


def _trait_scores(signals: Sequence[float]) -> dict[str, float]:
    *hidden, output = _layers()
    for layer in hidden:
        signals = [max(signal, 0.0) for signal in _feed(layer, signals)]
    return dict(zip(TRAITS, _feed(output, signals), strict=True))


def _feed(layer: Layer, signals: Sequence[float]) -> list[float]:
    inputs = [*map(float, signals), 1.0]
    return [sum(map(mul, row, inputs)) for row in layer]


@cache
def _layers() -> list[Layer]:
    return [[_decode(row) for row in layer.split()] for layer in weights.LAYERS]


def _decode(row: str) -> list[float]:
    return [weight * weights.STEP for weight in memoryview(bytes.fromhex(row)).cast("b")]
