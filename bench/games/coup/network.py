"""The strong Coup player's network in NumPy, with one step of proximal policy optimisation."""

from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise
from typing import Any, NamedTuple

from lapboard.games.coup.players.candidates import TRAITS, Candidate, candidates
from lapboard.games.coup.players.features import features
from lapboard.games.coup.players.memory import Memory
from lapboard.games.coup.rules.view import View

# Imported by name so that the type check gives the same result with and without NumPy.
np = import_module("numpy")
Array = Any

HIDDEN = (64, 32)
LARGEST_WEIGHT = 2.54
_CLIP = 0.2
_TRAIT_INDEX = {trait: index for index, trait in enumerate(TRAITS)}
_VALUE = len(TRAITS)


class Decision(NamedTuple):
    """A row of inputs per rival. Each cell adds one output of one row to one option's score."""

    options: list[Candidate]
    rows: Array
    cells: Array


def decision(view: View) -> Decision:
    memory = Memory(view)
    options = candidates(view, memory)
    if len(options) == 1:
        return Decision(options, None, None)
    rivals = sorted({option.rival for option in options})
    cells = [
        (number, rivals.index(option.rival), _TRAIT_INDEX[trait])
        for number, option in enumerate(options)
        for trait in option.traits
    ]
    rows = [features(view, memory, rival) for rival in rivals]
    return Decision(options, np.array(rows, dtype=np.float32), np.array(cells))


class Batch:
    """Decisions laid end to end."""

    def __init__(self, decisions: Sequence[Decision]) -> None:
        self.sizes = np.array([len(each.options) for each in decisions])
        self.starts = np.cumsum(self.sizes) - self.sizes
        heights = np.array([len(each.rows) for each in decisions])
        self.first_rows = np.cumsum(heights) - heights
        self.rows = np.concatenate([each.rows for each in decisions])
        counts = [len(each.cells) for each in decisions]
        cells = np.concatenate([each.cells for each in decisions])
        self.option = cells[:, 0] + np.repeat(self.starts, counts)
        self.row = cells[:, 1] + np.repeat(self.first_rows, counts)
        self.trait = cells[:, 2]

    def spread(self, per_decision: Array) -> Array:
        return np.repeat(per_decision, self.sizes)

    def total(self, per_option: Array) -> Array:
        return np.add.reduceat(per_option, self.starts)


class Network:
    """The last row of each layer is its bias. One extra output estimates the chance to win."""

    def __init__(self, inputs: int, seed: int) -> None:
        random = np.random.default_rng(seed)
        self.layers = [
            random.normal(0, wide**-0.5, (wide + 1, tall)).astype(np.float32)
            for wide, tall in pairwise((inputs, *HIDDEN, _VALUE + 1))
        ]
        self.layers[-1] *= 0.05
        self._momenta = [np.zeros_like(layer) for layer in self.layers]
        self._spreads = [np.full_like(layer, 1e-5) for layer in self.layers]

    def judge(self, batch: Batch) -> tuple[Array, Array, list[Array]]:
        """Each option's chance, each decision's value, and each layer's input."""
        signals = [batch.rows]
        for layer in self.layers[:-1]:
            signals.append(np.maximum(signals[-1] @ layer[:-1] + layer[-1], 0))
        outputs = signals[-1] @ self.layers[-1][:-1] + self.layers[-1][-1]
        scores = np.bincount(batch.option, outputs[batch.row, batch.trait], batch.sizes.sum())
        odds = np.exp(scores - batch.spread(np.maximum.reduceat(scores, batch.starts)))
        return odds / batch.spread(batch.total(odds)), outputs[batch.first_rows, _VALUE], signals

    def learn(self, batch: Batch, outcomes: Array, rate: float, curiosity: float) -> None:
        """`outcomes` has a row per decision: option picked, its chance, advantage and return."""
        picks, old_chances, advantages, returns = outcomes.T
        picked = batch.starts + picks.astype(int)
        chances, values, signals = self.judge(batch)
        ratios = chances[picked] / old_chances
        trusted = np.where(advantages > 0, ratios < 1 + _CLIP, ratios > 1 - _CLIP)
        pull = trusted * ratios * advantages
        slopes = -chances * batch.spread(pull)
        slopes[picked] += pull
        surprise = -np.log(chances + 1e-12)
        slopes += curiosity * chances * (surprise - batch.spread(batch.total(chances * surprise)))
        errors = np.zeros((len(batch.rows), _VALUE + 1), dtype=np.float32)
        np.add.at(errors, (batch.row, batch.trait), slopes[batch.option])
        errors[batch.first_rows, _VALUE] = returns - values
        self._climb(errors / len(picked), signals, rate)

    def _climb(self, errors: Array, signals: list[Array], rate: float) -> None:
        """Backpropagation, with Adam's step."""
        parts = zip(self.layers, self._momenta, self._spreads, signals, strict=True)
        for layer, momentum, spread, signal in reversed(list(parts)):
            slope = np.vstack([signal.T @ errors, errors.sum(0)])
            errors = errors @ layer[:-1].T * (signal > 0)
            momentum += 0.1 * (slope - momentum)
            spread += 0.005 * (slope**2 - spread)
            layer += rate * momentum / (np.sqrt(spread) + 1e-7)
            np.clip(layer, -LARGEST_WEIGHT, LARGEST_WEIGHT, out=layer)

    def as_module(self) -> str:
        """The source of `weights.py`."""
        step = LARGEST_WEIGHT / 127
        lines = [
            '"""Written by bench/games/coup/train.py: a line per unit, a signed byte a weight."""',
            "",
            f"STEP = {step:.3f}",
            "LAYERS = (",
        ]
        for layer in (*self.layers[:-1], self.layers[-1][:, :_VALUE]):
            units = np.rint(layer.T / step).astype(np.int8)
            lines += ['    """', *(unit.tobytes().hex() for unit in units), '""",']
        return "\n".join([*lines, ")", ""])
