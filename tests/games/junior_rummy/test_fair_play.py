"""Playing together, a head start and a short game."""

import json

import pytest

from lapboard import Match, Record
from lapboard.replay import lean
from tests.games.junior_rummy.positions import at, play, refusal

TEAM_HANDS = ("b2", "p6 J", "g1 g3")


def dealt(players, seed=0, **options):
    return Match(Record("junior-rummy", players, options, seed))


def gone_out(seat, hands=TEAM_HANDS, options=None, **setup):
    hands = [*hands[:seat], "y4 y5 b2", *hands[seat + 1 :]]
    moves = [f"{seat} {words}" for words in ("draw stock", "meld y4 y5 y6", "discard b2")]
    options = {"together": True, **(options or {})}
    return at(*hands, moves=moves, options=options, first=seat, **setup)


def test_partners_see_each_other_and_the_rival_sees_nobody():
    match = at(*TEAM_HANDS, options={"together": True})
    assert match.view(0).partner_hands == ((), ("p6", "J"), ())
    assert match.view(1).partner_hands == (("b2",), (), ())
    assert match.view(2).partner_hands == match.view().partner_hands == ((), (), ())


@pytest.mark.parametrize(("seat", "stars"), [(0, [1, 1, 0]), (1, [1, 1, 0]), (2, [0, 0, 1])])
def test_whoever_goes_out_fills_their_sides_one_crown(seat, stars):
    match = play(gone_out(seat), f"{seat} star g")
    assert match.summary()["stars"] == stars
    assert [match.view().crown(each) for each in range(3)] == [("g",) * count for count in stars]
    assert "g" in match.view().free_colours


def test_a_team_wins_as_one():
    assert gone_out(1, stars=[2, 2, 2]).winners == (0, 1)
    assert gone_out(2, stars=[2, 2, 2]).winners == (2,)


@pytest.mark.parametrize(("seat", "minus"), [(0, [0, 0, 4]), (2, [2, 2, 0])])
def test_a_team_counts_only_its_best_hand(seat, minus):
    assert gone_out(seat, options={"minus_points": True}).summary()["minus"] == minus


@pytest.mark.parametrize("seed", range(10))
def test_a_head_start_goes_to_its_seat(seed):
    match = dealt(3, seed, head_start=["none", "star", "joker"])
    assert match.summary()["stars"] == [0, 1, 0]
    assert "J" in match.view(2).hand
    assert match.view().hand_sizes == (8, 8, 8)


def test_the_joker_is_for_the_first_round_only():
    def second_hand(seed):
        record = Record("junior-rummy", options={"head_start": "joker"}, seed=seed, setup=setup)
        return play(Match(record), *moves).view(0).hand

    setup = {"hands": ["y4 y5 b2", "g1"], "stock": "y6"}
    moves = ("0 draw stock", "0 meld y4 y5 y6", "0 discard b2", "0 star p", "0 next")
    assert {"J" in second_hand(seed) for seed in range(12)} == {True, False}


def test_a_team_starts_with_one_star_at_most():
    match = dealt(3, together=True, head_start=["star", "star", "none"])
    assert match.summary()["stars"] == [1, 1, 0]


@pytest.mark.parametrize(("goal", "had", "winners"), [(1, 0, (2,)), (2, 0, ()), (2, 1, (2,))])
def test_a_short_game_ends_on_a_full_crown(goal, had, winners):
    assert gone_out(2, options={"stars_to_win": goal}, stars=[0, 0, had]).winners == winners


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"head_start": ["joker", "none"], "jokers": False}, "head-start-joker"),
        ({"head_start": "star", "stars_to_win": 1}, "head-start-star"),
        ({"head_start": ["star"]}, "entry-per-seat"),
        ({"head_start": ["star", "moon"]}, "bad-option"),
        ({"head_start": [["star"], "none"]}, "bad-option"),
        ({"stars_to_win": [1, 2]}, "bad-option"),
        ({"stars_to_win": 4}, "bad-option"),
    ],
)
def test_impossible_options_are_named(options, code):
    assert refusal(lambda: dealt(2, **options)) == code


def test_an_impossible_position_is_named():
    assert refusal(lambda: gone_out(0, stars=[1, 0, 0])) == "team-differs"
    assert (
        refusal(lambda: gone_out(0, options={"stars_to_win": 2}, stars=[0, 0, 2])) == "wrong-type"
    )


def test_a_record_with_a_list_is_equal_to_itself_after_saving():
    record = lean(dealt(2, head_start=["star", "none"]).record)
    assert Record.from_json(json.loads(json.dumps(record.to_json()))) == record
