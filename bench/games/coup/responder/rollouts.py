"""The responder: it practises against its opponent, reads its cards, and plays its moves out."""

from bench.games.coup.batch import codes as c
from bench.games.coup.batch.candidates import candidates
from bench.games.coup.batch.codes import Array, np
from bench.games.coup.batch.features import features
from bench.games.coup.batch.flow import Player, advance, play_out
from bench.games.coup.batch.games import Games
from bench.games.coup.batch.odds import Odds, Policy, either, player_of
from bench.games.coup.batch.sight import Sight
from bench.games.coup.learning import Learner, values
from bench.games.coup.network import Network
from bench.games.coup.responder.beliefs import ME, OPPONENT, Beliefs

_PRACTICE_GAMES = 3000
_RATE = (0.001, 0.0003)
_MIXING = 0.015
# Rollouts for each move that is still in the race, heat by heat.
_HEATS = (20, 60)
# In moves. Playing on to the end costs far more, and adds mostly luck.
_HORIZON = 7
_BATCH = 6000
# What practice has taught counts as this many rollouts, so that luck alone seldom overrules it.
_HABIT_ROLLOUTS = 60
_FAINTEST_HABIT = 1e-4


def practised(opponent: Policy, rounds: int, random: Array) -> Network:
    """The strong player's network, trained on against nobody but this opponent."""
    learner = Learner(Network.shipped())
    for rate in np.geomspace(*_RATE, rounds).tolist():
        games = Games(_PRACTICE_GAMES, 2, False, random)
        learner.learn(play_out(games, against(opponent, learner.play)), rate, _MIXING, random)
    return learner.network


def against(opponent: Policy, player: Player) -> Player:
    return either(lambda games: games.mover == ME, player, player_of(opponent))


class Responder:
    def __init__(self, opponent: Policy, network: Network) -> None:
        self._opponent = opponent
        self._network = network
        self._rollout = against(opponent, player_of(network.policy))

    def play(self, games: Games) -> Array:
        """Whether it wins each game."""
        beliefs = Beliefs(games, self._opponent)
        player = against(self._opponent, lambda mine: self._choose(mine, beliefs))
        wins = np.zeros(len(games), dtype=bool)
        while len(games):
            option, rival = player(games)
            before = games.take(np.arange(len(games)))
            advance(games, option, rival)
            beliefs.update(before, option, games)
            is_over = games.phase == c.OVER
            wins[games.number[is_over]] = games.actor[is_over] == ME
            games = games.take(np.flatnonzero(~is_over))
        return wins

    def _choose(self, games: Games, beliefs: Beliefs) -> tuple[Array, Array]:
        sight = Sight(games)
        moves = Odds(sight.owner, candidates(sight).T)
        outputs = self._network.signals(features(sight).T)[-1]
        habit = moves.weigh(outputs[moves.column, moves.option]).chances
        # Practice leaves a move's logarithm at its worth over the mixing, where a win is worth 2.
        worth = np.log(habit + _FAINTEST_HABIT) * _MIXING / 2
        in_race = np.ones(len(habit), dtype=bool)
        wins, played = np.zeros(len(habit)), 0
        for count in _HEATS:
            racing = np.flatnonzero(in_race & (moves.total(in_race) > 1))
            game = moves.owner[racing]
            chances = beliefs.chances[:, games.number[game]]
            wins[racing] += self._wins(games.take(game), moves.option[racing], chances, count)
            played += count
            scores = np.where(
                in_race, (wins + worth * (played + _HABIT_ROLLOUTS)) / played, -np.inf
            )
            best = np.maximum.reduceat(scores, moves.starts)[moves.owner]
            # Nearly two standard errors of a difference.
            in_race = scores >= best - 0.8 * played**-0.5
        chosen = moves.weigh(np.where(scores == best, 0, -np.inf)).draw(games.random)
        return moves.option[chosen], sight.rival

    def _wins(self, games: Games, option: Array, chances: Array, count: int) -> Array:
        """Every move meets the same hands, spread evenly over the belief."""
        marks = (np.arange(count) + 0.5) / count
        hands = (chances.cumsum(0)[:, :, None] <= marks).sum(0).ravel()
        tried = np.repeat(np.arange(len(games)), count)
        won = np.zeros(len(tried))
        for start in range(0, len(tried), _BATCH):
            share = slice(start, start + _BATCH)
            trials = games.take(tried[share])
            trials.hand[OPPONENT] = hands[share]
            advance(trials, option[tried[share]], np.full(len(trials), OPPONENT))
            won[share] = self._rolled_out(trials)
        return won.reshape(-1, count).sum(1)

    def _rolled_out(self, games: Games) -> Array:
        """Each game's result, or the network's estimate at the first choice past the horizon."""
        games.number = np.arange(len(games))
        results = np.zeros(len(games))
        moves = 0
        while True:
            is_done = games.phase == c.OVER
            results[games.number[is_done]] = games.actor[is_done] == ME
            mine = np.flatnonzero(~is_done & (games.mover == ME))
            if moves >= _HORIZON and len(mine):
                sight = Sight(games.take(mine))
                has_choice = candidates(sight).sum(0) > 1
                outputs = self._network.signals(features(sight).T[has_choice])[-1]
                judged = mine[has_choice]
                value = values(outputs, games.hand[OPPONENT, judged], np.ones_like(judged))
                results[games.number[judged]] = (1 + value.clip(-1, 1)) / 2
                is_done[judged] = True
            games = games.take(np.flatnonzero(~is_done))
            if not len(games):
                return results
            advance(games, *self._rollout(games))
            moves += 1
