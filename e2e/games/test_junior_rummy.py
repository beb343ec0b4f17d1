"""Junior Rummy through the real controls."""

import re

from playwright.sync_api import expect

from e2e.kit.harness import wait_until_cached
from e2e.kit.player import Player, seats
from e2e.scenes.junior_rummy import position

HANDS = ["p1 p2 p3 g4 b5", "y1 y2 y5"]


def test_a_family_goes_offline_and_plays_a_whole_game_with_a_reload(open_page, own_server):
    player = Player(open_page(), own_server.url)
    player.open()
    wait_until_cached(player.page)
    expect(player.page.locator("#offline-mark")).to_have_text("Ready to play offline")
    own_server.stop()
    player.reload()
    player.tap(
        "game-junior-rummy",
        "join-full_fox",
        "welcome",
        "seat-1",
        "new-person",
        "reading-some",
        "name",
    )
    player.page.keyboard.type("Ben")
    player.tap("close-done", "start", "first-1")
    player.play_moves(12)
    before = player.saved().record
    player.reload()
    expect(player.page.locator(".hand-card")).to_have_count(0)
    assert player.saved().record == before
    player.play()
    assert [seat.name for seat in player.saved().seats] == ["", "Ben"]
    assert max(player.match().summary()["stars"]) == 3
    finished = player.saved().id
    player.tap("rematch", "roll")
    assert player.saved().id != finished


def test_a_whole_game_against_computer_players_with_every_option(player):
    player.open_for_a_child()
    player.tap("game-junior-rummy", "add-seat", "computer-strong", "fold")
    player.tap("option-knocking", "option-minus_points", "option-wrap", "start")
    player.play()
    assert player.saved().record.options == {"knocking": True, "minus_points": True, "wrap": True}
    assert player.match().winners
    expect(player.page.locator("#ending .score-sheet")).to_contain_text("Total")


def test_no_hidden_card_is_in_the_page_behind_the_curtain(player):
    player.open_game(position(hands=HANDS, stock="b6", discard="g6"), seats("Ann", "Ben"))
    player.tap("lift-curtain-0", "stock", "hint", "card-b6-0")
    assert "pink 1" in player.page.content()
    player.tap("discard")
    player.spot("lift-curtain-1")
    page = player.page.content()
    for hidden in (
        "pink",
        "yellow",
        "green 4",
        "blue 5",
        "card-p",
        "card-y",
        "colour-p",
        "colour-y",
    ):
        assert not re.search(rf"\b{hidden}", page[page.index('id="page"') :].split("<symbol")[0])
    assert "pink" not in player.text("announcer") + player.text("whisperer")


def test_a_turn_by_dragging(player):
    record = position(hands=HANDS, stock="b6", discard="g6", table=["g1 g2 g3"])
    player.open_game(record, seats("Ann", "Ben"), open_hands=True)
    player.drag("stock", "card-p1-0")
    player.tap("card-p1-0", "card-p2-0")
    player.drag("card-p3-0", "lay")
    player.drag("card-g4-0", "meld-0")
    player.drag("card-b5-0", "discard")
    moves = ("0 draw stock", "0 meld p1 p2 p3", "0 add 0 g4", "0 discard b5")
    assert player.saved().record.moves == moves


def test_taps_do_not_lift_the_curtain_but_a_hold_does(unhurried):
    unhurried.open_game(position(hands=HANDS), seats("Ann", "Ben"))
    spot = unhurried.spot("lift-curtain-0")
    for _ in range(3):
        unhurried.page.touchscreen.tap(*spot)
    unhurried.page.wait_for_timeout(600)
    expect(unhurried.page.locator(".hand-card")).to_have_count(0)
    unhurried.tap("lift-curtain-0")
    expect(unhurried.page.locator(".hand-card")).to_have_count(5)


def test_a_double_tap_a_long_press_and_a_second_finger_do_no_harm(unhurried):
    unhurried.open_game(position("0 draw stock", hands=HANDS), seats("Ann", "easy"))
    page = unhurried.page
    picked = page.locator(".hand-card[aria-pressed=true]")
    page.mouse.dblclick(*unhurried.spot("card-p1-0"))
    expect(picked).to_have_count(1)
    first = unhurried.spot("card-b5-0")
    unhurried.finger("touchStart", first)
    unhurried.finger("touchStart", first, unhurried.spot("discard"))
    page.wait_for_timeout(900)
    unhurried.finger("touchEnd")
    expect(picked).to_have_count(2)
    assert unhurried.saved().record.moves == ("0 draw stock",)
    assert page.evaluate("() => [visualViewport.scale, String(getSelection())]") == [1, ""]


def test_cards_fly_unless_motion_is_reduced(unhurried):
    page = unhurried.page
    page.add_init_script("""window.flown = [];
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...given) {
        flown.push(this.firstElementChild?.id);
        return animate.apply(this, given);
      };""")
    unhurried.open_game(position(hands=HANDS, stock="b6"), seats("Ann", "easy"))
    unhurried.tap("stock")
    assert "card-b6-0" in page.evaluate("() => flown.splice(0)")
    page.emulate_media(reduced_motion="reduce")
    unhurried.tap("sort")
    assert page.evaluate("() => flown") == []


def test_a_hand_is_ordered_by_finger_and_by_keys_and_stays_so(player):
    player.open_game(position(hands=HANDS, stock="b6"), seats("Ann", "easy"))
    player.drag("card-p2-0", "card-b5-0")
    player.tab_to("card-p3-0")
    player.page.keyboard.press("Shift+ArrowLeft")
    expect(player.page.locator("#card-p3-0")).to_be_focused()
    player.tap("stock")
    player.reload()
    cards = player.page.locator(".hand-card").evaluate_all("all => all.map((card) => card.id)")
    assert [card.split("-")[1] for card in cards] == ["p3", "p1", "b5", "p2", "g4", "b6"]
