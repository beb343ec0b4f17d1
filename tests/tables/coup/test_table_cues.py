"""What the Coup table tells a player before and after a tap."""

import re

import pytest

from e2e.kit.player import seats
from lapboard_ui.kit.screen import Drop
from lapboard_ui.tables.coup.hand import card_to_tap
from tests.games.coup.positions import position
from tests.tables.coup.test_table import ALONE, PEOPLE, moves_of, table
from tests.ui.fake_device import SAVE_ID, FakeTablet


def looks(tablet, element_id):
    return tablet.elements[element_id]["class"].split()


def bar(tablet):
    return re.search(r'class="prompt-text"[^>]*>([^<]*)', tablet.html)[1]


def test_a_picked_card_that_will_be_lost_looks_like_a_loss():
    tablet = table(moves="0 steal 1, 1 challenge")
    tablet.tap("lift-curtain-0", "card-0")
    assert "losing" in looks(tablet, "card-0")
    assert "danger" in looks(tablet, "confirm")
    assert "Give it up" in tablet.text
    assert "badge yes" not in tablet.html
    tablet.tap("card-1")
    assert "losing" not in tablet.html
    assert "go" in looks(tablet, "confirm")
    assert "Show it" in tablet.text


@pytest.mark.parametrize(
    ("hand", "coins", "moves", "cost"),
    [
        ("duke duke", 2, "1 assassinate 0", ["a card"]),
        ("duke", 2, "1 assassinate 0, * allow", ["your last card"]),
        ("duke duke", 5, "1 steal 0", ["2 coins"]),
        ("duke duke", 1, "1 steal 0", ["1 coin"]),
        ("duke duke", 2, "1 steal 2", []),
        ("duke duke", 2, "1 aid", []),
        ("duke duke", 2, "1 tax", []),
    ],
)
def test_letting_it_pass_names_its_cost(hand, coins, moves, cost):
    tablet = table(ALONE, [hand, "captain", "contessa"], moves, coins=[coins, 3, 2], first=1)
    assert re.findall(r"Let it pass\s+You lose ([^.]*)", tablet.text) == cost
    assert ("costly" in looks(tablet, "pass")) == bool(cost)


def test_the_block_step_warns_of_a_bluff_and_not_of_a_challenge():
    tablet = table(moves="0 assassinate 1", coins=[3, 2, 2])
    assert "losing a challenge" in tablet.text
    tablet.wait()
    tablet.tap("pass")
    assert "losing a challenge" not in tablet.text
    assert "if you bluff" in tablet.text


def test_during_a_look_the_bar_only_asks_the_others_to_look_away():
    tablet = table()
    tablet.hold("seat-0")
    assert bar(tablet) == "Ann is looking. Everybody else, look away!"
    tablet.wait(2500)
    assert bar(tablet) == "Ann is looking. Everybody else, look away!"
    advice = re.search(r'class="aside"[^>]*>([^<]*)', tablet.html)[1]
    assert "challenge" in advice or "bluff" in advice
    tablet.release()
    assert "look away" not in tablet.text


def test_the_bulb_says_how_to_get_a_hint():
    tablet = table()
    tablet.tap("hint")
    assert tablet.notice == "For a hint, press your cards and keep holding."


def test_the_opening_prompt_moves_on_once_everyone_has_looked():
    tablet = table()
    for seat in range(3):
        assert bar(tablet).startswith("Press and hold")
        tablet.hold(f"seat-{seat}")
        tablet.release()
    assert bar(tablet).startswith("Ann, pick an action")


def test_people_are_told_to_look_before_they_answer_a_computer_that_starts():
    tablet = table(("easy", "Ben", "Cleo"), moves="0 tax")
    for seat in (1, 2):
        assert bar(tablet).startswith("Press and hold")
        tablet.hold(f"seat-{seat}")
        tablet.release()
    assert bar(tablet) == "Does anyone challenge?"


def test_the_hand_never_points_at_a_card_that_should_go():
    offered = ["assassin", "captain", "duke", "contessa"]
    assert card_to_tap(offered, [0, 1], ["duke", "contessa"]) == "card-2"
    assert card_to_tap(offered, [1, 2], ["duke", "contessa"]) == "card-3"
    assert card_to_tap(offered, [2, 3], ["duke", "contessa"]) == "confirm"


def test_the_rest_can_be_skipped_once_every_person_is_out():
    assert "rush" not in table(ALONE, first=1).elements
    hands = ["", "duke ambassador", "contessa captain"]
    tablet = table(ALONE, hands, lost=["duke assassin", "", ""], first=1)
    tablet.tap("rush")
    tablet.wait(1000)
    assert "ending" in tablet.elements


def test_a_replaced_card_is_marked_until_its_owner_has_looked():
    tablet = table(moves="0 steal 1, 1 challenge")
    assert "New card" not in tablet.text
    tablet.tap("lift-curtain-0", "card-1", "confirm")
    tablet.wait()
    tablet.tap("lift-curtain-1", "card-0", "confirm")
    tablet = FakeTablet(tablet.device.storage, SAVE_ID)
    assert tablet.text.count("New card") == 1
    assert "New card" in tablet.elements["seat-0"]["aria-label"]
    tablet.hold("seat-0")
    tablet.release()
    assert "New card" not in FakeTablet(tablet.device.storage, SAVE_ID).html


def test_an_exchange_marks_the_drawn_cards():
    tablet = table(ALONE, moves="0 exchange, * allow")
    buttons = re.findall(r'<button class="in-hand.*?</button>', tablet.html)
    assert ["New card" in each for each in buttons] == [False, False, True, True]


@pytest.mark.parametrize(
    ("moves", "glowing"),
    [("", [0]), ("0 tax", [1, 2]), ("0 steal 2, * allow", [2]), ("0 tax, 1 challenge", [0])],
)
def test_the_glow_is_on_whoever_must_answer(moves, glowing):
    tablet = table(moves=moves)
    assert [seat for seat in range(3) if "on-turn" in looks(tablet, f"seat-{seat}")] == glowing


def test_a_sole_target_needs_no_tap():
    tablet = table(coins=[2, 0, 1])
    tablet.tap("action-steal")
    assert moves_of(tablet) == ["0 steal 2"]


@pytest.mark.parametrize("target", ["", "1"])
def test_a_drag_that_misses_the_sole_target_plays_nothing(target):
    tablet = table(coins=[2, 0, 1])
    tablet.app.page.screen.dropped(Drop("steal", target))
    assert moves_of(tablet) == []


def test_a_target_without_coins_says_why_not():
    record = position(["duke", "duke", "captain", "captain"], coins=[2, 0, 1, 1]).record
    tablet = FakeTablet.at_table(record, seats(*PEOPLE, "Dan"))
    tablet.tap("action-steal", "target-1")
    assert (tablet.notice, moves_of(tablet)) == ("This player has no coin to steal.", [])


def test_the_lesson_speaks_of_what_is_on_the_table():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-coup", "lesson")
    assert tablet.frame["pointer"] == "next-step"
    on_opening = {}
    while tablet.step():
        on_opening.setdefault(bar(tablet)[:7], tablet.html)
    assert "card duke lost" in on_opening["A lost "]
    assert "stamp no" in on_opening["Caught!"]
    assert "Ember claims the Assassin" in on_opening["The bad"]
    assert '"story"><span class="symbol assassin' in on_opening["The bad"]
    assert "card captain" in on_opening["Keep an"]
    assert {"0 block duke", "0 exchange", "0 aid"} <= set(moves_of(tablet))
