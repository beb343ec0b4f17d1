"""How the table keeps a player from getting lost, without a browser."""

import pytest

from e2e.kit.player import seats
from lapboard_ui.tables.rummikub.lesson import steps
from tests.games.rummikub.positions import match_of
from tests.tables.rummikub.test_table import ALONE, rack_of, sit, table_of
from tests.ui.fake_device import FakeTablet


def marked(tablet, mark):
    return [key for key, each in tablet.elements.items() if mark in each.get("class", "").split()]


def hinted(tablet):
    tablet.tap("hint")
    tablet.wait()
    return tablet


def test_the_hand_leads_from_a_stray_tile_to_a_draw_with_one_warning():
    tablet = sit("k1 k2 k3", "r9 y1", pool="b7")
    tablet.tap("tile-r9a", "new-row")
    assert hinted(tablet).frame["pointer"] == "draw"
    tablet.tap("draw")
    assert (tablet.session.match.played, tablet.frame["pointer"]) == (0, "draw")
    tablet.tap("draw")
    assert (table_of(tablet), rack_of(tablet)) == ("k1 k2 k3", "r9 y1 b7")


def test_a_changed_draft_is_warned_of_again():
    tablet = sit("k1 k2 k3", "k4 r9 y1")
    tablet.tap("tile-r9a", "new-row", "draw", "undo", "tile-k4a", "tile-k1a", "draw")
    assert tablet.session.match.played == 0


def test_drawing_puts_moved_table_tiles_back_without_a_warning():
    tablet = sit("k1 k2 k3", "r9 y1")
    tablet.tap("tile-k3a", "new-row", "draw")
    assert (tablet.session.match.played, table_of(tablet)) == (1, "k1 k2 k3")


def test_a_locked_joker_lights_only_rows_that_take_its_tile():
    tablet = sit("r13 y13 J=k13, k9 k10 k11, b10 b11 b12, k4 r4 y4", "y1")
    tablet.tap("tile-Ja")
    assert marked(tablet, "takes") == ["row-2"]


@pytest.mark.parametrize("tile", ["r8", "r13", "k12"])
def test_only_the_changed_row_moves(tile):
    tablet = sit("r6 r7 r8 r9 r10 r11 r12, k9 k10 k11, b1 b2 b3, y4 y5 y6", f"{tile} y1")
    ui = tablet.session.table.ui
    changed = int(tile == "k12")
    tablet.tap(ui.board.element(ui.draft.cards.index(tile, 16)))
    tablet.tap(ui.board.element(ui.draft.rows[changed].tiles[0]))
    assert ui.draft.laid
    before, after = ui.start.home.spots, ui.grid.spots
    assert all(after[row] == before[row] for row in {0, 1, 2, 3} - {changed})


def test_the_hand_goes_along_with_a_table_tile_picked_before_rack_tiles():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-rummikub", "lesson")
    while "Borrow" not in tablet.text:
        assert tablet.step()
    tablet.tap("tile-y7a", "tile-y8a")
    for element in ("tile-y9a", "new-row"):
        assert tablet.frame["pointer"] == element
        tablet.tap(element)
    assert table_of(tablet).endswith("y7 y8 y9")
    assert tablet.frame["pointer"] == "done"


def test_a_short_row_says_how_many_it_lacks_and_is_not_green():
    tablet = sit("k1 k2 k3", "k4 r9 y1")
    tablet.tap("tile-k4a", "tile-k1a", "tile-r9a", "new-row")
    assert "2 more" in tablet.text
    assert marked(tablet, "laid") == ["tile-k4a"]


def test_a_hint_gives_way_to_the_prompt_and_can_be_asked_for_again():
    tablet = hinted(hinted(hinted(sit("k1 k2 k3", "k4 y1", other="y9 y11 r1 b13"))))
    assert "Like this" in tablet.text
    tablet.tap("tile-y1a", "new-row")
    assert "Like this" not in tablet.text
    assert "needs at least three" in tablet.text
    assert "Like this" in hinted(tablet).text


def test_a_seat_shows_what_it_needs_to_open():
    assert "30+" in sit("", "k4", opened=False).text
    assert "30+" not in sit("", "k4").text


def test_the_end_explains_the_score_and_the_look_back_has_no_dead_buttons():
    match = match_of("k1 k2 k3", "k4")
    match.play("0 play k1 k2 k3 k4")
    tablet = FakeTablet.at_table(match.record, ALONE)
    assert "The winner gets all those points" in tablet.text
    tablet.tap("coach")
    assert not {"draw", "done", "put-back", "sort-runs", "scores"} & set(tablet.elements)
    assert "Ann" in tablet.html.partition("rack-owner")[2].partition("racks-of")[0]


def test_the_end_explains_a_win_by_the_lowest_rack():
    match = match_of("k1 k2 k3", "y1", pool="", pool_ends=True)
    match.play("0 pass")
    match.play("1 pass")
    assert "lowest rack wins" in FakeTablet.at_table(match.record, seats("Ann", "Ben")).text


def test_the_lesson_explains_opening_putting_back_and_the_bulb():
    told = " ".join(step.text for step in steps())
    assert all(words in told for words in ("add up to 30", "puts everything back", "bulb"))


def test_a_child_s_hint_points_the_way_and_moves_no_tile():
    ann, robot = ALONE
    tablet = hinted(hinted(sit("k1 k2 k3", "k4 y1", (ann._replace(help="full"), robot))))
    assert (tablet.frame["pointer"], marked(tablet, "hinted")) == ("tile-k4a", ["tile-k4a"])
    assert marked(tablet, "laid") == []


def test_done_before_the_opening_names_the_points_and_leaves_draw_in_sight():
    tablet = sit("", "k4 y1", opened=False)
    tablet.tap("done")
    assert (tablet.notice, tablet.frame["effects"]["notice_near"]) == (
        "Lay tiles worth 30 or more, or draw.",
        "felt",
    )
