"""Gestures that come late, or meet a position that they were not made for."""

import json

import pytest

from e2e.kit.player import seats
from e2e.scenes.junior_rummy import position
from lapboard import GAME_IDS, Record
from lapboard.arena import play_out
from lapboard.games import find_game
from lapboard.games.junior_rummy.players import planning
from tests.tables.rummikub.test_table import sit, table_of
from tests.ui.fake_device import FakeTablet

BEFORE_THE_DRAW = position(hands=["p1 p2 b5", "g1 g2"], stock="y6", discard="b1")


def test_a_tile_that_must_stay_is_not_picked_up_by_a_drag():
    tablet = sit("b12 r12 J=k12", "k11 y1", opened=False)
    tablet.tap("tile-k11a", "new-row")
    tablet.drop("Ja", "row-1")
    assert "First lay tiles of your own" in tablet.notice
    assert table_of(tablet) == "b12 r12 J, k11"


def test_a_drag_from_a_turn_that_ran_out_does_nothing_in_the_next():
    tablet = sit("k1 k2 k3", "k4 y1", options={"timer": 30}, pool="b7 b9 r1")
    began_at = tablet.frame["stamp"]
    tablet.app.receive("act", "lift", "k4a", began_at)
    tablet.wait(40_000)
    assert tablet.session.match.to_act == (0,)
    tablet.app.receive("drop", "", json.dumps(["k4a", "row-0"]), began_at)
    assert table_of(tablet) == "k1 k2 k3"


def test_a_tap_from_an_earlier_position_is_dropped_but_pause_is_not():
    tablet = FakeTablet.at_table(BEFORE_THE_DRAW, seats("Ann", "easy"))
    began_at = tablet.frame["stamp"]
    tablet.tap("stock", "card-b5-0")
    tablet.app.receive("act", "discard", "", began_at)
    assert tablet.session.match.played == 1
    tablet.app.receive("act", "pause", "", began_at)
    assert "play-on" in tablet.elements


def test_an_act_that_the_screen_does_not_offer_is_dropped():
    tablet = FakeTablet.at_table(BEFORE_THE_DRAW, seats("Ann", "easy"))
    tablet.wait()
    before = tablet.html
    for act, arg in (("choose", "3"), ("card", "g1-0"), ("rematch", ""), ("lift", "g1-0")):
        tablet.app.receive("act", act, arg)
    assert tablet.html == before


@pytest.mark.parametrize(
    "meanwhile", [lambda tablet: tablet.wait(10_000), lambda tablet: tablet.tap("sort-runs")]
)
def test_the_warning_before_a_draw_does_not_stay_armed(meanwhile):
    tablet = sit("k1 k2 k3", "k4 y1")
    tablet.tap("tile-k4a", "tile-k1a", "draw")
    meanwhile(tablet)
    tablet.tap("draw")
    assert tablet.session.match.played == 0
    tablet.tap("draw")
    assert tablet.session.match.played == 1


def test_before_the_draw_a_drag_to_the_pile_takes_no_card_but_a_tap_on_it_does():
    tablet = FakeTablet.at_table(BEFORE_THE_DRAW, seats("Ann", "easy"))
    tablet.drop("b5-0", "discard")
    assert (tablet.notice, tablet.session.match.played) == ("Take a card first.", 0)
    tablet.tap("discard")
    assert tablet.session.match.record.moves == ("0 draw discard",)


def test_a_picked_card_is_let_go_when_the_next_round_is_dealt():
    setup = {"hands": ["p1 b5", "g4"], "table": ["g1 g2 g3"], "opened": [True, True]}
    record = position(**setup, stock="y6", first=1)
    tablet = FakeTablet.at_table(record, seats("Ann", "medium"))
    tablet.tap("card-b5-0")
    tablet.wait(10_000)
    tablet.tap("next")
    tablet.wait()
    tablet.tap("discard")
    assert tablet.session.match.last_move.verb == "draw"


def screen_of(tablet):
    return type(
        tablet.app.page.sheets[-1] if tablet.app.page.sheets else tablet.app.page.screen
    ).__name__


@pytest.mark.parametrize(
    ("taps", "way_home"),
    [
        (("game-coup", "start", "rules"), ["GameScreen", "Pause"]),
        (("game-coup", "start", "pause", "settings", "about"), ["SettingsSheet", "Pause"]),
        (
            ("game-junior-rummy", "seat-1", "new-person", "reading-some", "close-done", "start"),
            ["Setup"],
        ),
        (("game-brandeln", "lesson"), ["LessonPause", "Setup"]),
        (("game-rummikub", "seat-0"), ["Setup"]),
        (("family", "new-person"), ["FamilySheet"]),
    ],
)
def test_back_closes_the_top_sheet_then_pauses_then_returns_to_the_shelf(taps, way_home):
    tablet = FakeTablet.of_a_child()
    tablet.tap(*taps)
    for screen in (*way_home, "Shelf"):
        assert not tablet.frame["atHome"]
        tablet.back()
        assert screen_of(tablet) == screen
    assert tablet.frame["atHome"]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_end_screen_can_be_paused_and_back_leaves_it(game_id):
    players = find_game(game_id).seat_counts()[0]
    record = play_out(Record(game_id, players), ["medium"] * players).record
    tablet = FakeTablet.at_table(record, seats("Ann", *["easy"] * (players - 1)))
    tablet.tap("pause", "play-on")
    tablet.back()
    assert screen_of(tablet) == "Shelf"


def test_someone_without_help_has_no_bulb():
    ann, ben = seats("Ann", "Ben")
    tablet = FakeTablet.at_table(BEFORE_THE_DRAW, (ann._replace(help="none"), ben))
    tablet.wait()
    tablet.tap("lift-curtain-0", "stock")
    assert "hint" not in tablet.elements
    tablet.tap("card-b5-0", "discard")
    tablet.wait()
    assert "hint" in tablet.elements


@pytest.mark.parametrize(
    ("control", "answer"),
    [
        ("hint", "Lift the curtain first."),
        ("undo", "There is nothing to take back."),
        ("curtain-0", "Press and hold the picture"),
    ],
)
def test_a_control_that_can_do_nothing_says_why(control, answer):
    tablet = FakeTablet.at_table(BEFORE_THE_DRAW, seats("Ann", "Ben"))
    tablet.wait()
    tablet.tap(control)
    assert tablet.notice == answer


def test_full_help_works_out_a_hard_hand_in_slices(monkeypatch):
    hand = "y6 y5 b2 b3 g5 J g3 g3 J b5 g2 p1 b6"
    ann, robot = seats("Ann", "easy")
    record = position(hands=[hand, "y3"], stock="p5", discard="y4")
    tablet = FakeTablet.at_table(record, (ann._replace(help="full"), robot))
    tablet.wait(1000)
    steps, positions = planning.steps, []

    def slow_steps(*arguments):
        tablet.device.now += 1
        positions.append(arguments)
        return steps(*arguments)

    monkeypatch.setattr(planning, "steps", slow_steps)
    tablet.tap("stock")
    assert len(positions) <= 30
    tablet.wait(2000)
    assert len(positions) > 100
    assert "in-meld" in tablet.html
