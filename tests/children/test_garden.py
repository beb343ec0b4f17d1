"""Less work and more joy at the Junior Rummy table."""

import pytest

from e2e.kit.player import children, seats
from e2e.scenes.junior_rummy import position
from tests.children.child import follow_the_hand, household, wait_for_the_hand
from tests.ui.fake_device import FakeTablet

OPENED = {"opened": [True, True]}


def after_drawing(own, who=("Mia", "easy"), **setup):
    record = position("0 draw stock", hands=[own, "g1 y3 b4"], stock="y6", discard="b1", **setup)
    return FakeTablet.at_table(record, children(seats(*who)))


def melds(tablet):
    return tablet.session.match.summary()["table"]


def notices(tablet):
    return [
        frame["effects"]["notice"] for frame in tablet.device.frames if frame["effects"]["notice"]
    ]


def test_one_tap_lays_all_that_is_gathered_and_leaves_the_discard_to_the_child():
    tablet = after_drawing("p1 p2 p3 b5 g5 y5 g4 b2", table=["g1 g2 g3"])
    tablet.tap("lay")
    tablet.wait(60_000)
    assert sorted(melds(tablet)) == ["b5 g5 y5", "g1 g2 g3 g4", "p1 p2 p3"]
    assert sorted(tablet.session.scene.view.hand) == ["b2", "y6"]
    assert "lay" not in tablet.elements


def test_a_child_may_lay_only_the_meld_that_they_picked():
    tablet = after_drawing("p1 p2 p3 b5 g5 y5 b2")
    tablet.tap("card-g5-0", "lay")
    tablet.wait()
    assert melds(tablet) == ["b5 g5 y5"]


@pytest.mark.parametrize("meanwhile", [("undo",), ("card-b5-0",), ("pause", "play-on")])
def test_a_touch_while_the_cards_are_going_down_does_no_harm(meanwhile):
    tablet = after_drawing("p1 p2 p3 b5 g5 y5 b2")
    tablet.tap("lay", *meanwhile)
    tablet.wait()
    assert len(melds(tablet)) == (0 if meanwhile == ("undo",) else 2)
    assert tablet.session.table.ui.picked == []


def test_the_hand_follows_a_childs_own_choice_of_a_discard():
    tablet = after_drawing("p1 p2 b5 g3")
    assert wait_for_the_hand(tablet) != "card-p1-0"
    tablet.tap("card-p1-0")
    assert tablet.frame["pointer"] == "discard"


@pytest.mark.parametrize(("hand", "card"), [("J b5 g1", "J"), ("p1 p2 p3 b5", "p2")])
def test_a_joker_or_a_card_that_fits_gets_one_question(hand, card):
    tablet = after_drawing(hand)
    tablet.tap(f"card-{card}-0", "discard")
    assert wait_for_the_hand(tablet) == "keep"
    tablet.tap("keep")
    assert card in tablet.session.scene.view.hand
    tablet.tap(f"card-{card}-0", "discard")
    assert str(tablet.session.match.last_move) == f"0 discard {card}"


def test_the_question_can_be_answered_with_yes_also_after_a_drag():
    tablet = after_drawing("J b5 g1")
    tablet.drop("J-0", "discard")
    tablet.tap("throw")
    assert str(tablet.session.match.last_move) == "0 discard J"


def test_the_hand_gives_a_joker_to_a_partner_who_goes_out_with_it():
    hands = ["J p1 b3", "g4 g5 b6", "g1 y3 b4"]
    record = position("0 draw stock", options={"together": True}, hands=hands, stock="y6")
    tablet = FakeTablet.at_table(record, children(seats("Mia", "Ben", "easy")))
    follow_the_hand(tablet, until="throw", most_taps=5)
    assert str(tablet.session.match.last_move) == "0 discard J"


def test_the_question_is_not_heard_and_goes_with_a_secret_hand():
    tablet = after_drawing("J b5 g1", who=("Mia", "Ben"))
    tablet.tap("lift-curtain-0", "card-J-0", "discard")
    tablet.wait(10_000)
    assert "unicorn" in tablet.text
    assert "unicorn" not in " ".join(tablet.effects("speech"))
    tablet.tap("pause")
    assert "unicorn" not in tablet.text


@pytest.mark.parametrize(
    ("hand", "setup", "praise"),
    [
        ("p1 p2 p3 b5", {}, "A run: the jewels make a rainbow"),
        ("p5 b5 g5 b1", {}, "A set"),
        ("g2 b5", {"table": ["g1 J=g2 g3"], **OPENED}, "You swapped a card for the unicorn"),
        ("g6 b5", {"table": ["g1 g2 g3 g4 g5"], **OPENED}, "a whole rainbow"),
    ],
)
def test_the_gnome_cheers_and_names_the_deed(hand, setup, praise):
    tablet = after_drawing(hand, **setup)
    tablet.tap("lay")
    tablet.wait(3000)
    [notice] = notices(tablet)
    assert praise in notice
    assert notice in tablet.effects("speech")
    assert "guide-cheering" in tablet.html


def test_an_everyday_move_gets_no_praise():
    tablet = after_drawing("p1 p2 p3 b1 b2 b3 g4 y1", table=["g1 g2 g3"])
    tablet.tap("card-p1-0", "lay", "card-b1-0", "lay", "lay")
    tablet.wait()
    assert len(melds(tablet)[0].split()) == 4
    assert len(notices(tablet)) == 1


def test_the_gnome_comforts_a_loser_with_what_they_did():
    moves = ("0 draw stock", "0 meld p1 p2 p3", "0 discard b5", "1 draw stock", "1 meld y4 y5 y6")
    record = position(*moves, "1 discard b2", hands=["p1 p2 b5 g1", "y4 y5 b2"], stock="p3 y6")
    tablet = FakeTablet.at_table(record, children(seats("Mia", "easy")))
    tablet.wait()
    assert "guide-comforting" in tablet.html
    assert "Well played, Mia! You laid down 3 cards." in " ".join(tablet.effects("speech"))


@pytest.mark.parametrize(
    "thing", ["gnome", "toy-castle", "toy-tree", "toy-molehill", "toy-flowers"]
)
def test_the_garden_answers_a_child_who_waits_and_changes_no_game(thing):
    record = position(hands=["p1 b5", "g1 y3"], first=1)
    tablet = FakeTablet.at_table(record, children(seats("Mia", "easy")))
    before = tablet.html
    tablet.tap(thing)
    assert tablet.html != before
    assert tablet.frame["effects"]["sounds"]
    assert tablet.session.match.played == 0


def test_together_brings_a_computer_player_and_needs_no_curtain():
    tablet = household("full", "some")
    tablet.tap("game-junior-rummy", "fold", "option-together", "start", "first-1")
    assert [seat.level for seat in tablet.session.seats] == [None, None, "easy"]
    tablet.wait()
    assert not tablet.session.scene.has_secrets
    assert tablet.html.parts["players"].count("open-hand") == 1


def test_together_seats_the_computer_player_last_and_a_head_start_stays_with_its_child():
    tablet = household("full", "some", options={"together": True})
    tablet.tap("game-junior-rummy", "add-seat", "computer-easy", "fold", "option-head_start_2_0")
    tablet.tap("seat-2", "person-person-0", "start", "first-0")
    assert [seat.name for seat in tablet.session.seats] == ["Ben", "Mia", ""]
    assert tablet.session.options["head_start"] == ("none", "joker", "none")


def test_together_alone_is_explained():
    tablet = household("full", options={"together": True})
    tablet.tap("game-junior-rummy", "start")
    assert "at least two people" in tablet.notice


def test_options_that_cannot_go_together_are_explained_and_change_nothing():
    tablet = household("full", options={"jokers": False})
    tablet.tap("game-junior-rummy", "fold", "option-head_start_2_0")
    assert "needs jokers" in tablet.notice
    tablet.tap("start")
    assert tablet.mode.save.record.options == {"jokers": False}


def test_only_the_gnome_pictures_the_step_that_the_hand_shows():
    record = position(hands=["p1 p2 b5 y1", "g1 y3 b4"], discard="p3")
    tablet = FakeTablet.at_table(record, children(seats("Mia", "easy")))
    assert wait_for_the_hand(tablet) == "discard"
    assert "colour-p" not in tablet.html.parts["prompt"]
    assert "colour-p" in tablet.html.parts["gnome-place"]
