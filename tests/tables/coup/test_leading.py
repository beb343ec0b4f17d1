"""The pointing hand among children whose cards are secret from each other."""

import pytest

from tests.children.child import follow_the_hand, wait_for_the_hand
from tests.games.coup.positions import INQUISITOR, WITH_INQUISITOR
from tests.tables.coup.test_ring import PHONE
from tests.tables.coup.test_table import PEOPLE, TABLET, moves_of, table

both_layouts = pytest.mark.parametrize("size", [TABLET, PHONE], ids=["edges", "panel"])


@both_layouts
def test_the_hand_leads_to_a_forced_coup_and_on_to_the_strongest_rival(size):
    tablet = table(help="full", coins=[10, 2, 5]).resize(ring=size)
    assert follow_the_hand(tablet, until="target-2", most_taps=4) == ["action-coup", "target-2"]
    assert moves_of(tablet) == ["0 coup 2"]


@pytest.mark.slow
@both_layouts
@pytest.mark.parametrize("moves", ["", "0 aid", "0 steal 1", "0 exchange", "0 tax, 1 challenge"])
def test_the_hand_leads_three_children_to_the_end_from_any_question(size, moves):
    tablet = table(help="full", moves=moves).resize(ring=size)
    match = tablet.session.match
    follow_the_hand(tablet, until="rematch", most_taps=200)
    assert match.winners


@both_layouts
def test_the_hand_leads_two_children_through_an_examination(size):
    tablet = table(PEOPLE, WITH_INQUISITOR, "0 examine 1", "full", options=INQUISITOR)
    tapped = follow_the_hand(tablet.resize(ring=size), until="action-income", most_taps=12)
    curtains = [each for each in tapped if each.startswith("lift-curtain")]
    assert curtains == ["lift-curtain-1", "lift-curtain-0"]
    assert moves_of(tablet)[-3:] == ["1 show assassin", "0 replace", "1 income"]


def test_the_hand_fetches_a_child_who_has_strayed_into_changing_places():
    tablet = table(help="full").resize(ring=TABLET)
    tablet.tap("reseat")
    tapped = follow_the_hand(tablet, until="action-income", most_taps=4)
    assert tapped == ["reseated", "action-income"]


def test_changing_places_never_covers_the_curtain_that_the_hand_points_at():
    tablet = table(("Ann", "Ben", "easy"), help="full", coins=[2, 2, 10], moves="0 income")
    tablet.resize(ring=TABLET).tap("action-income", "reseat")
    assert "reseated" in tablet.elements
    tablet.wait(10_000)
    curtain = wait_for_the_hand(tablet)
    assert curtain.startswith("lift-curtain")
    tablet.tap("reseat")
    assert tablet.notice == "That can't be done right now."
    assert curtain in tablet.elements


def test_changing_places_ends_when_the_table_has_no_room_for_edges():
    tablet = table(help="full", moves="0 tax").resize(ring=TABLET)
    tablet.tap("reseat")
    follow_the_hand(tablet.resize(ring=PHONE), until="action-income", most_taps=10)
    assert tablet.session.match.view().coins[:2] == (5, 3)
