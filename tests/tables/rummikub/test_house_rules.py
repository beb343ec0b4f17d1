"""What the table shows and says under house rules."""

import json

import pytest

from e2e.kit.player import seats
from lapboard import Record
from lapboard_ui.tables import rule_pages
from tests.games.rummikub.positions import match_of
from tests.tables.rummikub.test_table import TWO_PEOPLE, lifted, rack_of, sit, table_of
from tests.ui.fake_device import SAVE_ID, FakeTablet


def rules_text(**options):
    return " ".join(page.text for page in rule_pages("rummikub", options))


def test_one_seat_plays_against_the_clock_and_the_other_does_not():
    options = {"timer": [30, 0], "penalty": 3}
    tablet = sit("k1 k2 k3", "k4 y1", TWO_PEOPLE, options=options, pool="r7 r8 b2 k9")
    assert tablet.elements["clock"]["aria-label"] == "30 seconds"
    tablet.wait(40_000)
    assert "Ann draws 3 tiles." in tablet.text
    lifted(tablet).wait(600_000)
    assert "clock" not in tablet.elements
    assert tablet.session.match.record.moves == ("0 timeout",)
    tablet.tap("draw")
    tablet.wait()
    assert sorted(rack_of(lifted(tablet)).split()) == ["b2", "k4", "r7", "r8", "y1"]
    marked = {key for key, each in tablet.elements.items() if "fresh" in each.get("class", "")}
    assert marked == {"tile-r7a", "tile-r8a", "tile-b2a"}


def test_a_save_with_one_timer_for_all_times_every_seat():
    tablet = FakeTablet.at_table(match_of("", "k4", options={"timer": 30}).record, TWO_PEOPLE)
    assert json.loads(tablet.device.storage[f"lapboard:save:{SAVE_ID}"])["options"] == {"timer": 30}
    for _seat in TWO_PEOPLE:
        lifted(tablet).wait(40_000)
        tablet.tap("hand-on")
    assert tablet.session.match.record.moves == ("0 timeout", "1 timeout")


def test_a_table_tile_frees_a_joker_only_under_the_table_rule():
    def moves_joker(joker_rule):
        tablet = sit("k1 k2 k3 J=k4, k4 b4 r4", "r8 r9 y1", options={"joker_rule": joker_rule})
        tablet.tap("tile-r8a", "tile-r9a", "new-row", "tile-Ja", "tile-r9a", "done")
        return tablet

    assert "from your rack" in moves_joker("rack").notice
    assert moves_joker("table").session.match.played == 1


def test_the_table_can_be_used_in_an_opening_that_the_rack_alone_pays_for():
    options = {"opening_table": True, "opening": 25}
    tablet = sit("k1 k2 k3", "k4 r8 r9 r10 y1", opened=False, options=options)
    tablet.tap("tile-k4a", "tile-k1a", "done")
    assert table_of(tablet) == "k1 k2 k3 k4"
    assert "by themselves, worth 25 or more" in tablet.notice
    tablet.tap("tile-r8a", "tile-r9a", "tile-r10a", "new-row")
    assert tablet.elements["opening"]["aria-label"] == "Opening: 27 of 25"
    tablet.tap("done")
    assert tablet.session.match.view().opened[0]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"joker_rule": "table"}, "from anywhere on the table"),
        ({"joker_rule": "free"}, "at any time"),
        ({"opening": 0}, "Any numbers will do"),
        ({"opening": 25}, "25 or more"),
        ({"opening": 40}, "40 or more"),
        ({"opening": 50}, "50 or more"),
        ({"opening_table": True}, "In that same turn"),
        ({"timer": [0, 60]}, "you draw 1 tile."),
        ({"timer": 60, "penalty": 3}, "you draw 3 tiles."),
        ({"joker_points": 50}, "50 for a joker"),
        ({"rounds": 2}, "the highest total wins"),
        ({"rounds": 2, "winner": "rounds"}, "the most rounds"),
    ],
)
def test_the_rules_pages_tell_the_rules_in_force(options, words):
    assert words in rules_text(**options)
    assert words not in rules_text()


@pytest.mark.slow
def test_six_seats_play_a_match_for_the_most_rounds():
    options = {"jokers": 4, "joker_rule": "table", "opening_table": True}
    options |= {"opening": 0, "rounds": 2, "winner": "rounds"}
    who = seats("Ann", "Ben", "medium", "medium", "easy", "strong")
    tablet = FakeTablet.at_table(Record("rummikub", 6, options, seed=1), who)
    tablet.play()
    view = tablet.session.match.view()
    assert sum(view.rounds_won) == 2
    assert all(view.rounds_won[seat] == max(view.rounds_won) for seat in view.winners)
    assert "Rounds won" in tablet.text


def test_an_option_is_offered_once_it_has_something_to_act_on():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-rummikub", "fold")
    assert "when time is up" not in tablet.text and "Who wins a match" not in tablet.text
    tablet.tap("option-rounds_1")
    assert "Who wins a match" in tablet.text and "Tiles to draw" not in tablet.text
    tablet.tap("rule-set-box")
    assert "Tiles to draw" in tablet.text
