"""Gestures on the Junior Rummy table."""

import pytest

from e2e.kit.player import seats
from e2e.scenes.junior_rummy import position
from tests.ui.fake_device import FakeTablet


def after_drawing(own, help_level="some", **setup):
    ann, robot = seats("Ann", "easy")
    record = position("0 draw stock", hands=[own, "g1 y3 b4"], stock="y6", discard="b1", **setup)
    return FakeTablet.at_table(record, (ann._replace(help=help_level), robot))


def melds(tablet):
    return tablet.session.match.summary()["table"]


def test_three_cards_that_fit_need_no_order():
    tablet = after_drawing("p1 p2 p3 b5")
    tablet.tap("card-p3-0", "card-p1-0", "card-p2-0", "lay")
    assert melds(tablet) == ["p1 p2 p3"]


@pytest.mark.parametrize(("choice", "meld"), [(0, "J=p1 p2 p3"), (1, "p2 p3 J=p4")])
def test_a_joker_that_could_mean_two_things_is_asked_about(choice, meld):
    tablet = after_drawing("J p2 p3 b5")
    tablet.tap("card-J-0", "card-p2-0", "card-p3-0", "lay", f"choose-{choice}")
    assert melds(tablet) == [meld]


def test_the_mat_shows_the_meld_that_it_lays_with_the_joker_that_it_frees():
    table = {"table": ["g2 g3 J=g4 g5 g6"], "opened": [True, True]}
    tablet = after_drawing("g1 g3 g4 p1 p1", "full", **table)
    tablet.wait(1000)
    [mat] = [piece for piece in tablet.html.parts["melds"] if piece.id == "lay"]
    assert 'aria-label="green 1, joker, green 3 and green 4"' in mat.face
    tablet.tap("lay")
    tablet.wait(5000)
    assert "g1 J=g2 g3" in melds(tablet)


def test_several_picked_cards_go_onto_a_meld_in_the_order_that_works():
    tablet = after_drawing("g5 g4 b5", table=["g1 g2 g3"], opened=[True, True])
    tablet.tap("card-g5-0", "card-g4-0", "meld-0")
    assert melds(tablet) == ["g1 g2 g3 g4 g5"]


@pytest.mark.parametrize(
    ("taps", "words"),
    [
        (("card-b5-0", "meld-0"), "A run needs one colour."),
        (("card-b5-0", "card-p1-0", "lay"), "Pick three cards that belong together."),
        (("card-b5-0", "card-p1-0", "discard"), "Pick one card to discard."),
        (("stock",), "You have taken your card. Now lay down or discard."),
    ],
)
def test_a_refusal_is_explained_in_a_childs_words(taps, words):
    tablet = after_drawing("p1 b5", table=["g1 g2 g3"], opened=[True, True])
    tablet.tap(*taps)
    assert tablet.notice == words


def test_full_help_nudges_once_before_a_meld_is_missed():
    tablet = after_drawing("p1 p2 p3 b5", help_level="full")
    tablet.tap("card-b5-0", "discard")
    assert "lay down" in tablet.notice
    tablet.wait(100)
    assert tablet.frame["pointer"] == "lay"
    tablet.tap("card-b5-0", "discard")
    assert tablet.session.match.last_move.verb == "discard"


def test_the_sort_order_is_kept_per_seat():
    tablet = after_drawing("p5 b1 p2")
    tablet.tap("sort")
    again = FakeTablet(tablet.device.storage, "test-game")
    shown = [key[5:7] for key in again.elements if key.startswith("card-")]
    assert shown == ["b1", "p2", "p5", "y6"]


def test_computer_players_leave_people_time_to_knock():
    hands = ["p1 p5", "g1 g2 y1", "b2 b3"]
    moves = ("0 draw stock", "0 discard p5")
    record = position(*moves, options={"knocking": True}, hands=hands, stock="y6 g6 y4")
    tablet = FakeTablet.at_table(record, seats("Ann", "easy", "Cleo"))
    tablet.wait(2500)
    tablet.tap("knock-2")
    assert tablet.session.match.record.moves[-1] == "2 knock"


@pytest.mark.parametrize(("choice", "meld"), [(0, "p3 g3 b3"), (1, "p3 g3 J=y3 b3")])
def test_a_card_may_take_a_sets_joker_or_join_it(choice, meld):
    tablet = after_drawing("b3 b5", table=["p3 g3 J=b3"], opened=[True, True])
    tablet.tap("card-b3-0", "meld-0", f"choose-{choice}")
    assert melds(tablet) == [meld]


def test_a_hint_lets_go_of_other_cards_and_lights_its_own():
    tablet = after_drawing("p1 p2 p3")
    tablet.tap("card-y6-0", "hint")
    tablet.wait(100)
    lit = [key for key, each in tablet.elements.items() if "hinted" in each.get("class", "")]
    assert lit == ["card-p1-0", "card-p2-0", "card-p3-0"]
    assert tablet.frame["pointer"] == "card-p1-0"


def test_cards_that_would_leave_no_discard_do_not_glow():
    assert "in-meld" not in after_drawing("y4 y5", help_level="full").html


def test_a_single_card_laid_down_goes_to_the_only_meld_that_takes_it():
    tablet = after_drawing("g4 b5", table=["g1 g2 g3"], opened=[True, True])
    tablet.tap("card-g4-0", "lay")
    assert melds(tablet) == ["g1 g2 g3 g4"]


def test_all_that_one_tap_would_lay_keeps_its_glow_while_a_hint_is_shown():
    tablet = after_drawing("p1 p2 p3 b5 g5 y5 b2", help_level="full")
    tablet.tap("hint")
    tablet.wait(100)
    assert (tablet.html.count("in-meld"), tablet.frame["pointer"]) == (6, "lay")


@pytest.mark.parametrize(("help_level", "laid"), [("full", ["p1 p2 p3"]), ("some", [])])
def test_with_full_help_one_card_of_a_meld_takes_the_others_along(help_level, laid):
    tablet = after_drawing("p1 p2 p3 b5", help_level)
    tablet.tap("card-p2-0", "lay")
    assert melds(tablet) == laid


def test_a_nudge_looks_kind_and_a_refusal_does_not():
    tablet = after_drawing("p1 p2 p3 b5", help_level="full")
    tablet.tap("stock")
    assert not tablet.frame["effects"]["notice_is_kind"]
    tablet.tap("card-b5-0", "discard")
    assert tablet.frame["effects"]["notice_is_kind"]
