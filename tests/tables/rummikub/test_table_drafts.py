"""A draft is the player's work: it outlasts a pause, and a hint builds on it."""

import pytest

from tests.tables.rummikub.test_table import TWO_PEOPLE, lifted, sit, table_of
from tests.tables.rummikub.test_table_help import hinted


def paused(tablet):
    tablet.tap("pause", "play-on")
    return tablet


def fully_hinted(tablet):
    return hinted(hinted(hinted(tablet)))


@pytest.mark.parametrize("interrupted", [paused, lambda tablet: tablet.reloaded()])
def test_undo_goes_step_by_step_after_a_pause_or_a_reload(interrupted):
    tablet = sit("k1 k2 k3", "k4 k5 r9 y1", TWO_PEOPLE)
    tables = [table_of(tablet)]
    for taps in (("tile-k4a", "tile-k1a"), ("tile-k5a", "tile-k1a"), ("put-back",)):
        tablet.tap(*taps)
        tables.append(table_of(tablet))
    for earlier in reversed(tables[:-1]):
        tablet = lifted(interrupted(tablet))
        tablet.tap("undo")
        assert table_of(tablet) == earlier
    assert tablet.elements["undo"]["aria-disabled"] == "true"


def test_a_finished_turn_leaves_no_draft_in_the_save():
    tablet = sit("k1 k2 k3", "k4 y1")
    tablet.tap("tile-k4a", "tile-k1a", "done")
    assert not {"draft", "undo"} & set(tablet.mode.save.notes)


def test_a_hint_says_that_a_draft_can_be_played_as_it_is():
    tablet = sit("", "r7 r8 r9 r10 k7 b7 y1")
    tablet.tap("tile-r7a", "tile-r8a", "tile-r9a", "tile-r10a", "new-row")
    hinted(tablet)
    assert ("as it is" in tablet.text, tablet.frame["pointer"]) == (True, "done")
    assert table_of(fully_hinted(tablet)) == "r7 r8 r9 r10"
    tablet.tap("undo")
    assert "as it is" not in hinted(tablet).text


@pytest.mark.parametrize("opened", [True, False])
def test_a_hint_goes_on_from_a_draft(opened):
    tablet = sit("", "r7 r8 r9 r10 k7 b7 y11 y12 y13 b1", opened=opened)
    tablet.tap("tile-r7a", "tile-r8a", "tile-r9a", "tile-r10a", "new-row")
    assert set(table_of(fully_hinted(tablet)).split(", ")) == {"r7 r8 r9 r10", "y11 y12 y13"}


def test_a_hint_from_before_the_draft_does_not_take_it_apart():
    tablet = hinted(hinted(sit("", "r7 r8 r9 r10 k7 b7 y1 y4")))
    tablet.tap("tile-r7a", "tile-r8a", "tile-r9a", "tile-r10a", "new-row")
    assert table_of(fully_hinted(tablet)) == "r7 r8 r9 r10"
    tablet = hinted(hinted(sit("", "r7 r8 r9 k7 b7 y1 y4")))
    other_way = ("r7", "k7", "b7") if "r8" in str(tablet.session.scene.hint) else ("r7", "r8", "r9")
    tablet.tap(*(f"tile-{tile}a" for tile in other_way), "new-row")
    assert set(table_of(fully_hinted(tablet)).split()) == set(other_way)


def test_a_hint_takes_back_only_the_unfinished_tiles():
    tablet = sit("k1 k2 k3", "k4 y1 r9")
    tablet.tap("tile-k4a", "tile-k1a", "tile-y1a", "new-row")
    assert table_of(hinted(tablet)) == "k1 k2 k3 k4"


def test_a_timeout_is_shown_and_said():
    tablet = sit("k1 k2 k3", "k4 y1", TWO_PEOPLE, options={"timer": 30})
    tablet.app.settings.change("speech", "always")
    tablet.wait(30_500)
    assert "Time is up for Ann." in [frame["effects"]["notice"] for frame in tablet.device.frames]
    assert "Time is up for Ann." in tablet.effects("speech")
