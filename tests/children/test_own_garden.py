"""Stickers at the moment of the deed, and a garden that every round adds to."""

from itertools import permutations

import pytest

from e2e.scenes.junior_rummy import position
from lapboard import Record
from lapboard.files.garden import Garden, Planted
from lapboard_ui.kit.garden_things import THINGS
from lapboard_ui.storage.lineups import Lineup
from tests.children.child import follow_the_hand, household, play_for
from tests.family.household import BEN, MIA, RIVAL, at_home, finish_game, take_in, whole_game
from tests.ui.fake_device import FakeTablet


def playing(record, *seated, marks=()):
    tablet = at_home()
    tablet.app.go.resume(tablet.library.begin(record, Lineup(list(seated), {}), marks))
    tablet.app.receive("storage")
    tablet.wait(1000)
    return tablet


def planted(tablet):
    return tablet.family.gardens.of(MIA.person).things


@pytest.mark.parametrize(("marks", "stickers"), [((), {"rainbow"}), (("same-deal",), set())])
def test_a_rainbow_earns_its_sticker_at_once_and_it_outlasts_the_game(marks, stickers):
    record = position("0 draw stock", hands=["p1 p2 p3 y1 b5 g6", "g1 y3 b4"], stock="b2")
    tablet = playing(record, MIA, RIVAL, marks=marks)
    tablet.tap("lay")
    assert ("just-earned" in tablet.elements) == bool(stickers)
    tablet.home.deleted_games.delete(tablet.mode.save.id)
    assert set(FakeTablet(tablet.device.storage).family.find(MIA.person).stickers) == stickers


def test_no_sticker_tells_of_a_bluff_before_the_end():
    tablet = playing(Record("coup", 3, seed=1), MIA, BEN, RIVAL)
    while not tablet.session.match.winners:
        earned = {key for person in tablet.family.people() for key in person.stickers}
        assert earned <= {"detective"}
        match = tablet.session.match
        seat = match.to_act[-1]
        bluffs = [move for move in match.legal_moves(seat) if move.verb in ("tax", "allow")]
        tablet.mode.play((bluffs or match.legal_moves(seat))[0])


@pytest.mark.parametrize("winner", [0, 1])
def test_each_round_brings_one_thing_won_or_lost_and_a_reload_no_second(winner):
    hands = ["y1 b5 g6", "y1 b5 g6"]
    hands[winner] = "p1 p2 p3"
    moves = (f"{winner} draw stock", f"{winner} meld p1 p2 p3", f"{winner} discard b2")
    tablet = playing(position(*moves, hands=hands, stock="b2", first=winner), MIA, RIVAL)
    tapped = follow_the_hand(tablet, until="close-done")
    assert tapped[-4:] == ["gift-0", "choose-sunflower", "plot-24", "close-done"]
    tablet = tablet.reloaded().resize(melds=(900, 400))
    assert "gift-0" not in tablet.elements and list(planted(tablet)) == ["sunflower"]
    tablet.tap("next", "toy-sunflower")
    assert "thing-sunflower-awake" in tablet.html


def test_a_gift_that_is_not_chosen_waits_and_a_reader_gets_none():
    tablet = at_home()
    finish_game(tablet, whole_game("rummikub", 2, 0, 1), (MIA, BEN))
    assert "gift-1" not in tablet.elements
    tablet.tap("gift-0", "close")
    assert tablet.frame["pointer"] == "rematch"
    tablet.tap("shelf-ended", "garden", "choose-tower", "plot-3")
    tablet.drop("tower", "10")
    assert planted(tablet)["tower"].plot == 10


@pytest.mark.parametrize("rounds_a_day", [1, 4])
def test_every_day_of_a_month_brings_something_new(rounds_a_day):
    tablet = at_home()
    assert min(play_for(tablet, 30, rounds_a_day)) >= 1
    assert sum(it.size for it in planted(tablet).values()) == 30 * rounds_a_day
    assert len({it.plot for it in planted(tablet).values()}) == len(planted(tablet)) <= len(THINGS)


def test_beaten_rivals_visit_and_a_backup_carries_the_garden():
    tablet = at_home()
    finish_game(tablet, whole_game("junior-rummy", 2, 0, 0), (MIA, RIVAL))
    tablet.tap("gift-0", "choose-rabbit", "plot-5", "visitor-fair")
    assert "visitor-easy" not in tablet.elements
    other = take_in(household(), tablet.backup())
    assert other.family.gardens.of(MIA.person) == tablet.family.gardens.of(MIA.person)


def test_gardens_from_several_devices_join_the_same_in_any_order_and_lose_nothing():
    gardens = [
        Garden("a", {"one": 2}, (1,), {"duck": Planted(5, 3, 2)}),
        Garden("a", {"one": 1, "two": 1}, (2,), {"duck": Planted(6, 4), "owl": Planted(7, 4)}),
        Garden("a", {"three": 1}, (1,), {"well": Planted(1, 4)}),
    ]
    joined = [first.joined(second).joined(third) for first, second, third in permutations(gardens)]
    assert all(each == joined[0] for each in joined)
    assert joined[0].plots() == {4: "well", 5: "duck", 6: "owl"} and joined[0].gifts == 0
    assert Garden.from_json(joined[0].to_json()) == joined[0]
