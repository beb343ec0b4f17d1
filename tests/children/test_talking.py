"""What a child is shown and told is true, and is about her own turn."""

from e2e.kit.player import children, seats
from e2e.scenes.junior_rummy import position
from tests.children.child import household, wait_for_the_hand
from tests.ui.fake_device import FakeTablet

ALONE, TWO = children(seats("Mia", "easy")), children(seats("Mia", "Ben"))
GOING_OUT = ("0 draw stock", "0 meld p1 p2 p3", "0 discard b2")


def test_over_a_secret_hand_the_bulb_has_words_in_the_gnome_s_voice():
    tablet = FakeTablet.at_table(position("0 draw stock", hands=["p1 p2 p3 y5", "g1"]), TWO)
    tablet.tap("lift-curtain-0", "hint")
    tablet.wait(500)
    frames = [frame["effects"] for frame in tablet.device.frames]
    gnome = [it["speech"][line] for it in frames for line in it["character_lines"]]
    assert (
        gnome == ["Look for the pointing hand, and tap there."] and tablet.frame["pointer"] == "lay"
    )


def test_a_sideways_drag_leaves_the_gathered_cards_together():
    record = position("0 draw stock", hands=["p1 p2 p3 y5 g1", "g1"], stock="b6")
    tablet = FakeTablet.at_table(record, ALONE).resize(hand=(900, 220))
    tablet.wait(100)
    tablet.drop("p2-0", "hand", 0.99, 0.5)
    tablet.drop("y5-0", "hand", 0.3, 0.5)
    assert list(tablet.places("card-"))[:3] == ["card-p1-0", "card-p2-0", "card-p3-0"]


def test_after_a_sleep_the_hand_still_shows_a_star_and_not_the_yellow_one():
    tablet = FakeTablet.at_table(position(*GOING_OUT, hands=["p1 p2 p3", "g1"], stock="b2"), TWO)
    for state in ("hidden", "visible"):
        tablet.app.receive("visibility", state)
    assert wait_for_the_hand(tablet) == "star-p" and "curtain-0" not in tablet.elements


def test_nothing_is_asked_about_a_discard_out_of_turn():
    tablet = FakeTablet.at_table(position(hands=["J p2 y5", "g1 b4"], first=1), ALONE)
    tablet.tap("card-J-0", "discard")
    tablet.drop("J-0", "discard")
    assert "doubt" not in tablet.elements and tablet.notice == "Wait for your turn."


def test_a_child_who_had_no_turn_is_not_told_that_her_cards_were_tricky():
    record = position(*GOING_OUT, "0 star p", hands=["p1 p2 p3", "g1"], stock="b2")
    assert "did not even get a turn" in FakeTablet.at_table(record, ALONE[::-1]).text


def test_open_cards_are_offered_when_a_child_sits_down_with_others():
    alone, together = household("full"), household("full", "some")
    for tablet in (alone, together):
        tablet.tap("game-junior-rummy")
    assert "open-hands" not in alone.elements
    together.tap("open-hands", "start", "first-0")
    assert together.mode.save.open_hands
