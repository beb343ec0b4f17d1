"""Cards stay in the order into which they are dragged, and melds where they were laid."""

import pytest

from e2e.kit.player import seats
from e2e.scenes.junior_rummy import position
from lapboard import Record
from lapboard.games.brandeln.rules.pieces import by_rank
from lapboard_ui.kit.pieces import Size
from lapboard_ui.tables.junior_rummy.melds.plots import plots
from tests.tables.junior_rummy.test_table import after_drawing
from tests.ui.fake_device import FakeTablet

ONE_ROW = (900, 200)


def held(tablet):
    return " ".join(name.split("-")[1] for name in tablet.places("card-"))


@pytest.mark.parametrize("help_level", ["some", "full"])
def test_a_dragged_order_outlasts_a_discard_a_draw_and_a_reload(help_level):
    tablet = after_drawing("p1 p5 b3", help_level).resize(hand=ONE_ROW)
    tablet.drop("y6-0", "hand", 0, 0.5)
    tablet.drop("p1-0", "hand", 1, 0.5)
    assert held(tablet) == "y6 p5 b3 p1"
    tablet.tap("card-p5-0", "discard")
    tablet.wait(20_000)
    tablet.tap("stock")
    assert held(tablet).startswith("y6 b3 p1 ")
    assert held(tablet.reloaded()) == held(tablet)


@pytest.mark.parametrize(("across", "order"), [(1, "b3 y6 p1 p2 p3"), (0, "p1 p2 p3 b3 y6")])
def test_cards_that_are_carried_together_land_together(across, order):
    tablet = after_drawing("p1 p2 p3 b3").resize(hand=ONE_ROW)
    tablet.drop("b3-0", "hand", 0.38, 0.5)
    assert held(tablet) == "p1 b3 p2 p3 y6"
    tablet.tap("card-p1-0", "card-p2-0", "card-p3-0")
    tablet.drop("p2-0", "hand", across, 0.5)
    assert held(tablet) == order


def test_the_twin_that_stays_keeps_its_place():
    tablet = after_drawing("p1 p1 b3").resize(hand=ONE_ROW)
    tablet.drop("p1-1", "hand", 1, 0.5)
    tablet.tap("card-p1-0", "discard")
    assert held(tablet) == "b3 y6 p1"


def test_keys_move_a_card_and_sorting_ends_the_order():
    tablet = after_drawing("p5 b3")
    tablet.drop("y6-0", "left")
    assert held(tablet) == "p5 y6 b3"
    tablet.tap("sort")
    assert held(tablet) == "b3 p5 y6"


def test_a_brandeln_hand_keeps_its_order_for_the_deal_and_no_longer():
    tablet = FakeTablet.at_table(Record("brandeln", seed=1), seats("Ann", *["easy"] * 3))
    tablet.resize(hand=ONE_ROW).wait()
    first, *others = held(tablet).split()
    tablet.drop(first, "hand", 1, 0.5)
    order = [*others, first]
    tablet = tablet.reloaded()
    tablet.wait()
    while "next" not in tablet.elements:
        assert held(tablet).split() == [
            card for card in order if card in tablet.session.scene.view.hand
        ]
        tablet.step()
    tablet.tap("next")
    tablet.wait(4000)
    assert held(tablet).split() == list(by_rank(tablet.session.scene.view.hand, None))


def test_a_meld_that_joins_the_table_or_grows_moves_no_other():
    record = position(
        "0 draw stock",
        hands=["p1 p2 p3 g4 b5", "g1 y3"],
        table=["g1 g2 g3", "p6 b6 y6"],
        opened=[True, True],
    )
    tablet = FakeTablet.at_table(record, seats("Ann", "easy"))
    before = tablet.places("laid-")
    tablet.tap("card-p1-0", "card-p2-0", "card-p3-0", "lay")
    assert before.items() < tablet.places("laid-").items()
    others = tablet.places("laid-1") | tablet.places("laid-2")
    tablet.tap("card-g4-0", "meld-0")
    assert others.items() < tablet.places("laid-").items()


@pytest.mark.parametrize("meld_area", [Size(850, 380), Size(366, 270), Size(480, 190)])
def test_a_table_that_has_to_grow_keeps_every_meld_on_the_same_side_of_every_other(meld_area):
    def sides(places):
        return [(a.x < b.x, a.y < b.y) for a in places for b in places]

    for count in range(1, 20):
        assert sides(plots(count, meld_area)[:count]) == sides(plots(count + 1, meld_area)[:count])
        assert len(set(plots(count, meld_area))) == len(plots(count, meld_area)) >= count
