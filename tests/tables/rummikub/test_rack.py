"""A rack of slots, which its owner arranges."""

import pytest

from e2e.kit.player import seats
from lapboard import Record
from lapboard.rng import Rng
from lapboard_ui.tables.rummikub.rack.slots import Rack, RackShape, Slot
from tests.games.rummikub.positions import match_of
from tests.tables.rummikub.test_table import ALONE, lifted, rack_of, sit, table_of
from tests.ui.fake_device import FakeTablet

TWELVE_ACROSS = (720, 200)


def at_rack(table, rack, *who, **position):
    return sit(table, rack, *who, **position).resize(rack=TWELVE_ACROSS)


def tiers(tablet):
    ui = tablet.session.table.ui
    cards = {None: "-", **dict(enumerate(ui.draft.cards))}
    shown = ui.rack.without(ui.draft.laid).tiers
    return [" ".join(cards[tile] for tile in tier).rstrip(" -") for tier in shown]


def put(tablet, key, tier, column):
    tablet.drop(key, "rack", (column + 0.5) / 12, (tier + 0.5) / 2)


def test_gaps_stay_through_a_draw_and_a_reload():
    tablet = at_rack("", "k1 k5 b2 y9", pool="k2 y13")
    put(tablet, "y9a", 1, 2)
    put(tablet, "k5a", 0, 6)
    assert tiers(tablet) == ["k1 - b2 - - - k5", "- - y9"]
    before = tablet.places("tile-")
    tablet.tap("draw")
    tablet.wait()
    for shown in (tablet, tablet.reloaded().resize(rack=TWELVE_ACROSS)):
        assert before.items() < shown.places("tile-").items()
        assert shown.elements["tile-k2a"]["aria-label"] == "black 2, new"


@pytest.mark.parametrize("help_level", ["none", "full"])
def test_draws_disturb_nothing_on_a_rack_that_was_never_touched(help_level):
    who = (ALONE[0]._replace(help=help_level), ALONE[1])
    tablet = at_rack("", "k1 k5 b2 y9", who, other="r1", pool="k3 r5 k1 r9 b9 r13")
    for _ in range(3):
        before = tablet.places("tile-")
        tablet.tap("draw")
        tablet.wait()
        assert before.items() < tablet.places("tile-").items()


def test_a_laid_twin_leaves_its_own_slot_empty():
    tablet = at_rack("k1 k2 k3", "k4 k4 y9")
    put(tablet, "k4b", 1, 0)
    tablet.tap("tile-k4a", "tile-k1a", "done")
    tablet.wait()
    assert tiers(tablet) == ["- - y9", "k4"]


def test_a_tile_that_is_put_between_two_others_pushes_toward_the_nearest_gap():
    tablet = at_rack("", "k1 k5 k9 b2 y9")
    put(tablet, "y9a", 1, 0)
    put(tablet, "y9a", 0, 1)
    assert tiers(tablet) == ["k1 y9 k5 k9 b2", ""]


def test_taps_and_keys_arrange_the_rack_too():
    tablet = at_rack("", "k1 k5 b2")
    tablet.tap("tile-k1a")
    tablet.app.receive("act", "slot", "@0.3 0.8")
    tablet.tap("tile-k5a", "shift-1")
    tablet.drop("b2a", "left")
    assert tiers(tablet) == ["b2 - k5", "- - - k1"]


def test_one_tap_sorts_and_sets_melds_apart():
    tablet = at_rack("", "r7 b2 k7 b1 y7 b3 k13")
    tablet.tap("sort-groups")
    assert tiers(tablet)[0] == "b1 b2 b3 - k7 r7 y7 - k13"
    tablet.tap("sort-runs")
    assert tiers(tablet)[0] == "k7 k13 - b1 b2 b3 - r7 y7"


def test_a_group_built_on_the_rack_goes_to_the_table_in_one_drag_and_one_undo():
    tablet = at_rack("k1 k2 k3", "k7 k9 r7 y7")
    for column, key in enumerate(("y7a", "k7a", "r7a")):
        put(tablet, key, 1, column)
    assert len(tablet.places("tray-")) == 1
    tablet.drop("k7a", "felt", 0.6, 0.8)
    assert table_of(tablet) == "k1 k2 k3, k7 r7 y7"
    tablet.tap("undo")
    assert tiers(tablet) == ["- k9", "y7 k7 r7"]


@pytest.mark.parametrize(
    ("table", "after"),
    [
        ("b1 b2 b3", "b1 b2 b3 b4 b5 b6"),
        ("k4 r4 y4", "k4 b4 r4 y4"),
        ("k9 r9 y9", "k9 r9 y9, b4 b5 b6"),
    ],
)
def test_a_row_takes_of_a_dragged_group_what_fits_it(table, after):
    tablet = at_rack(table, "b4 b5 b6 y1")
    tablet.drop("b4a", "row-0")
    assert table_of(tablet) == after


def test_a_tile_leaves_its_group_alone_within_the_rack_or_once_it_is_picked():
    tablet = at_rack("", "b4 b5 b6 b7")
    put(tablet, "b7a", 1, 0)
    tablet.tap("tile-b4a")
    tablet.drop("b4a", "felt", 0.5, 0.5)
    assert (table_of(tablet), tiers(tablet)) == ("b4", ["- b5 b6", "b7"])


def test_the_holder_arranges_their_rack_while_a_computer_moves_and_then_the_curtain_falls():
    setup = {"hands": ["k1 k5", "r7 r8 r9 b1", "y3 y4"], "pool": "b9", "opened": [True] * 3}
    record = Record("rummikub", setup=setup)
    tablet = lifted(FakeTablet.at_table(record, seats("Ann", "medium", "Ben")))
    tablet.resize(rack=TWELVE_ACROSS).tap("draw")
    tablet.wait(1500)
    assert (tablet.session.match.to_act, rack_of(tablet)) == ((1,), "k1 k5 b9")
    put(tablet, "k1a", 1, 0)
    assert rack_of(tablet) == "k5 k1 b9"
    tablet.drop("k5a", "felt", 0.5, 0.5)
    assert tablet.notice == "Wait for your turn."
    tablet.tap("hand-on")
    tablet.wait()
    assert "lift-curtain-2" in tablet.elements
    assert "k5" not in tablet.html


@pytest.mark.parametrize(("note", "order"), [("0:y9 k1 b1", "y9 k1 b1"), ("3:groups", "k1 b1 y9")])
def test_the_first_release_s_rack_order_is_kept(note, order):
    record = match_of("", "b1 y9 k1").record
    assert rack_of(FakeTablet.at_table(record, ALONE, notes={"rack-0": note})) == order


def test_no_tile_is_lost_or_doubled_and_each_lands_where_it_is_put():
    rng = Rng(14)
    for count in (1, 14, 23, 24, 50):
        rack = Rack.of([tuple(range(count))], RackShape(2, 12))
        for _ in range(100):
            if rng.chance(0.1):
                order = list(rack.slots)
                rack = rack.fitted(rng.choice([RackShape(2, 17), RackShape(3, 8)]))
                assert list(rack.slots) == order
            tiles = tuple(rng.shuffled(range(count))[: 1 + rng.below(4)])
            to = Slot(rng.below(len(rack.tiers)), rng.below(rack.columns - len(tiles) + 1))
            rack = rack.moved(tiles, to, laid=rng.shuffled(range(count))[:2])
            assert rack.tiers[to.tier][to.column :][: len(tiles)] == tiles
            assert sorted(t for tier in rack.tiers for t in tier if t is not None) == [
                *range(count)
            ]
            assert len(set(map(len, rack.tiers))) == 1


def groups_on_the_rack(tablet):
    ui = tablet.session.table.ui
    return [ui.draft.cards_of(group) for group in ui.rack.without(ui.draft.laid).groups()]


@pytest.mark.parametrize(("kept", "laid"), [("r5a", "r5b"), ("r5b", "r5a")])
@pytest.mark.parametrize("columns", [(0.3, 0.9), (0.9, 0.3)])
def test_the_twin_that_was_laid_is_the_one_that_stays_away_after_a_reload(kept, laid, columns):
    tablet = sit("r2 r3 r4", "r5 r5 r6 r7 k13").resize(rack=(900, 170))
    for step, key in enumerate((kept, "r6a", "r7a")):
        tablet.drop(key, "rack", columns[0] - 0.15 + step / 14, 0.9)
    tablet.drop(laid, "rack", columns[1], 0.9)
    tablet.drop(laid, "row-0", 0.99, 0.5)
    groups = groups_on_the_rack(tablet)
    assert ("r5", "r6", "r7") in groups
    assert groups_on_the_rack(tablet.reloaded().resize(rack=(900, 170))) == groups


def test_a_turn_on_a_turned_phone_keeps_every_gap():
    upright, sideways = (366, 188), (600, 128)
    tablet = sit("", "k1 k2 k3 r1 r2 r3 b1 b2 b3 y1 y2 y3 k7 k8 k9 r7 r8 r9 b7 b8 b9")
    groups = groups_on_the_rack(tablet.resize(rack=(1400, 128)))
    tablet.tap("sort-runs")
    assert len(groups) == 7
    for shape in (upright, sideways, upright):
        tablet.resize(rack=shape).tap("draw")
        tablet.wait(10_000)
        assert set(groups) <= set(groups_on_the_rack(tablet))
