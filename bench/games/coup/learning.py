"""Proximal policy optimisation with a strong pull towards mixed play.

With that pull it acts like magnetic mirror descent with a uniform magnet, and self-play settles
near an equilibrium where it would otherwise go round in circles (Rudolph and others, 2025).
"""

from typing import NamedTuple

from bench.games.coup.batch.candidates import candidates
from bench.games.coup.batch.codes import Array, np
from bench.games.coup.batch.features import features
from bench.games.coup.batch.games import Games
from bench.games.coup.batch.odds import Odds
from bench.games.coup.batch.sight import Sight
from bench.games.coup.network import LARGEST_WEIGHT, VALUE, Network

_BATCH = 1024
_CLIP = 0.2
# How much of a move's credit comes from later moves rather than from the next estimate.
_TRACE = 0.7


class Step(NamedTuple):
    """Decisions of different games: first what each column of a sight held, then each choice."""

    inputs: Array
    options: Array
    rival_hand: Array
    width: Array
    game: Array
    seat: Array
    pick: Array
    chance: Array
    value: Array


class Learner:
    """A player that remembers its decisions until it is told who won."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self._steps: list[Step] = []
        self._momenta = [np.zeros_like(layer) for layer in network.layers]
        self._spreads = [np.full_like(layer, 1e-5) for layer in network.layers]

    def play(self, games: Games) -> tuple[Array, Array]:
        sight = Sight(games)
        options = candidates(sight).T
        odds = Odds(sight.owner, options)
        has_choice = np.bincount(odds.owner) > 1
        columns = np.flatnonzero(has_choice[sight.owner])
        inputs = features(sight).T[columns]
        outputs = self.network.signals(inputs)[-1]
        scores = np.zeros(len(odds.owner))
        is_open = has_choice[odds.owner]
        scores[is_open] = outputs[:, :VALUE][options[columns]]
        drawn = odds.weigh(scores).draw(games.random)

        width = np.bincount(sight.owner)[has_choice]
        rival_hand = sight.theirs(sight.games.hand)[columns]
        choices = (games.number, games.mover, drawn - odds.starts, odds.chances[drawn])
        game, seat, pick, chance = (each[has_choice] for each in choices)
        value = values(outputs, rival_hand, width)
        step = Step(inputs, options[columns], rival_hand, width, game, seat, pick, chance, value)
        self._steps.append(step)
        return odds.option[drawn], sight.rival[odds.column[drawn]]

    def learn(self, winners: Array, rate: float, mixing: float, random: Array) -> None:
        """One pass over the decisions since the last lesson, in a random order."""
        returns = self._returns(winners)
        every = Step(*map(np.concatenate, zip(*self._steps, strict=True)))
        self._steps.clear()
        firsts = np.cumsum(every.width) - every.width
        order = random.permutation(len(returns))
        for share in np.array_split(order, max(len(order) // _BATCH, 1)):
            width = every.width[share]
            offsets = np.repeat(firsts[share] - (np.cumsum(width) - width), width)
            columns = offsets + np.arange(len(offsets))
            by_column = (each[columns] for each in every[:3])
            batch = Step(*by_column, *(each[share] for each in every[3:]))
            signals = self.network.signals(batch.inputs)
            errors = _errors(batch, signals.pop(), returns[share], mixing)
            self._climb(errors / len(share), signals, rate)

    def _returns(self, winners: Array) -> Array:
        expected = np.where(np.arange(6)[:, None] == winners, 1.0, -1.0)
        returns = []
        for step in reversed(self._steps):
            returns.append(expected[step.seat, step.game])
            expected[step.seat, step.game] = _TRACE * returns[-1] + (1 - _TRACE) * step.value
        return np.concatenate(returns[::-1])

    def _climb(self, errors: Array, signals: list[Array], rate: float) -> None:
        """Backpropagation, with Adam's step."""
        layers = self.network.layers
        parts = zip(layers, self._momenta, self._spreads, signals, strict=True)
        for layer, momentum, spread, signal in reversed(list(parts)):
            slope = np.vstack([signal.T @ errors, errors.sum(0)])
            if layer is not layers[0]:
                errors = errors @ layer[:-1].T
                errors *= signal > 0
            # The tiny terms keep idle weights from sinking into slow subnormal numbers.
            momentum += 0.1 * (slope - momentum) + 1e-20
            spread += 0.005 * (slope**2 - spread) + 1e-20
            layer += rate * momentum / (np.sqrt(spread) + 1e-7)
            np.clip(layer, -LARGEST_WEIGHT, LARGEST_WEIGHT, out=layer)


def values(outputs: Array, rival_hand: Array, width: Array) -> Array:
    """Each decision's worth, as the mean over its columns."""
    by_column = outputs[:, VALUE] + outputs[np.arange(len(outputs)), VALUE + 1 + rival_hand]
    return np.bincount(np.repeat(np.arange(len(width)), width), by_column, len(width)) / width


def _errors(batch: Step, outputs: Array, returns: Array, mixing: float) -> Array:
    """Which way each output should move."""
    owner = np.repeat(np.arange(len(returns)), batch.width)
    odds = Odds(owner, batch.options)
    chances = odds.weigh(outputs[odds.column, odds.option]).chances
    picked = odds.starts + batch.pick
    advantages = returns - batch.value
    ratios = chances[picked] / batch.chance
    is_trusted = np.where(advantages > 0, ratios < 1 + _CLIP, ratios > 1 - _CLIP)
    pull = is_trusted * ratios * advantages
    slopes = -chances * pull[odds.owner]
    slopes[picked] += pull
    surprise = -np.log(chances + 1e-12)
    slopes += mixing * chances * (surprise - odds.total(chances * surprise))

    errors = np.zeros_like(outputs)
    errors[odds.column, odds.option] = slopes
    misjudged = (returns - values(outputs, batch.rival_hand, batch.width)) / batch.width
    errors[:, VALUE] = errors[np.arange(len(owner)), VALUE + 1 + batch.rival_hand] = (
        misjudged[owner] / 2
    )
    return errors
