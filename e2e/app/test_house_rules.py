"""A family's own rules and changing seats, through the real controls."""

import pytest
from playwright.sync_api import expect

from e2e.kit.player import Player, seats
from e2e.scenes.junior_rummy import position


@pytest.mark.parametrize("keyboard", [False, True])
def test_rules_are_saved_under_a_name_and_listed_in_the_pause(warm_page, server, keyboard):
    player = Player(warm_page, server.url, keyboard=keyboard)
    page = player.page
    player.open()
    player.tap(
        "game-rummikub",
        "join-some_rabbit",
        "welcome",
        "rule-set-children",
        "fold",
        "option-rounds_1",
    )
    player.tap("name-rules")
    page.locator("#name").press_sequentially("Oma <3")
    player.tap("keep-rules", "rule-set-standard")
    player.reload()
    player.tap("game-rummikub")
    player.tap(page.locator(".rule-set", has_text="Oma <3").get_attribute("id"), "start", "pause")
    expect(page.locator("#in-force li")).to_have_count(4)
    expect(page.locator("#in-force")).to_contain_text("Rounds: 2")


def test_one_player_leaves_and_the_other_finishes_then_plays_the_same_deal(player):
    record = position(hands=["p1 p2 b5", "y1 y2 g5"], stock="p3 y3", options={"stars_to_win": 1})
    player.open_game(record, seats("Ann", "Ben"))
    player.tap("pause", "change-players", "take-over-0", "yes")
    player.play()
    expect(player.page.locator("#ending")).to_contain_text("a computer player took over")
    player.tap("pause", "same-deal", "pause", "change-players", "give-back-0")
    expect(player.page.locator(".curtain")).to_be_visible()
    expect(player.page.locator(".hand-card")).to_have_count(0)
    assert player.saved().marks == ("same-deal", "stand-in")
