"""Named sets of rules on the set-up screen."""

import pytest

from lapboard.games import find_game
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.tables import find_box
from tests.children.child import household
from tests.games.features import WITH_RULE_SETS
from tests.ui.fake_device import FakeTablet


def chosen(tablet):
    cards = tablet.elements.values()
    return [
        card["data-arg"]
        for card in cards
        if card.get("data-act") == "rule-set" and card["aria-pressed"] == "true"
    ]


def own_sets(tablet):
    return [key for key in tablet.elements if key.startswith("rule-set-own")]


def save_as(tablet, name):
    tablet.tap("name-rules")
    tablet.type("name", name)
    tablet.tap("keep-rules")


def with_own_rules():
    tablet = household("some", "some")
    tablet.tap("game-junior-rummy", "fold", "option-wrap", "option-head_start_1_1")
    save_as(tablet, "Sundays")
    return tablet


@pytest.mark.parametrize("game_id", WITH_RULE_SETS)
def test_each_set_is_chosen_with_one_tap_and_is_played(game_id):
    rule_sets = find_box(game_id).rule_sets
    for key, rules in rule_sets.items():
        tablet = household("some", "some", game=game_id)
        tablet.tap(f"game-{game_id}")
        assert chosen(tablet) == ["standard"]
        tablet.tap(f"rule-set-{key}")
        assert chosen(tablet) == [key]
        tablet.tap("start")
        if "first-0" in tablet.elements:
            tablet.tap("first-0")
        assert tablet.mode.save.record.options == rules.options


def test_a_single_option_leaves_the_set_and_standard_brings_it_back():
    tablet = household("some")
    tablet.tap("game-junior-rummy", "fold")
    assert "name-rules" not in tablet.elements
    tablet.tap("option-wrap")
    assert chosen(tablet) == []
    tablet.tap("rule-set-standard", "start")
    assert tablet.mode.save.record.options == {}


def test_a_familys_set_lasts_and_a_head_start_follows_its_child():
    tablet = with_own_rules().reloaded()
    tablet.tap("game-junior-rummy", "rule-set-standard", "seat-0", "person-person-1")
    assert "Sundays" in tablet.text
    tablet.tap(*own_sets(tablet), "start", "first-0")
    assert tablet.mode.save.record.options == {"wrap": True, "head_start": ("star", "none")}


def test_the_same_name_replaces_a_set_and_no_name_is_explained():
    tablet = with_own_rules()
    tablet.tap("option-knocking")
    save_as(tablet, "  ")
    assert tablet.notice == "Type a name for these rules."
    tablet.type("name", " sundays ")
    assert "This replaces" in tablet.text
    tablet.tap("keep-rules")
    assert len(own_sets(tablet)) == len(chosen(tablet)) == 1


def test_a_name_stays_text():
    tablet = household("some")
    tablet.tap("game-junior-rummy", "fold", "option-wrap")
    save_as(tablet, "<b>{x}</b> & co")
    assert "<b>{x}</b> & co" in tablet.text


def test_removing_a_set_takes_a_grown_up():
    tablet = with_own_rules()
    [remove] = [key for key in tablet.elements if key.startswith("remove-rules")]
    tablet.tap(remove, "close-keep")
    assert own_sets(tablet)
    tablet.tap(remove)
    tablet.type("answer", "1980")
    tablet.tap("pass-gate")
    assert not own_sets(tablet)


def test_sets_travel_with_a_backup_once_and_so_do_their_edits_and_removals():
    here, there, game = with_own_rules(), FakeTablet(), find_game("junior-rummy")
    first = here.backup()
    assert "1 set of rules" in there.import_file(first)
    assert "nothing new" in there.reloaded().import_file(first)
    here.device.now -= 10**9
    here.home.rule_sets.keep(game, "sundays", Lineup([], {"stars_to_win": 1}))
    assert "1 set of rules" in there.reloaded().import_file(here.backup())
    there.reloaded().import_file(first)
    [rules] = there.home.rule_sets.playable(game)
    assert rules.options == {"stars_to_win": 1}
    here.home.rule_sets.remove(rules.id)
    for file in (here.backup(), first):
        there.reloaded().import_file(file)
        assert list(there.home.rule_sets.playable(game)) == []


@pytest.mark.parametrize("stored", [{"options": {"teleport": True}}, {"name": 7}, {"game": "coup"}])
def test_a_set_that_cannot_be_played_is_left_alone(stored):
    tablet = household("some")
    rules = {"id": "odd", "game": "junior-rummy", "name": "Odd", "options": {}, **stored}
    tablet.app.store.write("rule-set:odd", rules)
    tablet.tap("game-junior-rummy")
    assert not own_sets(tablet)
    assert tablet.app.store.read_object("rule-set:odd") == rules


@pytest.mark.parametrize(("leaving", "options"), [((), {"jokers": 4}), (("remove-seat-4",), {})])
def test_four_jokers_are_suggested_while_five_play(leaving, options):
    tablet = household("some", "some", game="rummikub")
    tablet.tap("game-rummikub", *["add-seat", "computer-easy"] * 3, *leaving)
    assert chosen(tablet) == ["standard"]
    tablet.tap("start")
    assert tablet.mode.save.record.options == options


def test_a_child_can_be_taken_off_the_clock_of_the_box():
    tablet = household("full", "some", game="rummikub")
    tablet.tap("game-rummikub", "rule-set-box", "fold", "exceptions", "option-timer_0_0")
    tablet.tap("start", "pause")
    assert tablet.mode.save.record.options["timer"] == (0, 60)
    assert "Time for a turn: Ben (60 seconds)" in tablet.text


def test_with_every_person_off_the_clock_no_timer_is_left():
    tablet = household("some", game="rummikub")
    tablet.tap("game-rummikub", "rule-set-box", "fold", "option-timer_0", "start")
    assert "timer" not in tablet.mode.save.record.options
