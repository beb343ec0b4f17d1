"""The pointing hand among children whose cards are secret from each other."""

import pytest

from e2e.kit.player import seats
from tests.children.child import follow_the_hand
from tests.games.coup.positions import INQUISITOR, THREE, WITH_INQUISITOR, position
from tests.tables.coup.test_ring import PHONE
from tests.tables.coup.test_table import PEOPLE, TABLET, moves_of, table
from tests.ui.fake_device import FakeTablet

both_layouts = pytest.mark.parametrize("size", [TABLET, PHONE], ids=["edges", "panel"])


@both_layouts
def test_the_hand_leads_to_a_forced_coup_and_on_to_the_strongest_rival(size):
    tablet = table(help="full", coins=[10, 2, 5]).resize(ring=size)
    peek_first = ["seat-0"] if size == TABLET else []
    tapped = follow_the_hand(tablet, until="target-2", most_taps=4)
    assert tapped == [*peek_first, "action-coup", "target-2"]
    assert moves_of(tablet) == ["0 coup 2"]


@pytest.mark.slow
@both_layouts
@pytest.mark.parametrize("moves", ["", "0 aid", "0 steal 1", "0 exchange", "0 tax, 1 challenge"])
def test_the_hand_leads_three_children_to_the_end_from_any_question(size, moves):
    tablet = table(help="full", moves=moves).resize(ring=size)
    match = tablet.session.match
    follow_the_hand(tablet, until="rematch", most_taps=200)
    assert match.winners


def test_the_hand_leads_two_children_through_an_examination_on_a_flat_tablet():
    tablet = table(PEOPLE, WITH_INQUISITOR, "0 examine 1, * allow", "full", options=INQUISITOR)
    tapped = follow_the_hand(tablet.resize(ring=TABLET), until="decide-return", most_taps=5)
    assert [each[:4] if "card" in each else each for each in tapped] == [
        "seat-1",
        "card",
        "seat-0",
        "decide-return",
    ]


def test_the_hand_leads_two_children_through_an_examination_on_one_panel():
    tablet = table(PEOPLE, WITH_INQUISITOR, "0 examine 1", "full", options=INQUISITOR)
    tapped = follow_the_hand(tablet, until="action-income", most_taps=12)
    curtains = [each for each in tapped if each.startswith("lift-curtain")]
    assert curtains == ["lift-curtain-1", "lift-curtain-0"]
    assert moves_of(tablet)[-3:] == ["1 show assassin", "0 replace", "1 income"]


def test_the_hand_fetches_a_child_who_has_strayed_into_changing_places():
    tablet = table(help="full").resize(ring=TABLET)
    tablet.tap("reseat")
    tapped = follow_the_hand(tablet, until="action-income", most_taps=4)
    assert tapped == ["reseated", "seat-0", "action-income"]


@pytest.mark.parametrize("moves", ["", "0 tax", "0 steal 2", "0 aid"])
def test_among_readers_the_hand_shows_only_the_child_s_own_seat(moves):
    ann, ben, cleo = seats(*PEOPLE)
    record = position(THREE, moves).record
    tablet = FakeTablet.at_table(record, (ann, ben._replace(help="full"), cleo)).resize(ring=TABLET)
    if moves:
        assert follow_the_hand(tablet, until="allow-1") == ["seat-1", "allow-1"]
    assert tablet.frame["pointer"] is None


def test_changing_places_ends_when_the_table_has_no_room_for_edges():
    tablet = table(help="full", moves="0 tax").resize(ring=TABLET)
    tablet.tap("reseat")
    follow_the_hand(tablet.resize(ring=PHONE), until="action-income", most_taps=10)
    assert tablet.session.match.view().coins[:2] == (5, 3)
