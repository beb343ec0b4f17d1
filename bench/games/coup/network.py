"""The strong Coup player's network in NumPy."""

from collections.abc import Sequence
from itertools import pairwise

from bench.games.coup.batch.candidates import candidates
from bench.games.coup.batch.codes import Array, np
from bench.games.coup.batch.features import features
from bench.games.coup.batch.odds import Odds
from bench.games.coup.batch.sight import Sight
from lapboard.games.coup.players import ranking, weights
from lapboard.games.coup.players.candidates import HANDS, OPTIONS

HIDDEN = (128, 64)
STEP = 0.0125
LARGEST_WEIGHT = 127 * STEP
# After the options come the outputs for training: what the game is worth, and what each hand of
# the rival's adds to that. Knowing the hand takes much of the luck out of judging a move.
VALUE = OPTIONS
OUTPUTS = VALUE + 1 + len(HANDS)


class Network:
    """A layer has a row for each input, and a last one for the bias."""

    def __init__(self, layers: list[Array]) -> None:
        self.layers = layers

    @classmethod
    def untrained(cls, inputs: int, random: Array) -> "Network":
        layers = [
            random.normal(0, wide**-0.5, (wide + 1, tall)).astype(np.float32)
            for wide, tall in pairwise((inputs, *HIDDEN, OUTPUTS))
        ]
        layers[-1] *= 0.05
        return cls(layers)

    @classmethod
    def decoded(cls, texts: Sequence[str], step: float) -> "Network":
        layers = []
        for text in texts:
            units = [np.frombuffer(bytes.fromhex(unit), dtype=np.int8) for unit in text.split()]
            layers.append(np.ascontiguousarray(np.array(units).T * step, dtype=np.float32))
        return cls(layers)

    @classmethod
    def shipped(cls) -> "Network":
        """The outputs for training are not shipped, and start from nothing."""
        network = cls.decoded(weights.LAYERS, weights.STEP)
        network.layers[-1] = np.pad(network.layers[-1], ((0, 0), (0, OUTPUTS - OPTIONS)))
        return network

    def signals(self, inputs: Array) -> list[Array]:
        """What goes into each layer, and then what comes out of the last."""
        signals = [inputs.astype(np.float32)]
        for layer in self.layers:
            signal = signals[-1] @ layer[:-1]
            signal += layer[-1]
            if layer is not self.layers[-1]:
                np.maximum(signal, 0, out=signal)
            signals.append(signal)
        return signals

    def policy(self, sight: Sight) -> Odds:
        """As the engine plays these weights."""
        odds = Odds(sight.owner, candidates(sight).T)
        outputs = self.signals(features(sight).T)[-1]
        return odds.weigh(outputs[odds.column, odds.option], ranking.RARE)

    def as_module(self) -> str:
        """The source of `weights.py`."""
        lines = [
            '"""Written by bench/games/coup/train.py: a line per unit, a signed byte a weight."""',
            "",
            f"STEP = {STEP}",
            "LAYERS = (",
        ]
        for layer in (*self.layers[:-1], self.layers[-1][:, :OPTIONS]):
            units = np.rint(layer.T / STEP).astype(np.int8)
            lines += ['    """', *(unit.tobytes().hex() for unit in units), '""",']
        return "\n".join([*lines, ")", ""])
