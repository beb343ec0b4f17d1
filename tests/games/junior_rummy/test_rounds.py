"""Knocking, stars, minus points and the next round."""

import pytest

from lapboard import Match, finish
from tests.games.junior_rummy.positions import all_but, at, play, refusal

KNOCKING = {"knocking": True}
GO_OUT = ("0 draw stock", "0 meld y4 y5 y6", "0 discard b2")


def after_a_discard():
    moves = ["0 draw stock", "0 discard p5"]
    return at("p1 p5", "g1 g2", "b2 b3", "y2 y3", moves=moves, options=KNOCKING)


def test_those_who_may_knock_are_asked_before_the_player_on_turn():
    match = after_a_discard()
    assert match.to_act == (2, 3, 1)
    assert play(match, "3 knock").to_act == (2, 1)


@pytest.mark.parametrize(
    ("moves", "code"),
    [
        (["0 knock"], "cannot-knock"),
        (["1 knock"], "cannot-knock"),
        (["2 knock", "2 knock"], "already-knocked"),
        (["1 draw stock", "2 knock"], "nothing-to-knock-for"),
    ],
)
def test_who_may_not_knock(moves, code):
    assert refusal(play(after_a_discard(), *moves[:-1]).play, moves[-1]) == code


def test_nobody_knocks_for_the_first_card_or_between_two_players():
    assert refusal(at("p1", "p2", "p3", options=KNOCKING).play, "2 knock") == "nothing-to-knock-for"
    assert refusal(at("p1", options=KNOCKING).play, "1 knock") == "no-knocking"


def test_a_lapsed_knock_does_not_carry_over():
    match = play(after_a_discard(), "3 knock", "1 draw discard", "1 discard g1", "2 draw stock")
    assert match.view().hand_sizes == (2, 2, 3, 2)


def test_taking_back_a_draw_restores_the_knocks():
    match = play(after_a_discard(), "3 knock", "1 draw discard")
    match.undo()
    assert match.view().knockers == (3,)


def test_a_knock_is_settled_from_the_last_three_cards():
    rest = all_but("p1 p5", "b2", "y6", "b1 b3")
    match = at("p1 p5", rest, "b2", stock="y6", discard="b1 b3", options=KNOCKING)
    play(match, "0 draw stock", "0 discard p5", "2 knock", "1 draw stock")
    assert match.view(2).hand == ("b2", "p5", "b3")
    assert match.view(1).drawn == "b1"


def test_no_knock_without_cards_for_the_penalty_and_the_draw():
    match = at("p1 p5", all_but("p1 p5", "b2", "y6", "b1"), "b2", stock="y6", options=KNOCKING)
    assert (
        refusal(play(match, "0 draw stock", "0 discard p5").play, "2 knock") == "too-few-to-knock"
    )


def test_the_winner_chooses_a_star_and_the_start_moves_on():
    match = at("y4 y5 b2", "J g2", "p3", moves=GO_OUT)
    view = match.view()
    assert (view.phase, view.turn, match.to_act) == ("star", None, (0,))
    assert view.left_over == ((), ("J", "g2"), ("p3",))
    assert view.minus == view.round_minus == (0, 0, 0)
    assert refusal(match.play, "1 next") == "star-first"
    assert refusal(match.play, "1 star g") == "no-star"
    assert refusal(match.play, "1 draw stock") == "round-over"
    assert play(match, "0 star g").to_act == (0, 1, 2)
    view = play(match, "2 next").view()
    assert (view.round, view.turn, view.crowns) == (2, 1, (("g",), (), ()))
    assert (view.hand_sizes, view.table, view.opened) == ((8, 8, 8), (), (False,) * 3)


def test_each_colour_has_three_stars():
    match = at("y4 y5 b2", "g2", "p3", "p4", moves=GO_OUT, stars=[1, 2, 2, 2])
    play(match, "0 star b", "0 next")
    assert match.view().free_colours == ("p", "g", "y")


def test_a_colour_that_is_gone_cannot_be_chosen():
    match = at("y4 y5 b2", "g2", moves=GO_OUT, stars=[0, 2])
    play(match, "0 star p", "0 next")
    while match.view().phase != "star":
        assert not match.winners
        seat = match.to_act[0]
        play(match, finish(match.think(seat, "strong" if seat == 0 else "random")))
    assert refusal(match.play, "0 star p") == "colour-gone"


def test_the_last_star_ends_the_game_at_once_and_may_still_be_chosen():
    match = at("y4 y5 b2", moves=GO_OUT, stars=[2, 0])
    assert (match.winners, match.to_act) == ((0,), ())
    assert [refusal(match.play, move) for move in ("1 star g", "0 next")] == ["game-over"] * 2
    play(match, "0 star g")
    assert (match.winners, match.to_act, match.view().crowns[0]) == ((0,), (), ("p", "p", "g"))
    assert refusal(match.play, "0 star b") == "game-over"
    assert Match(match.record).view() == match.view()


@pytest.mark.parametrize(
    ("stars", "minus", "winners"),
    [
        ([2, 0, 0], [13, 0, 20], (1,)),
        ([2, 2, 0], [12, 0, 20], (0,)),
        ([2, 1, 2], [30, 0, 9], (2,)),
        ([2, 1, 1], [30, 0, 9], (1, 2)),
        ([1, 0, 0], [0, 0, 0], ()),
    ],
)
def test_fewest_minus_points_win_then_most_stars(stars, minus, winners):
    options = {"minus_points": True}
    match = at("y4 y5 b2", "J g2", "p3", moves=GO_OUT, options=options, stars=stars, minus=minus)
    assert match.view().round_minus == (0, 12, 3)
    assert match.winners == winners


def test_minus_points_stay_zero_without_the_option():
    assert at("y4 y5 b2", moves=GO_OUT, minus=[4, 9]).summary()["minus"] == [0, 0]
