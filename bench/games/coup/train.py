"""Train the strong Coup player against itself and a breeding pool of fixed strategies.

Run as `OMP_NUM_THREADS=1 python -m bench.games.coup.train [ROUNDS]`.
It rewrites the game's weights.py.
"""

import sys
from pathlib import Path
from time import process_time
from typing import NamedTuple

from bench.games.coup.network import Batch, Decision, Network, decision, np
from bench.games.coup.rivals import Pool, Rival
from lapboard.games.coup.game import GAME
from lapboard.games.coup.players import weights
from lapboard.rng import Rng

SEED = 7
ROUNDS = 500
GAMES_PER_ROUND = 400
_BATCH = 512
_EPOCHS = 3
# How much of a move's credit comes from later moves rather than from the next estimate.
_TRACE = 0.8
_DISCOUNT = 0.998


class Step(NamedTuple):
    decision: Decision
    pick: int
    chance: float
    value: float


class Episode:
    """One game. A seat without a rival is the learner's."""

    def __init__(self, pool: Pool, rng: Rng) -> None:
        seats = rng.choice((3, 4, 4, 5, 6)) if rng.chance(0.12) else 2
        self.rivals: list[Rival | None] = [None]
        if seats > 2 and rng.chance(0.4):
            self.rivals += [pool.named["honest"]] * (seats - 1)
        while len(self.rivals) < seats:
            self.rivals.append(None if rng.chance(0.1) else pool.draw())
        self.state = GAME.deal(seats, GAME.variant({"duel": rng.chance(0.1)}), rng.next(), None)
        self.steps: list[list[Step]] = [[] for _ in range(seats)]

    def next_decision(self, rng: Rng) -> Decision | None:
        """Play on until the learner has a choice, or has no more to gain."""
        while self.state.turn.waiting and any(
            self.rivals[seat] is None for seat in self.state.living
        ):
            seat = self.state.turn.waiting[0]
            view, rival = GAME.view(self.state, seat), self.rivals[seat]
            if rival:
                move = rival.style.choose(view, rng)
            else:
                choice = decision(view)
                if len(choice.options) > 1:
                    return choice
                move = choice.options[0].move
            self.state = GAME.apply(self.state, move)
        return None

    def take(self, step: Step) -> None:
        move = step.decision.options[step.pick].move
        self.steps[move.seat].append(step)
        self.state = GAME.apply(self.state, move)


def play(episodes: list[Episode], network: Network, rng: Rng) -> None:
    """All games advance together, so that the network judges them in one batch."""
    while waiting := [(each, choice) for each in episodes if (choice := each.next_decision(rng))]:
        episodes = [episode for episode, _ in waiting]
        batch = Batch([choice for _, choice in waiting])
        chances, values, _ = network.judge(batch)
        rolls = np.arange(len(waiting)) + [rng.fraction() for _ in waiting]
        picks = np.searchsorted(np.cumsum(chances), rolls) - batch.starts
        picks = np.clip(picks, 0, batch.sizes - 1)
        steps = zip(
            picks.tolist(), chances[batch.starts + picks].tolist(), values.tolist(), strict=True
        )
        for (episode, choice), step in zip(waiting, steps, strict=True):
            episode.take(Step(choice, *step))


def review(episodes: list[Episode], network: Network, progress: float, rng: Rng) -> None:
    decisions, outcomes = [], []
    for episode in episodes:
        winners = GAME.winners(episode.state)
        if len(episode.rivals) == 2 and episode.rivals[1]:
            episode.rivals[1].score(1 in winners)
        for seat, steps in enumerate(episode.steps):
            expected = 1.0 if seat in winners else -1.0
            for step in reversed(steps):
                decisions.append(step.decision)
                outcomes.append((step.pick, step.chance, expected - step.value, expected))
                expected = _DISCOUNT * (_TRACE * expected + (1 - _TRACE) * step.value)
    order = rng.shuffled(range(len(decisions)))
    shares = [order[start :: len(order) // _BATCH] for start in range(len(order) // _BATCH)]
    table = np.array(outcomes)
    batches = [(Batch([decisions[index] for index in share]), table[share]) for share in shares]
    for batch, results in batches * _EPOCHS:
        network.learn(batch, results, 0.0016 - 0.0015 * progress, 0.03 - 0.022 * progress)


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else ROUNDS
    rng = Rng(SEED)
    pool = Pool(rng)
    opening = GAME.deal(2, GAME.variant({}), SEED, 0)
    network = Network(decision(GAME.view(opening, 0)).rows.shape[1], SEED)
    for number in range(1, rounds + 1):
        episodes = [Episode(pool, rng) for _ in range(GAMES_PER_ROUND)]
        play(episodes, network, rng)
        review(episodes, network, number / rounds, rng)
        pool.breed()
        if number % 25 == 0:
            shares = ", ".join(f"{name} {rival.share:.0%}" for name, rival in pool.named.items())
            bred = pool.bred[len(pool.bred) // 2].share
            print(f"round {number}, {process_time():.0f} s: {shares}, bred {bred:.0%}", flush=True)
    Path(weights.__file__).write_text(network.as_module(), encoding="utf-8")


if __name__ == "__main__":
    main()
