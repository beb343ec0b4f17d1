"""Train the strong Coup player against itself and a breeding pool of fixed strategies.

Run as `OMP_NUM_THREADS=1 python -m bench.games.coup.train [ROUNDS]`.
It rewrites the game's weights.py.
"""

import sys
from pathlib import Path
from time import process_time
from typing import NamedTuple

from bench.games.coup.batch.codes import NONE, Array, np
from bench.games.coup.batch.features import features
from bench.games.coup.batch.flow import play_out
from bench.games.coup.batch.games import Games
from bench.games.coup.batch.habits import Habits
from bench.games.coup.batch.odds import either, player_of
from bench.games.coup.batch.sight import Sight
from bench.games.coup.learning import Learner
from bench.games.coup.network import Network
from bench.games.coup.rivals import Pool
from lapboard.games.coup.players import weights
from lapboard.rng import Rng

SEED = 7
ROUNDS = 540
_RIVALS_PER_ROUND = 48
# Each falls by a steady factor, from the first value to the second.
_RATE = (0.002, 0.0001)
_MIXING = (0.12, 0.028)


class Table(NamedTuple):
    """`sparring` is the share of games in which seat 0 meets fixed strategies, and not itself."""

    seats: int
    inquisitor: bool
    games: int
    sparring: float


def table_of(number: int) -> Table:
    """Most rounds are standard duels, where a readable player suffers most."""
    cycle, place = divmod(number, 8)
    if place == 1:
        return Table(2, True, 3000, 0.3)
    if place == 5:
        seats = (3, 4, 5, 3, 4, 6, 3)[cycle % 7]
        return Table(seats, cycle % 3 == 1, 4800 // seats, 0.6)
    return Table(2, False, 4000, 0.22)


def play_round(table: Table, learner: Learner, pool: Pool, random: Array) -> Array:
    games = Games(table.games, table.seats, table.inquisitor, random)
    if table.seats == 2:
        # The option `duel`, in every tenth game.
        games.coins[games.actor[::10], games.number[::10]] = 1
    rivals = [pool.draw() for _ in range(_RIVALS_PER_ROUND)]
    seated = random.integers(len(rivals), size=(table.seats, table.games))
    seated[0] = seated[:, int(table.sparring * table.games) :] = NONE
    habits = player_of(Habits([rival.style for rival in rivals], seated))
    player = either(lambda some: seated[some.mover, some.number] == NONE, learner.play, habits)
    winners = play_out(games, player)
    if table.seats == 2:
        for place, winner in zip(seated[1].tolist(), winners.tolist(), strict=True):
            if place != NONE:
                rivals[place].score(winner == 1)
    return winners


def trained(rounds: int) -> Network:
    random = np.random.default_rng(SEED)
    pool = Pool(Rng(SEED))
    inputs = len(features(Sight(Games(1, 2, False, random))))
    learner = Learner(Network.untrained(inputs, random))
    rates, mixings = (np.geomspace(*ends, rounds).tolist() for ends in (_RATE, _MIXING))
    for number in range(rounds):
        winners = play_round(table_of(number), learner, pool, random)
        learner.learn(winners, rates[number], mixings[number], random)
        pool.breed()
        if number % 40 == 39:
            shares = ", ".join(f"{name} {rival.share:.0%}" for name, rival in pool.named.items())
            print(f"round {number + 1}, {process_time():.0f} s: {shares}", flush=True)
    return learner.network


def main() -> None:
    network = trained(int(sys.argv[1]) if sys.argv[1:] else ROUNDS)
    Path(weights.__file__).write_text(network.as_module(), encoding="utf-8")


if __name__ == "__main__":
    main()
