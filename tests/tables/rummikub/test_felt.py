"""Melds stay where they lie."""

from contextlib import suppress
from itertools import combinations

import pytest

from e2e.kit.player import seats
from e2e.scenes.rummikub import crowded_record
from lapboard import Match, Record
from lapboard.errors import Refusal
from lapboard.files.migrations.notes import upgraded_notes
from lapboard.games.rummikub.help.draft import NEW_ROW, RACK, Draft, Step
from lapboard.rng import Rng
from lapboard_ui.kit.pieces import Size
from lapboard_ui.tables.rummikub.felt.board import Board
from lapboard_ui.tables.rummikub.felt.grid import CELL, Grid, Shape, Spot, Wish, width_of
from tests.tables.rummikub.test_table import lifted, sit
from tests.ui.fake_device import FakeTablet

LYING, UPRIGHT, PHONE = (930, 510), (790, 680), (366, 380)


def melds_at(tablet):
    """Each meld's tiles and its spot, as they are shown."""
    ui = tablet.session.table.ui
    draft = ui.shown.draft
    return [(sorted(draft.cards_of(row.tiles)), ui.grid.spots[row.id]) for row in draft.rows]


def in_reading_order(tablet):
    return [meld for meld, _spot in sorted(melds_at(tablet), key=lambda pair: pair[1])]


@pytest.mark.parametrize("felt", [LYING, PHONE])
def test_rows_never_overlap_or_leave_the_felt_and_only_those_in_the_way_move(felt):
    rng, shape = Rng(1), Shape.of(Size(*felt))
    board = Board.from_note(Draft.begin(Match(crowded_record()).view(0)), "", shape)
    for _ in range(150):
        before, draft = board, board.draft
        tile = rng.below(len(draft.cards))
        to = rng.choice([RACK, NEW_ROW, rng.choice(draft.rows).id])
        step = Step(draft.tail(tile)[: 1 + 20 * rng.below(2)], to)
        with suppress(Refusal):
            board = board.moved(step, shape, board.home.spot_at(rng.fraction(), rng.fraction(), 1))
        grid = board.home
        spans = [(*grid.spots[row.id], width_of(len(row.tiles))) for row in board.draft.rows]
        spans = sorted([*spans, (*grid.vacancy, width_of(1))])
        assert all(0 <= x <= grid.width - width and y < grid.lines for y, x, width in spans)
        assert all(a[0] < b[0] or a[1] + a[2] <= b[1] for a, b in combinations(spans, 2))
        untouched = [
            row.id for row in draft.rows if row in board.draft.rows and tile not in row.tiles
        ]
        built_on = before.home.spots.get(to)
        shoved = [row for row in untouched if grid.spots[row] != before.home.spots[row]]
        assert all(built_on and before.home.spots[row].line == built_on.line for row in shoved)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_melds_stay_through_the_turns_and_reloads_of_a_game(seed):
    record = Record("rummikub", 4, {"opening": 0}, seed)
    tablet = FakeTablet.at_table(record, seats("Ann", "medium", "Ben", "medium"))
    tablet.resize(felt=LYING)
    before, played, kept, shoved = [], 0, 0, 0
    while tablet.step() and not tablet.session.match.winners:
        ui = tablet.session.table.ui
        if tablet.session.match.played == played or ui.rival or not ui.untouched:
            continue
        played = tablet.session.match.played
        if played % 7 == 0:
            tablet = tablet.reloaded().resize(felt=LYING)
        after = melds_at(tablet)
        for meld, _spot in before:
            was, now = ({at for tiles, at in table if tiles == meld} for table in (before, after))
            shoved += len(was & now) < min(len(was), len(now))
            kept += bool(now)
        before = after
    assert kept > 100
    assert shoved < kept / 25, "a meld gives way only to one that grows beside it"


def test_turning_the_tablet_keeps_the_order_and_turning_it_back_the_places():
    tablet = lifted(FakeTablet.at_table(crowded_record(), seats("Ann", "Ben", "easy", "easy")))
    tablet.resize(felt=LYING).drop("k4b", "felt", 0.9, 0.95)
    order, places = in_reading_order(tablet), tablet.places("row-")
    for felt in (UPRIGHT, PHONE):
        assert in_reading_order(tablet.resize(felt=felt)) == order
        assert tablet.places("row-") != places
    assert tablet.resize(felt=LYING).places("row-") == places


def test_a_row_goes_where_it_is_dropped_on_an_empty_felt():
    tablet = sit("", "k4 y1").resize(felt=LYING)
    tablet.drop("k4a", "felt", 0.5, 0.45)
    x, y, scale, _turn = tablet.places("tile-k4")["tile-k4a"]
    assert abs(x - LYING[0] / 2) <= scale * CELL.width / 2
    assert abs(y - LYING[1] * 0.45) <= scale * CELL.height / 2


def test_a_young_table_has_large_tiles_on_most_of_the_felt():
    tablet = sit("k1 k2 k3, r4 r5 r6, b7 b8 b9, y1 y2 y3, k9 r9 y9", "k4 y5").resize(felt=LYING)
    places = [
        place for key, place in tablet.places("tile-").items() if key[5:7] not in ("k4", "y5")
    ]
    assert min(place.scale for place in places) * 60 > 64
    heights = [place.y for place in places]
    assert min(heights) < LYING[1] / 3 and max(heights) > LYING[1] * 2 / 3


@pytest.mark.parametrize(("rack", "tile"), [("r10 r11 r12 r13", None), ("r6 k13", "r6b")])
def test_a_meld_that_grows_or_splits_keeps_its_line_and_its_neighbour_gives_way(rack, tile):
    tablet = sit("r3 r4 r5 r6 r7 r8 r9, k1 k2 k3, b1 b2 b3", rack).resize(felt=LYING)
    tablet.mode.host.notes.keep({"table": "235:5 2 0 2 15 0 0"})
    tablet.mode.store_notes()
    tablet = tablet.reloaded().resize(felt=LYING)
    before = tablet.places("tile-")
    for key in [tile] if tile else ["r10a", "r11a"]:
        tablet.drop(key, "row-0", 0.99, 0.5)
    after = tablet.places("tile-")
    reds = [f"tile-r{number}a" for number in range(3, 10)]
    assert all(after[key].y == before[key].y for key in reds)
    assert all(abs(after[key].x - before[key].x) < 2 * 62 * before[key].scale for key in reds)
    assert after["tile-k1a"] != before["tile-k1a"] and after["tile-b1a"] == before["tile-b1a"]


def test_the_first_release_s_note_gives_the_places_that_a_tablet_showed():
    notes = upgraded_notes({"table": "6 0 1;6 0 1;5 3 9;3 0 1"}, lambda: 0)
    grid = Grid.from_note(notes["table"], [Wish(0, 3)])
    assert grid.spots == {0: Spot(3, 9)}


@pytest.mark.parametrize("taken", ["b12a", "y12a", "r12a", "k12a"])
def test_what_is_left_of_a_group_stays_within_its_place(taken):
    tablet = sit("b12 y12 r12 k12", "b9 k1").resize(felt=PHONE)
    group = tablet.places("row-").popitem()[1]
    tablet.drop("b9a", "felt", 0.2, 0.6)
    tablet.drop(taken, "felt", 0.7, 0.9)
    places = tablet.places("tile-")
    dropped = places.pop(f"tile-{taken}")
    assert abs(dropped.y - PHONE[1] * 0.9) <= dropped.scale * CELL.height / 2
    left = [place for name, place in places.items() if "12" in name]
    assert all(abs(place.x - group.x) < 2 * place.scale * CELL.width for place in left)
