"""A win that is called sure must hold by the real rules, against any cards and any answers."""

import pytest

from lapboard import Match, Record, finish
from lapboard.arena import next_move
from lapboard.games.coup.game import GAME
from lapboard.games.coup.players.sure_wins import winning_moves
from lapboard.rng import Rng


def wins_against_anything(state, me, rng, moves_left=40):
    """The rival tries every move. Where no search applies, the seat has no choice that matters."""
    if not state.turn.waiting:
        return GAME.winners(state) == (me,)
    seat = state.turn.waiting[0]
    view = GAME.view(state, seat)
    moves = GAME.legal_moves(view)
    if seat == me:
        moves = winning_moves(view)[:1] or (moves if view.turn.phase == "show" else [])
    return bool(moves and moves_left) and all(
        wins_against_anything(GAME.apply(state, move), me, rng, moves_left - 1) for move in moves
    )


@pytest.mark.parametrize("inquisitor", [False, True])
def test_every_sure_win_holds(inquisitor):
    rng, longer = Rng(1), 0
    for seed in range(40):
        match = Match(Record("coup", 2 + seed % 3, {"inquisitor": inquisitor}, seed))
        while not match.winners:
            seat = match.to_act[0]
            if winning := winning_moves(match.view(seat)):
                longer += winning[0].verb != "coup"
                for _ in range(3):
                    assert wins_against_anything(GAME.redeal(match._state, seat, rng), seat, rng)
                break
            match.play(next_move(match, ["fair"] * match.players))
    assert longer > 5


def choices(level, setup, *moves):
    matches = (Match(Record("coup", setup=setup, moves=moves, seed=seed)) for seed in range(100))
    return {str(finish(match.think(match.to_act[0], level))) for match in matches}


def test_easy_blocks_with_its_contessa_and_does_not_challenge():
    setup = {"hands": ["assassin duke", "contessa captain"], "coins": [3, 2]}
    assert choices("easy", setup, "0 assassinate 1") == {"1 allow"}


@pytest.mark.parametrize("level", ["easy", "fair", "medium"])
def test_no_coup_hands_a_third_player_the_game(level):
    setup = {"hands": ["duke", "captain", "contessa"], "coins": [7, 7, 9]}
    assert not any("coup" in move for move in choices(level, setup))
    setup = {"hands": ["duke", "captain", "contessa"], "coins": [7, 7, 2]}
    assert choices(level, setup) == {"0 coup 1"}
