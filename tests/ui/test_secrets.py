"""What must not show, sound or linger when several people share the device."""

import re

import pytest

from e2e.kit.player import seats
from e2e.scenes.junior_rummy import position
from lapboard import Match, Record
from tests.games.brandeln.positions import declared
from tests.games.rummikub.positions import match_of
from tests.tables.coup.test_table import faces, moves_of, table
from tests.ui.fake_device import FakeTablet

EXCHANGING = "0 exchange, * allow"


def children(record, *who):
    return FakeTablet.at_table(record, [seat._replace(help="full") for seat in seats(*who)])


def heard(tablet):
    return tablet.effects("speech"), tablet.effects("announcements"), tablet.effects("sounds")


def test_the_bulb_tells_nothing_once_a_private_pick_is_confirmed():
    tablet = table(hands=["duke duke", "captain contessa"], who=("Ann", "Ben"), moves="0 tax")
    tablet.tap("challenge-1")
    tablet.wait()
    tablet.tap("lift-curtain-0", "card-0", "confirm")
    tablet.wait()
    tablet.tap("lift-curtain-1", "card-0", "confirm", "hint")
    tablet.wait(100)
    assert "hinting" not in tablet.html
    assert not tablet.frame["effects"]["private_words"]


@pytest.mark.parametrize("moves", ["", EXCHANGING])
def test_a_hold_names_its_seat_before_any_card_is_in_the_page(moves):
    tablet = table(moves=moves)
    tablet.tap("seat-1")
    assert ("Ben is looking" in tablet.text, faces(tablet)) == (True, [])
    tablet.release()
    tablet.wait()
    assert not any("card duke" in frame["html"] for frame in tablet.device.frames)


def test_a_lifted_hand_is_behind_the_curtain_again_after_a_look():
    tablet = table(moves=EXCHANGING)
    tablet.tap("lift-curtain-0")
    tablet.hold("seat-1")
    tablet.release()
    assert (faces(tablet), "lift-curtain-0" in tablet.elements) == ([], True)


def test_holding_one_s_seat_while_another_aims_is_a_look_and_leaves_the_aim():
    tablet = table()
    tablet.tap("action-steal")
    tablet.hold("seat-1")
    assert (moves_of(tablet), faces(tablet)) == ([], ["duke", "ambassador"])
    tablet.release()
    tablet.tap("target-2")
    assert moves_of(tablet) == ["0 steal 2"]


def test_the_promised_hint_comes_behind_the_curtain_too():
    tablet = table(moves=EXCHANGING)
    tablet.hold("seat-0")
    assert "Keep holding for a hint" in tablet.text
    tablet.wait(3000)
    assert "Keep: " in tablet.text


@pytest.mark.parametrize(("control", "longest"), [("glance-1", 10_000), ("seat-1", 30_000)])
def test_a_look_that_nobody_ends_ends_by_itself(control, longest):
    tablet = table()
    tablet.hold(control)
    assert faces(tablet)
    tablet.wait(longest)
    assert faces(tablet) == []


def test_a_hold_on_one_curtain_does_not_lift_the_next():
    tablet = children(position(hands=["p1 p2", "g1 g2"], stock="y6"), "Ann", "Ben")
    tablet.wait()
    tablet.tap("lift-curtain-0", "stock", "card-y6-0", "discard")
    tablet.wait()
    tablet.app.receive("act", "lift-curtain", "0")
    assert "lift-curtain-1" in tablet.elements


def test_the_table_hears_the_same_whether_or_not_a_child_holds_a_meld():
    def turn(hand):
        tablet = children(position(hands=[hand, "g1 g2"], stock="y6", discard="b1"), "Ann", "Ben")
        tablet.wait()
        tablet.tap("lift-curtain-0", "stock")
        tablet.wait(10_000)
        return tablet

    with_meld, without = turn("p1 p2 p3 b5"), turn("p1 g4 y2 b5")
    assert "These cards fit!" in with_meld.text
    assert heard(with_meld) == heard(without)
    assert any(words.startswith("Do you see a green mat?") for words in heard(without)[0])
    with_meld.tap("card-b5-0", "discard")
    assert "you can lay down" in with_meld.notice
    assert heard(with_meld) == heard(without)


@pytest.mark.parametrize(
    ("record", "taps", "shown"),
    [
        (match_of("k1 k2 k3", "k4 y1").record, ("tile-k4a", "tile-k1a"), "That works"),
        (match_of("k1 k2 k3", "k4 y1").record, ("draw",), "glowing tiles"),
        (declared("3", "D", "CA CQ CT C9 C7").record, ("card-DA", "card-SK"), ""),
    ],
)
def test_what_comes_of_a_secret_hand_is_shown_but_not_said(record, taps, shown):
    tablet = children(record, *("Ann", "Ben", "Cleo", "Dan")[: Match(record).players])
    tablet.wait()
    tablet.tap(next(key for key in tablet.elements if key.startswith("lift-curtain")))
    before = heard(tablet)[:2]
    tablet.tap(*taps)
    assert shown in tablet.text + tablet.notice
    assert heard(tablet)[:2] == before


def test_a_secret_notice_is_taken_down_with_the_hand():
    tablet = children(match_of("k1 k2 k3", "k4 y1").record, "Ann", "Ben")
    tablet.tap("lift-curtain-0", "draw")
    assert tablet.frame["effects"]["notice_is_secret"]
    tablet.tap("pause")
    assert tablet.frame["effects"]["viewer_changed"]


def knocking(*who):
    hands = ["p1 p5", "g1 g2 y1", "b2 b3", "p3 p4 y5"][: len(who)]
    moves = ("0 draw stock", "0 discard p5")
    record = position(*moves, options={"knocking": True}, hands=hands, stock="y6 g6 y4")
    return FakeTablet.at_table(record, seats(*who))


def test_whoever_may_knock_can_look_at_their_own_hand_first():
    tablet = knocking("Ann", "Ben", "Cleo")
    assert "Who knocks?" in tablet.text
    assert [key for key in tablet.elements if key.startswith("peek-")] == ["peek-2"]
    tablet.hold("peek-2")
    assert "blue 2 and blue 3" in tablet.html
    tablet.release()
    assert "blue 2" not in tablet.html


def test_no_knock_button_lies_over_the_next_open_hand():
    tablet = knocking("Ann", "Ben", "Cleo")
    tablet.tap("lift-curtain-1")
    assert not {"knock-2", "peek-2"} & set(tablet.elements)


def test_computer_players_wait_during_a_look_and_leave_time_after_it():
    tablet = knocking("Ann", "easy", "Cleo")
    tablet.wait(4000)
    tablet.hold("peek-2", 10_000)
    tablet.release()
    tablet.wait(4000)
    tablet.tap("knock-2")
    assert tablet.session.match.record.moves[2:] == ("2 knock",)


def test_a_computer_player_knocks_before_the_next_hand_is_open():
    tablet = knocking("Ann", "Ben", "Cleo", "medium")
    tablet.tap("lift-curtain-1")
    assert tablet.session.match.record.moves[2:] == ("3 knock",)


@pytest.mark.parametrize(("pile", "told"), [("stock", "Cleo gets"), ("discard", "Ben takes")])
def test_everyone_is_shown_who_got_the_card(pile, told):
    tablet = knocking("Ann", "Ben", "Cleo")
    tablet.tap("knock-2", "lift-curtain-1", pile)
    assert tablet.notice.startswith(told)
    tablet.tap("card-y1-0", "discard")
    tablet.wait()
    assert "lift-curtain-2" in tablet.elements
    assert re.search(f'class="card-won"[^>]* aria-label="{told}', tablet.html)
    tablet.tap("lift-curtain-2", "stock")
    assert "card-won" not in tablet.html


def test_the_storage_warning_ends_a_look_before_a_grown_up_is_called():
    tablet = table()
    tablet.device.refuses_writes = True
    tablet.device.is_in_gesture = lambda: False
    tablet.hold("seat-1")
    assert faces(tablet)
    tablet.tap("export-everything")
    assert ("The backup is ready" in tablet.text, faces(tablet)) == (True, [])


def with_a_child_who_may_knock(hand="p3 p4 y1"):
    ann, ben, cleo = seats("Ann", "Ben", "Cleo")
    record = position(options={"knocking": True}, hands=["p1 p5", "g1 g2 y1", hand], stock="y6 g6")
    tablet = FakeTablet.at_table(record, (ann, ben, cleo._replace(help="full")))
    tablet.tap("lift-curtain-0", "stock", "card-p5-0", "discard")
    tablet.wait()
    return tablet


def test_the_hand_leads_a_child_to_her_own_picture_and_then_to_her_knock():
    tablet = with_a_child_who_may_knock()
    assert "lift-curtain-1" in tablet.elements
    assert tablet.frame["pointer"] == "peek-2"
    assert "backhand" not in tablet.html
    tablet.hold("peek-2", 2000)
    assert tablet.frame["pointer"] == "knock-2"
    tablet.release()
    tablet.wait(30_000)
    assert {frame["pointer"] for frame in tablet.device.frames} == {None, "peek-2", "knock-2"}
    assert tablet.frame["pointer"] is None


def test_what_concerns_everybody_is_spoken_and_pictured_if_anybody_cannot_read():
    tablet = with_a_child_who_may_knock()
    assert [words[:15] for words in tablet.effects("speech")] == [
        "Pass the device",
        "Who knocks? Hol",
    ]
    tablet.hold("peek-2", 1300)
    assert tablet.effects("speech")[-1].startswith("Cleo is looking")
    assert ("emoji-eyes" in tablet.html, "pink 3" in tablet.html) == (True, False)
    tablet.release()
    tablet.tap("knock-2", "lift-curtain-1", "stock")
    assert tablet.effects("speech")[-1].startswith("Cleo gets the discard")


def test_among_readers_nothing_is_spoken():
    tablet = knocking("Ann", "Ben", "Cleo")
    tablet.hold("peek-2")
    assert tablet.effects("speech") == []


def test_the_hand_does_not_choose_a_reader_s_star():
    ann, mia = seats("Ann", "Mia")
    record = position(
        "0 draw stock", "0 meld p1 p2 p3", "0 discard y6", hands=["p1 p2 p3", "g1"], stock="y6"
    )
    tablet = FakeTablet.at_table(record, (ann, mia._replace(help="full")))
    tablet.wait(30_000)
    assert ("star-choice" in tablet.html, tablet.frame["pointer"]) == (True, None)


@pytest.mark.parametrize("looks", [False, True])
def test_a_reload_reopens_no_undo_that_a_look_has_ended(looks):
    tablet = FakeTablet.at_table(Record("brandeln", seed=1), seats(*"ABCD"))
    tablet.wait()
    tablet.tap("lift-by-tap", "call-3")
    tablet.wait()
    if looks:
        tablet.tap("lift-by-tap")
    assert tablet.reloaded().elements["undo"]["aria-disabled"] == str(looks).lower()


@pytest.mark.parametrize("sheet", ["scores", "rules", "pause"])
def test_no_tile_can_be_studied_while_a_sheet_stops_the_clock(sheet):
    record = match_of("k1 k2 k3", "k4 y1", options={"timer": 60}).record
    tablet = FakeTablet.at_table(record, seats("Ann", "easy"))
    assert "tile-k4a" in tablet.elements
    tablet.tap(sheet)
    assert not [key for key in tablet.elements if key.startswith("tile-")]
    tablet.tap("close")
    assert "tile-k4a" in tablet.elements
