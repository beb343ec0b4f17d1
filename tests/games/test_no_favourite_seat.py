"""With the seats turned round, a computer player makes the same choices."""

from collections import Counter

import pytest

from lapboard import Match, Record, finish
from lapboard.games import find_game
from lapboard.rng import Rng
from lapboard.seats import LEVELS

SEATS = 4
AIMED = ("coup", "assassinate", "steal", "examine")


def twins(game_id, seed):
    """The same deal twice. In the second, everybody sits one seat further on."""
    hands = Match(Record(game_id, SEATS, seed=seed)).summary()["hands"]
    for shift in (0, 1):
        first = {"dealer": (shift - 1) % SEATS} if game_id == "brandeln" else {"first": shift}
        setup = {"hands": hands[SEATS - shift :] + hands[: SEATS - shift], **first}
        yield Match(Record(game_id, setup=setup, seed=seed))


def turned(move):
    args = (str((int(move.args[0]) + 1) % SEATS),) if move.verb in AIMED else move.args
    return move._replace(seat=(move.seat + 1) % SEATS, args=args)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game_id", ["junior-rummy", "rummikub", "brandeln", "coup"])
def test_the_same_choices_from_the_next_seat(game_id, level):
    game = find_game(game_id)
    for seed in range(6 if game_id == "coup" else 1):
        one, other = twins(game_id, seed)
        while one.played < (200 if game_id == "coup" else 24) and game.turn(one.view()) is not None:
            seat = one.to_act[0]
            move = finish(game.player(level)(one.view(seat), Rng(one.played)))
            same = finish(game.player(level)(other.view((seat + 1) % SEATS), Rng(one.played)))
            assert same == turned(move)
            one.play(move)
            other.play(same)


@pytest.mark.parametrize("level", LEVELS)
def test_of_three_rivals_alike_each_is_couped(level):
    setup = {
        "hands": ["duke contessa"] * 3 + ["captain assassin"],
        "coins": [2, 2, 2, 10],
        "first": 3,
    }
    moves = (
        finish(Match(Record("coup", setup=setup, seed=it)).think(3, level)) for it in range(90)
    )
    targets = Counter(move.args for move in moves)
    assert len(targets) == 3 and max(targets.values()) < 45
