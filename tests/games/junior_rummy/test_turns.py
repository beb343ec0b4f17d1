"""Drawing, laying and discarding."""

import pytest

from lapboard import Match, Record
from tests.games.junior_rummy.positions import all_but, at, in_play, kinds, play, refusal, table


@pytest.mark.parametrize(("players", "jokers", "stock"), [(2, True, 35), (4, False, 15)])
def test_the_deal(players, jokers, stock):
    view = Match(Record("junior-rummy", players, {"jokers": jokers}, first=1)).view(0)
    assert (view.hand_sizes, view.stock_size) == ((8,) * players, stock)
    assert (len(view.discard), view.turn, view.phase, view.round) == (1, 1, "draw", 1)


def test_the_card_just_taken_may_be_discarded():
    match = at("p1 p5", moves=["0 draw discard", "0 discard b1"])
    assert (match.view().discard, match.to_act) == (("b1",), (1,))


def test_only_its_holder_sees_the_card_just_drawn():
    match = at("p1 p5", moves=["0 draw stock"])
    assert [match.view(seat).drawn for seat in (0, 1, None)] == ["y6", None, None]
    assert not any(event.cards for event in match.view().log)


@pytest.mark.parametrize(
    ("meld", "laid"),
    [
        ("p3 p1 p2", "p1 p2 p3"),
        ("p1 p2 p3 p4 J=p5 J=p6", "p1 p2 p3 p4 J=p5 J=p6"),
        ("J=p2 p3 J=p1", "J=p1 J=p2 p3"),
        ("p3 b3 J=y3 J=g3", "p3 b3 J=y3 J=g3"),
        ("p3 J=g3 J=g3", "p3 J=g3 J=b3"),
    ],
)
def test_a_meld_is_laid_in_order(meld, laid):
    match = play(in_play("p1 p2 p3 p4 b3 J J y5", opened=False), f"0 meld {meld}")
    assert table(match) == [laid]
    assert (match.view().opened[0], match.view().owners) == (True, (0,))


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("0 meld p1 p2", "meld-too-short"),
        ("0 meld p1 p2 p4", "run-has-gap"),
        ("0 meld p1 p2 b3", "mixed-meld"),
        ("0 meld p3 b3 J=p3", "set-repeats-colour"),
        ("0 meld p3 b3 g3 J=y3 J=y3", "set-repeats-colour"),
        ("0 meld p1 p2 J", "unnamed-joker"),
        ("0 meld p1 p2 J=p0", "unknown-card"),
        ("0 meld p1 p2 J=J", "unknown-card"),
        ("0 meld J=p1 J=p2 J=p3", "not-in-hand"),
        ("0 meld p4 p5 p6", "not-in-hand"),
        ("0 add 0 p1", "run-needs-colour"),
        ("0 add 0 g3", "run-needs-neighbour"),
        ("0 add 0 J=g7", "unknown-card"),
        ("0 add 1 p1", "set-needs-number"),
        ("0 add 1 p4", "set-repeats-colour"),
        ("0 add 1 J=p4", "set-repeats-colour"),
        ("0 add 2 J", "meld-full"),
        ("0 add 3 p1", "no-such-meld"),
        ("0 add p1", "malformed-move"),
        ("0 swap 0 g3", "no-joker"),
        ("0 discard J=p1", "unknown-card"),
        ("0 discard y2", "not-in-hand"),
        ("0 draw stock", "already-drawn"),
        ("1 discard y1", "not-your-turn"),
        ("* discard p1", "not-your-turn"),
        ("0 next", "round-not-over"),
        ("0 star p", "no-star"),
        ("0 knock", "no-knocking"),
    ],
)
def test_a_refusal_names_its_cause(move, code):
    match = in_play("p1 p2 p3 p4 b3 g3 J J", "g3 g4 g5", "p4 b4 y4", "p6 b6 g6 y6")
    assert refusal(match.play, move) == code


@pytest.mark.parametrize(
    ("meld", "move", "after"),
    [
        ("g2 g3 g4", "add 0 g1", "g1 g2 g3 g4"),
        ("g2 g3 g4", "add 0 J=g1", "J=g1 g2 g3 g4"),
        ("g2 g3 g4", "add 0 J", "g2 g3 g4 J=g5"),
        ("g4 g5 g6", "add 0 J", "J=g3 g4 g5 g6"),
        ("p1 b1 J=g1", "add 0 g1", "p1 b1 J=y1 g1"),
        ("p1 b1 J=g1", "add 0 J=g1", "p1 b1 J=g1 J=y1"),
        ("p1 J=y1 J=g1", "swap 0 g1", "p1 J=y1 g1"),
        ("p1 J=y1 J=b1", "swap 0 g1", "p1 g1 J=b1"),
        ("J=g1 J=g2 g3", "swap 0 g1", "g1 J=g2 g3"),
    ],
)
def test_laying_off_and_swapping(meld, move, after):
    assert table(play(in_play("g1 J b5", meld), f"0 {move}")) == [after]


def test_a_full_set_gives_up_its_joker_only_for_the_last_colour():
    match = in_play("g1 y1 b5", "p1 b1 g1 J=y1")
    assert refusal(match.play, "0 add 0 y1") == "meld-full"
    assert refusal(match.play, "0 swap 0 g1") == "wrong-swap"
    assert table(play(match, "0 swap 0 y1")) == ["p1 b1 g1 y1"]


def test_a_swap_needs_a_meld_of_ones_own():
    assert refusal(in_play("g1 b5", "J=g1 g2 g3", opened=False).play, "0 swap 0 g1") == "not-opened"


def test_a_swapped_joker_can_be_used_at_once():
    match = play(in_play("g1 b4 b5 y2", "J=g1 g2 g3"), "0 swap 0 g1", "0 meld b4 b5 J=b6")
    assert match.view(0).hand == ("y2",)


def test_the_last_card_may_be_swapped_but_not_laid_off():
    match = play(in_play("g4 g1", "J=g1 g2 g3"), "0 add 0 g4", "0 swap 0 g1")
    assert refusal(match.play, "0 add 0 J=g5") == "keep-a-card"
    assert play(match, "0 discard J").summary()["stars"] == [1, 0]


def test_a_discarded_joker_can_be_picked_up():
    assert "J" in play(in_play("J b5"), "0 discard J", "1 draw discard").view(1).hand


def test_a_wrapping_run_grows_both_ways_and_past_six():
    match = in_play("g6 g1 g6 g5 b5", "g1 g2 g3 g4 g5", wrap=True)
    play(match, "0 add 0 g6", "0 add 0 g1", "0 add 0 g6")
    assert table(match) == ["g6 g1 g2 g3 g4 g5 g6 g1"]


def test_a_wrapping_run_of_seven_is_laid_at_once():
    match = play(in_play("p1 p2 p3 p4 p5 p6 p3 b5", wrap=True), "0 meld p1 p2 p3 p3 p4 p5 p6")
    assert table(match) == ["p3 p4 p5 p6 p1 p2 p3"]


def test_an_empty_stock_is_refilled_from_all_discards_but_the_top():
    match = at("p1", all_but("p1", "b1 b2 b3 b4"), stock="", discard="b1 b2 b3 b4")
    view = play(match, "0 draw stock").view(0)
    assert (view.discard, view.stock_size) == (("b1",), 2)
    assert view.drawn in ("b2", "b3", "b4")
    assert kinds(match) == ["reshuffle", "draw-stock"]


def test_an_empty_pile_cannot_be_drawn_from():
    assert refusal(at("p1", discard="").play, "0 draw discard") == "discard-empty"
    match = at("p1", all_but("p1", "b1"), stock="")
    assert refusal(match.play, "0 draw stock") == "stock-empty"
    assert [str(move) for move in match.legal_moves(0)] == ["0 draw discard"]


def test_undo_stops_at_a_stock_card_and_at_the_discard():
    match = at("b2 b3 p5 p6", moves=["0 draw discard", "0 meld b1 b2 b3"])
    match.undo()
    match.undo()
    assert match.view(0) == at("b2 b3 p5 p6").view(0)
    assert not play(match, "0 draw stock").can_undo
    assert not play(match, "0 discard p5").can_undo


@pytest.mark.parametrize(
    ("setup", "code"),
    [
        ({"stock": "p1 p1"}, "too-many-copies"),
        ({"stock": "p7"}, "unknown-card"),
        ({"stock": "J", "options": {"jokers": False}}, "unknown-card"),
        ({"table": ["J=b2 J=b3 J=b4", "J=g3 J=g4 g5"]}, "too-many-copies"),
        ({"table": ["p5 p6 p1"]}, "run-has-gap"),
        ({"table": [""]}, "meld-too-short"),
        ({"stars": [3, 0]}, "wrong-type"),
        ({"opened": [True]}, "entry-per-seat"),
        ({"first": 2}, "wrong-type"),
    ],
)
def test_an_impossible_setup_is_refused(setup, code):
    assert refusal(lambda: at("p1", **setup)) == code
