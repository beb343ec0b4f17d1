"""Raw touches: lost, late, misplaced and resting ones. And Back."""

import pytest
from playwright.sync_api import expect

from e2e.games.test_coup import HIDDEN_FACES
from e2e.kit.harness import TABLET_QUIRKS, wait_for_a_frame
from e2e.kit.player import Player, seats
from e2e.scenes.coup import FAMILY, six_seats
from e2e.scenes.junior_rummy import position
from tests.games.brandeln.positions import declared
from tests.games.rummikub.positions import match_of

TWO_HANDS = position(hands=["p1 p2 b5", "g1 g2"], stock="y6 g6 y4", discard="b1")


@pytest.fixture
def player(tablet_player):
    return tablet_player


def box_of(player, selector):
    return player.page.locator(selector).bounding_box()


def moves(player):
    return player.saved().record.moves


def test_touches_without_a_size_can_drag_and_must_hold(warm_page, server):
    page = warm_page
    page.add_init_script(TABLET_QUIRKS + "tablet.reportNoSize();")
    player = Player(page, server.url, speed=1)
    player.open_game(TWO_HANDS, seats("Ann", "Ben"))
    page.touchscreen.tap(*player.spot("lift-curtain-0"))
    expect(page.locator(".curtain")).to_be_visible()
    player.tap("lift-curtain-0", "stock")
    player.drag("card-b5-0", "discard")
    assert moves(player)[-1] == "0 discard b5"


def test_a_screen_reader_s_tap_gets_round_every_hold(player):
    double_tap = """(button) => {
      for (const type of ["pointerdown", "pointerup", "click"]) {
        const tap = { bubbles: true, isPrimary: true, detail: 1, width: 1 / 3, height: 1 / 3 };
        button.dispatchEvent(new PointerEvent(type, tap));
      }
    }"""
    page = player.page
    player.open_game(TWO_HANDS, seats("Ann", "Ben"))
    player.spot("lift-curtain-0")
    page.get_by_role("button", name="Lift the curtain for Ann").evaluate(double_tap, timeout=5000)
    expect(page.locator("#card-b5-0")).to_be_visible()

    player.open_game(six_seats(), seats(*FAMILY))
    page.get_by_role("button", name="Show Ben's cards").evaluate(double_tap, timeout=5000)
    page.wait_for_selector(HIDDEN_FACES)
    expect(page.locator(HIDDEN_FACES)).to_have_count(0)


def test_only_the_picture_lifts_the_curtain(player):
    player.open_game(TWO_HANDS, seats("Ann", "Ben"))
    player.spot("lift-curtain-0")
    name = box_of(player, ".curtain-name")
    player.finger("touchStart", (name["x"] + name["width"] / 2, name["y"] + name["height"] / 2))
    player.page.wait_for_timeout(300)
    player.finger("touchEnd")
    assert player.page.locator(".curtain").count() == 1


def test_a_hold_that_began_on_one_curtain_does_not_lift_the_next(unhurried):
    page = unhurried.page
    unhurried.open_game(declared("3", "C").record, seats("Ann", "Ben", "Cleo", "Dan"))
    unhurried.spot("lift-curtain-0")
    # In one task, so that the hold can't end in between: a finger lands, and the trumps are undone.
    page.evaluate("""() => {
      const landing = { bubbles: true, isPrimary: true, width: 20, height: 20, pressure: 0.5 };
      const picture = document.getElementById("lift-curtain-0");
      picture.dispatchEvent(new PointerEvent("pointerdown", landing));
      for (const step of [1, 2]) document.getElementById("undo").click();
    }""")
    page.wait_for_timeout(900)
    assert page.locator("#lift-curtain-3").count() == 1


def test_a_drag_does_not_outlive_its_turn(player):
    record = match_of("k1 k2 k3", "k4 y1", options={"timer": 20}, pool="b7 b9").record
    player.open_game(record, seats("Ann", "Ben"))
    player.tap("lift-curtain-0")
    x, y = player.spot("tile-k4a")
    player.finger("touchStart", (x, y))
    player.finger("touchMove", (x + 60, y - 120))
    expect(player.page.locator(".drag-layer .tile")).to_have_count(1)
    player.spot("hand-on")
    assert player.page.locator(".drag-layer").count() == 0


def test_turning_the_tablet_calls_a_drag_off(player):
    player.open_game(TWO_HANDS, seats("Ann", "easy"))
    player.tap("stock")
    player.finger("touchStart", player.spot("card-b5-0"))
    player.finger("touchMove", player.spot("discard"))
    next(iter(player.at_every_size(["tablet-upright"])))
    expect(player.page.locator(".drag-layer")).to_have_count(0)
    player.finger("touchEnd")
    assert moves(player) == ("0 draw stock",)


def test_a_lost_lifting_stops_nothing(player):
    player.open_game(TWO_HANDS, seats("Ann", "easy"))
    player.page.evaluate("tablet.loseNextLifting()")
    player.tap("card-b5-0", "stock")
    assert moves(player) == ("0 draw stock",)


def test_a_resting_palm_neither_blocks_a_finger_nor_taps(player):
    player.open_game(TWO_HANDS, seats("Ann", "easy"))
    palm, finger = player.spot("discard"), player.spot("stock")
    player.finger("touchStart", palm)
    player.page.wait_for_timeout(800)
    player.finger("touchStart", palm, finger)
    player.finger("touchEnd")
    assert moves(player) == ("0 draw stock",)


def pinch(player, x, y):
    player.finger("touchStart", (x - 20, y), (x + 20, y))
    for spread in range(40, 200, 20):
        player.finger("touchMove", (x - spread, y), (x + spread, y))
    player.finger("touchEnd")
    wait_for_a_frame(player.page)


@pytest.mark.parametrize("taps", [(), ("settings",), ("game-coup",)], ids=str)
def test_two_fingers_zoom_no_screen(player, taps):
    player.open()
    player.tap(*taps)
    pinch(player, 590, 410)
    assert player.page.evaluate("() => visualViewport.scale") == 1
    safari_pinch = """() => document.elementFromPoint(590, 410).dispatchEvent(
      new Event("gesturestart", { bubbles: true, cancelable: true }))"""
    assert player.page.evaluate(safari_pinch) is False


@pytest.mark.parametrize(("across", "down"), [(0.04, 0.5), (0.96, 0.5), (0.5, 0.04), (0.5, 0.96)])
def test_the_whole_oval_takes_the_tap_that_plays_a_card(player, across, down):
    player.open_game(declared("3", "C").record, seats("Ann", "easy", "easy", "easy"))
    player.tap("card-CJ")
    oval = box_of(player, ".crest")
    player.tap_at(oval["x"] + oval["width"] * across, oval["y"] + oval["height"] * down)
    assert "0 play CJ" in moves(player)


@pytest.mark.parametrize("reloads", [False, True])
def test_back_closes_a_sheet_then_pauses_then_shows_the_shelf_then_leaves(player, reloads):
    page = player.page
    player.open_for_a_child()
    player.tap("game-coup", "start")
    if reloads:
        player.reload()
    player.tap("rules")
    for selector in (".play:not([inert] *)", "#play-on", "[data-game=coup]"):
        page.evaluate("history.back()")
        expect(page.locator(selector)).to_be_visible()
    page.wait_for_function("() => !history.state")
    page.go_back()
    assert page.url.endswith("notices.txt")
