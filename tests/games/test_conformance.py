"""One suite for every game, option and number of players."""

import itertools

import pytest

from lapboard import GAME_IDS, Match, Record
from lapboard.arena import play_out
from lapboard.conformance import check_deals, check_playthrough, option_combinations
from lapboard.games import find_game
from lapboard.rng import Rng
from lapboard.seats import LEVELS

MOST_COMBINATIONS = 16


def pairs(options):
    return set(itertools.combinations(options.items(), 2))


def combinations(game):
    """All of them, or else few that still have every pair of values that may go together."""
    every = Rng(1).shuffled(option_combinations(game))
    if len(every) <= MOST_COMBINATIONS:
        return every
    pairs_of = [pairs(options) for options in every]
    chosen, missing = [], set().union(*pairs_of)
    while missing:
        best = max(range(len(every)), key=lambda number: len(pairs_of[number] & missing))
        chosen.append(every[best])
        missing -= pairs_of[best]
    return chosen


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.slow
def test_random_play_keeps_every_invariant(game_id, subtests):
    game = find_game(game_id)
    for number, options in enumerate(combinations(game)):
        for players in game.seat_counts(options):
            with subtests.test(options=str(options), players=players):
                record = Record(game_id, players, options, seed=number * 10 + players)
                check_deals(game, players, options)
                assert check_playthrough(record, probe_rate=0.03) > 0


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_options_that_differ_by_seat_keep_every_invariant(game_id):
    game = find_game(game_id)
    players = game.seat_counts()[-1]
    options = {
        option.name: [option.choices[seat % len(option.choices)] for seat in range(players)]
        for option in game.options
        if option.per_seat
    }
    check_deals(game, players, options)
    assert check_playthrough(Record(game_id, players, options, seed=1), probe_rate=0.01) > 0


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_computer_players_finish_a_game_that_replays(game_id, level):
    players = find_game(game_id).seat_counts()[0]
    match = play_out(Record(game_id, players, seed=7), [level] * players)
    assert Match(match.record).summary() == match.summary()
    assert match.winners


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_redeal_really_moves_hidden_cards(game_id):
    """Otherwise the secrecy checks could not fail."""
    game = find_game(game_id)
    state = game.deal(game.seat_counts()[-1], game.variant({}), 3, None)
    twin = game.redeal(state, 0, Rng(1))
    assert game.summary(twin)["hands"][0] == game.summary(state)["hands"][0]
    assert game.summary(twin)["hands"][1:] != game.summary(state)["hands"][1:]
