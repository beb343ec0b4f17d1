"""Peeks, answers and the ring on a tablet that everybody watches."""

import re

import pytest

from e2e.kit.player import seats
from lapboard_ui.tables.coup.box import WAITS
from tests.games.coup.positions import INQUISITOR, WITH_INQUISITOR, position
from tests.tables.coup.test_ring import PHONE, lying, stations_showing
from tests.tables.coup.test_table import PEOPLE, TABLET, faces, moves_of, table
from tests.ui.fake_device import FakeTablet


def corners(tablet, seat, hinted="(?: hinted)?"):
    [station] = [each for each in tablet.html.parts["ring"] if each.id == f"station-{seat}"]
    names = re.findall(rf'class="corner{hinted}" role="img" aria-label="(\w+)"', station.face)
    return [name.lower() for name in names]


def peek(tablet, seat):
    tablet.hold(f"seat-{seat}")
    seen = corners(tablet, seat)
    tablet.release(seat)
    return seen


def test_several_people_peek_at_once_and_each_peek_ends_with_its_own_finger():
    tablet = lying()
    tablet.tap("seat-0")
    tablet.hold("seat-1", 300)
    assert "corner" not in tablet.html.replace("table-corner", "")
    assert stations_showing(tablet, "person held") == ["station-0", "station-1"]
    tablet.wait(1000)
    assert [corners(tablet, seat) for seat in range(3)] == [
        ["assassin", "captain"],
        ["duke", "ambassador"],
        [],
    ]
    tablet.release(0)
    assert (corners(tablet, 0), corners(tablet, 1)) == ([], ["duke", "ambassador"])
    assert tablet.frame["effects"]["private_words"] == "Holds: Duke and Ambassador."


def test_a_computer_player_who_begins_leaves_everybody_time_to_peek():
    tablet = lying(("easy", "Ann", "Cleo"))
    tablet.wait(5000)
    assert not moves_of(tablet)
    tablet.wait(3000)
    assert moves_of(tablet)


def test_the_game_goes_on_during_a_peek():
    tablet = lying(("Ann", "easy", "Cleo"))
    tablet.hold("seat-2")
    tablet.tap("action-income")
    tablet.wait(3000)
    assert [move[0] for move in moves_of(tablet)[:2]] == ["0", "1"]
    assert corners(tablet, 2)


@pytest.mark.parametrize("sheet", ["rules", "crib", "log-table", "pause"])
def test_a_sheet_ends_every_peek(sheet):
    tablet = lying()
    tablet.hold("seat-1")
    tablet.tap(sheet)
    assert corners(tablet, 1) == []


def test_a_hint_shows_at_its_owner_s_edge_and_is_thought_out_anew_for_each_question():
    tablet = lying()
    tablet.hold("seat-1", 4000)
    assert "own-hint" not in tablet.html
    tablet.tap("action-tax")
    assert stations_showing(tablet, "in 100") == ["station-1"]
    assert tablet.html.count("in 100") == 1
    tablet.tap("challenge-2", "hint")
    assert "own-hint" not in tablet.html


@pytest.mark.parametrize(
    ("moves", "seat"),
    [("0 steal 1, 1 challenge", 0), ("0 coup 1", 1), ("0 exchange, * allow", 0)],
)
def test_a_hint_for_a_card_names_it_and_marks_it(moves, seat):
    tablet = lying(moves=moves, coins=[7, 2, 2])
    tablet.hold(f"seat-{seat}", 4000)
    marked = corners(tablet, seat, " hinted")
    advice = re.search(r"own-hint.*?<p>([^<]*)", tablet.html)[1].lower()
    assert len(marked) == (2 if "exchange" in moves else 1)
    assert sorted(re.findall("duke|assassin|captain|ambassador|contessa", advice)) == sorted(marked)

    passed = table(moves=moves, coins=[7, 2, 2])
    passed.hold(f"seat-{seat}", 4000)
    marks = re.findall(r'class="card (\w+)"(?:(?!class="card ).)*badge hinted', passed.html)
    assert marks == marked


def test_a_claim_that_nobody_answers_passes_after_one_tap():
    tablet = lying()
    tablet.tap("action-tax")
    tablet.wait(3900)
    assert moves_of(tablet) == ["0 tax"]
    tablet.wait(200)
    assert tablet.session.match.view().coins[0] == 5


@pytest.mark.parametrize(
    "finger", [("touch", "untouch", ""), ("peek", "release", "2")], ids=["touch", "peek"]
)
def test_a_finger_at_a_seat_holds_the_ring_open(finger):
    lands, lifts, seat = finger
    tablet = lying(moves="0 tax")
    tablet.wait(3500)
    tablet.app.receive("act", lands, seat)
    tablet.wait(12_000)
    tablet.app.receive("act", lifts, seat)
    tablet.wait(2900)
    assert moves_of(tablet) == ["0 tax"]
    tablet.wait(1200)
    assert moves_of(tablet) == ["0 tax", "1 allow", "2 allow"]


def test_a_touch_that_never_ends_does_not_stop_the_game():
    tablet = lying(moves="0 tax")
    tablet.app.receive("act", "touch")
    tablet.wait(30_000)
    assert len(moves_of(tablet)) == 3


@pytest.mark.parametrize("sheet", ["pause", "crib"])
def test_after_a_sheet_there_is_time_to_answer(sheet):
    tablet = lying(moves="0 tax")
    tablet.wait(3500)
    tablet.tap(sheet)
    tablet.wait(60_000)
    tablet.tap("close")
    tablet.wait(2900)
    assert moves_of(tablet) == ["0 tax"]
    tablet.wait(1200)
    assert len(moves_of(tablet)) == 3


def waits_for_ben(tablet):
    assert "Say nothing" not in tablet.text
    tablet.wait(60_000)
    assert len(moves_of(tablet)) == 1
    assert "Waiting for Ben" in tablet.text
    assert "challenge-2" in tablet.elements
    tablet.tap("allow-1")


def test_letting_it_pass_is_everybodys_second_answer():
    elements = list(lying(moves="0 steal 1").elements)
    for seat in (1, 2):
        assert elements.index(f"allow-{seat}") == elements.index(f"challenge-{seat}") + 1


def test_a_first_peek_says_to_keep_holding_until_the_cards_show():
    tablet = lying()
    tablet.hold("seat-1", 300)
    assert "Keep holding" in tablet.text
    tablet.wait(1000)
    assert corners(tablet, 1) and "Keep holding" not in tablet.text


def test_a_target_answers_for_itself():
    tablet = lying(moves="0 steal 1")
    waits_for_ben(tablet)
    assert tablet.session.match.view().coins[:2] == (4, 0)


def test_the_ring_waits_for_a_person_with_full_help():
    ann, ben, cleo = seats(*PEOPLE)
    record = position(["duke", "duke", "captain"], "0 tax").record
    tablet = FakeTablet.at_table(record, (ann, ben._replace(help="full"), cleo))
    waits_for_ben(tablet.resize(ring=TABLET))
    assert tablet.session.match.view().coins[0] == 5


def test_a_setting_makes_it_wait_for_everybody():
    tablet = lying(moves="0 tax")
    tablet.tap("pause", f"toggle-{WAITS}", "play-on")
    waits_for_ben(tablet)
    tablet.wait(60_000)
    assert tablet.session.match.to_act == (2,)


@pytest.mark.parametrize("size", [TABLET, PHONE])
def test_one_person_s_answer_does_not_cancel_a_finger_that_is_down(size):
    tablet = table(moves="0 steal 1").resize(ring=size)
    landed_at = tablet.frame["stamp"]
    tablet.app.receive("act", "block", "1 captain", landed_at)
    tablet.app.receive("act", "challenge", "2", landed_at)
    assert moves_of(tablet)[1:] == ["1 allow", "2 challenge"]


def test_a_finger_that_landed_on_one_claim_does_not_answer_the_next():
    tablet = lying()
    tablet.tap("action-tax")
    landed_at = tablet.frame["stamp"]
    tablet.tap("undo", "action-exchange")
    tablet.app.receive("act", "challenge", "2", landed_at)
    assert moves_of(tablet) == ["0 exchange"]


def test_proving_one_card_shows_no_other_and_a_failed_challenge_takes_three_taps():
    tablet = lying(moves="0 steal 1")
    tablet.tap("challenge-1", "prove", "card-1")
    tablet.wait()
    assert moves_of(tablet)[1:] == ["1 challenge", "0 reveal captain", "1 lose ambassador"]
    pages = "".join(frame["html"] for frame in tablet.device.frames)
    assert set(re.findall(r'class="card (\w+)[^"]*" role', pages)) == {"captain", "ambassador"}


def test_whoever_cannot_prove_it_is_caught_and_stays_caught_through_a_reload():
    tablet = lying(moves="0 tax, 1 challenge")
    tablet.tap("prove")
    tablet = tablet.reloaded().resize(ring=TABLET)
    assert "Caught! Ann can't prove it." in tablet.text
    assert not {"prove", "stand-firm"} & set(tablet.elements)
    tablet.tap("card-1")
    assert moves_of(tablet)[-1] == "0 reveal captain"


def test_a_person_may_give_in_with_the_card_or_think_again():
    tablet = lying(moves="0 steal 1, 1 challenge")
    tablet.tap("give-in", "stand-firm", "give-in", "card-0")
    assert tablet.session.match.view().lost[0] == ("assassin",)


def test_a_last_card_is_lost_without_a_tap_once_the_coup_has_been_shown():
    tablet = lying(hands=["duke", "captain", "duke"], moves="0 coup 1", coins=[7, 2, 2])
    tablet.wait(1500)
    assert "Ann launches a Coup against Ben!" in tablet.text
    tablet.wait(1000)
    assert moves_of(tablet)[-1] == "1 lose captain"


def test_an_examined_card_slides_face_down_to_the_examiner_who_peeks_at_it():
    tablet = lying(hands=WITH_INQUISITOR, moves="0 examine 1, * allow", options=INQUISITOR)
    tablet.tap("card-1")
    tablet.wait()
    assert (faces(tablet), stations_showing(tablet, 'id="examined"')) == ([], ["station-0"])
    assert stations_showing(tablet, "vacancy") == ["station-1"]
    assert peek(tablet, 0)[2:] == ["assassin"]
    tablet.tap("decide-replace")
    tablet.wait()
    assert peek(tablet, 1) == ["duke", tablet.session.match.view(1).hand[1]]


@pytest.mark.parametrize("size", [TABLET, PHONE])
@pytest.mark.parametrize(
    ("taps", "event"),
    [
        (["action-tax"], "Ann claims the Duke"),
        (["action-tax", "challenge-1"], "Ben challenges Ann"),
        (["action-income"], "Ann takes 1 coin"),
    ],
)
def test_an_event_is_shown_once_and_said_once(size, taps, event):
    tablet = table(help="full").resize(ring=size)
    tablet.tap(*taps)
    assert tablet.text.count(event) == 1
    tablet.wait(10_000)
    assert tablet.text.count(event) == 1
    for heard in ("speech", "announcements"):
        assert " ".join(tablet.effects(heard)).count(event) == 1


def test_a_claim_is_not_said_again_when_its_block_is_due_and_a_peek_does_not_cut_it_short():
    tablet = lying(help="full")
    tablet.tap("action-steal", "target-1")
    assert not tablet.frame["effects"]["speech_waits"]
    tablet.tap("seat-2")
    effects = tablet.frame["effects"]
    assert (effects["speech"], effects["speech_waits"]) == (["Cleo is looking."], True)
    tablet.tap("challenge-2", "prove", "card-0")
    tablet.wait(10_000)
    assert "block-1_captain" in tablet.elements
    assert " ".join(tablet.effects("speech")).count("Ann claims the Captain") == 1


def test_whoever_is_caught_is_said_to_be():
    tablet = lying(moves="0 tax, 1 challenge", help="full")
    tablet.tap("prove")
    effects = tablet.frame["effects"]
    assert effects["speech"][0] == effects["announcements"][0] == "Caught! Ann can't prove it."


def test_the_hand_favours_none_of_a_child_s_face_down_cards():
    tablet = lying(moves="0 exchange, * allow", help="full")
    peek(tablet, 0)
    tablet.tap("card-1")
    pointed = set()
    for _ in range(3):
        pointed.add(tablet.frame["pointer"])
        tablet.wait(1000)
    assert pointed == {"card-0", "card-2", "card-3"}
