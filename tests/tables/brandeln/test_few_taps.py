"""Nobody taps for what leaves no choice, and nobody learns that there was none."""

import pytest

from e2e.kit.player import seats
from e2e.scenes.brandeln import FAMILY, position
from lapboard import Match, Record
from lapboard.arena import next_move
from tests.ui.fake_device import FakeTablet

FOUR = seats("Ann", "Ben", "Cleo", "Dan")
CLUBS = "0 bid {}; 1 pass; 2 pass; 3 pass; 0 trump C"


def moves(tablet):
    return tablet.session.match.record.moves


def test_alone_a_card_takes_one_tap_or_by_choice_two():
    tablet = FakeTablet.at_table(position(CLUBS.format(5)), FAMILY)
    tablet.tap("card-SA")
    assert moves(tablet)[-1] == "0 play SA"
    tablet = FakeTablet.at_table(position(CLUBS.format(5)), FAMILY)
    tablet.tap("pause", "toggle-two-taps", "play-on", "card-SA")
    assert moves(tablet)[-1] == "0 trump C"
    tablet.tap("play-card")
    assert moves(tablet)[-1] == "0 play SA"


def test_among_people_a_forced_card_takes_as_many_taps_as_any_other():
    tablet = FakeTablet.at_table(position(CLUBS.format(5), "CJ"), FOUR)
    tablet.tap("lift-curtain-1", "play-card")
    assert moves(tablet)[-1] == "0 play CJ"
    tablet.tap("card-CQ", "play-card")
    assert moves(tablet)[-1] == "1 play CQ"


def last_trick_of_a_game():
    for seed in range(99):
        match = Match(Record("brandeln", seed=seed))
        while not match.winners:
            view = match.view()
            if len(view.sheet) == 3 and view.deal.phase == "play" and view.deal.tricks_left == 1:
                return match.record
            match.play(next_move(match, ["fair"] * 4))
    raise AssertionError("no game went to its last trick")


def test_the_last_trick_plays_itself_and_a_reload_keeps_its_result():
    tablet = FakeTablet.at_table(last_trick_of_a_game(), FOUR)
    tablet.wait(20_000)
    assert not any("curtain-lift" in frame["html"] for frame in tablet.device.frames)
    tablet = tablet.reloaded()
    assert "deal-result" in tablet.elements and "ending" not in tablet.elements
    tablet.tap("ranking")
    assert "ending" in tablet.elements and "ending" in tablet.reloaded().elements


@pytest.mark.parametrize("seated", [FAMILY, FOUR])
def test_a_claim_plays_the_rest_as_ordinary_moves(seated):
    tablet = FakeTablet.at_table(position(CLUBS.format(3), "SA SQ ST S7"), seated)
    assert ("claim" in tablet.elements) == (seated is FAMILY)
    if seated is FOUR:
        tablet.tap("lift-curtain-0")
    tablet.wait(100)
    played = len(moves(tablet))
    tablet.tap("claim")
    tablet.wait(6000)
    assert "Ann makes" in tablet.text
    assert [move.split()[1] for move in moves(tablet)[played:]] == ["play"] * 8


def test_no_claim_is_offered_while_the_contract_can_fail():
    tablet = FakeTablet.at_table(position(CLUBS.format(4), "SA SQ ST S7"), FAMILY)
    tablet.wait(100)
    assert "claim" not in tablet.elements
