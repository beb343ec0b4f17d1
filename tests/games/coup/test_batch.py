"""The NumPy games that train and measure the strong player must be the engine's games."""

import numpy as np
import pytest

from bench.games.coup.batch import candidates, codes, features, flow
from bench.games.coup.batch.games import Games
from bench.games.coup.batch.mirror import in_step
from bench.games.coup.batch.odds import player_of
from bench.games.coup.network import Network
from bench.games.coup.responder.beliefs import OPPONENT, Beliefs, counted
from lapboard.games.coup.players.features import features as engine_features
from lapboard.games.coup.players.memory import Memory
from lapboard.games.coup.players.ranking import move_chances


@pytest.mark.slow
@pytest.mark.parametrize("inquisitor", [False, True])
@pytest.mark.parametrize("seats", [2, 3, 6])
def test_a_batch_has_the_engine_s_options_and_inputs(seats, inquisitor):
    for seed in range(40 // seats**2):
        for view, options, sight in in_step(seats, inquisitor, seed):
            open_options = np.argwhere(candidates.candidates(sight))
            found = {(sight.rival[column], option) for option, column in open_options}
            assert found == {(each.rival, each.option) for each in options}
            for rival, inputs in zip(sight.rival, features.features(sight).T, strict=True):
                assert inputs.tolist() == engine_features(view, Memory(view), rival)


def test_a_batch_plays_a_duel_with_the_strong_player_s_chances():
    network = Network.shipped()
    for seed in range(6):
        for view, options, sight in in_step(2, False, seed):
            chances, odds = move_chances(view, Memory(view)), network.policy(sight)
            expected = {each.option: chances.get(each.move, 0) for each in options}
            found = dict(zip(odds.option.tolist(), odds.chances, strict=True))
            assert found == pytest.approx(expected, abs=1e-4)


def test_the_responder_s_beliefs_come_true_as_often_as_they_say():
    policy = Network.shipped().policy
    games = Games(500, 2, False, np.random.default_rng(1))
    beliefs = Beliefs(games, policy)
    for _ in range(12):
        before = games.take(np.arange(len(games)))
        option, rival = player_of(policy)(games)
        flow.advance(games, option, rival)
        beliefs.update(before, option, games)
        games = games.take(np.flatnonzero(games.phase != codes.OVER))
    chances = beliefs.chances[:, games.number]
    truth = games.hand[OPPONENT], np.arange(len(games))
    assert chances[truth].min() > 0
    assert chances[truth].mean() == pytest.approx((chances**2).sum(0).mean(), abs=0.03)
    assert chances[truth].mean() > 1.2 * counted(games)[truth].mean()
