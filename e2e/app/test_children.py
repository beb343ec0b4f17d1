"""A child who reads nothing, and a parent who walks away."""

import json
from itertools import cycle

import pytest
from playwright.sync_api import expect

from e2e.kit.harness import PATIENCE_MS, wait_until_ready
from e2e.kit.player import GUARDS, Player
from lapboard import GAME_IDS
from lapboard.files.history import Volume

WASM = "pyodide/pyodide.asm.wasm"
LOCKED = {"child_lock": True, "hidden-coup": True, "hidden-brandeln": True}

# All that the child knows is where the fingertip is, and whether it presses and holds.
_FINGERTIP = """async () => {
  const hand = document.getElementById("pointing-hand");
  if (hand.hidden) return null;
  const box = hand.getBoundingClientRect();
  const x = box.left + box.width * 0.42;
  const y = hand.classList.contains("from-above") ? box.bottom : box.top;
  const touched = document.elementFromPoint(x, y)?.closest("[data-act]");
  const meant = document.getElementById(hand.dataset.target).closest("[data-act]");
  const guards = await GUARDS;
  if (touched && (!guards.isArmed(touched) || guards.wouldBeSecondTap(x, y))) return null;
  const holds = hand.classList.contains("holds");
  return { x, y, holds, touched: touched?.id ?? "nothing", meant: meant.id };
}""".replace("GUARDS", GUARDS)


def fingertip(page):
    for _ in range(PATIENCE_MS // 20):
        if tip := page.evaluate(_FINGERTIP):
            return tip
        page.wait_for_timeout(15)
    raise AssertionError("no hand shows the way")


def touch_what_the_hand_shows(player, until):
    """Returns what was touched. The hand may be on its way, but must not stay beside its goal."""
    touched, misses = [], 0
    while until not in touched:
        assert len(touched) < 1500, f"the hand goes in circles: {touched[-12:]}"
        tip = fingertip(player.page)
        if tip["touched"] != tip["meant"]:
            misses += 1
            assert misses < 50, f"the hand means #{tip['meant']}, but shows #{tip['touched']}"
            player.page.wait_for_timeout(15)
            continue
        misses = 0
        touched.append(tip["touched"])
        if tip["holds"]:
            player.finger("touchStart", (tip["x"], tip["y"]))
            player.page.wait_for_timeout(200)
            player.finger("touchEnd")
        else:
            player.tap_at(tip["x"], tip["y"])
    return touched


@pytest.mark.parametrize(
    ("first_box", "size"),
    list(zip(GAME_IDS, cycle(("tablet", "tablet-upright", "phone", "phone-sideways")))),
)
def test_the_hand_alone_leads_from_a_fresh_install_to_a_garden_and_a_rematch(
    warm_page, server, first_box, size
):
    player = Player(warm_page, server.url, speed=40)
    next(iter(player.at_every_size([size])))
    player.open()
    player.tap(f"game-{first_box}")
    touched = touch_what_the_hand_shows(player, until="rematch")
    assert {"welcome", "lesson", "end-lesson-done", "start", "stock", "gift-0"} <= set(touched)
    stored = player.page.evaluate("() => ({ ...localStorage })")
    [child] = [json.loads(text) for key, text in stored.items() if ":member:" in key]
    assert child["help"] == "full"
    [month] = [json.loads(text) for key, text in stored.items() if ":history:" in key]
    assert [entry.game for entry in Volume.from_json(month).entries] == ["junior-rummy"]
    [garden] = [json.loads(text) for key, text in stored.items() if ":garden:" in key]
    assert garden["things"]["sunflower"]["plot"] == 24
    assert not player.saved().finished


def test_two_children_play_locked_within_ten_taps_at_first_and_three_later(player):
    page = player.page
    page.add_init_script("window.taps = 0; addEventListener('pointerup', () => taps++, true)")
    first_launch = ["game-junior-rummy", "join-full_fox", "join-some_rabbit", "welcome"]
    first_launch += ["lock-and-start", *(f"digit-{digit}" for digit in "4711"), "roll"]
    player.open()
    for taps, most in ((first_launch, 10), (["game-junior-rummy", "start", "roll"], 3)):
        player.tap(*taps)
        expect(page.locator(".curtain")).to_have_count(1)
        assert page.evaluate("taps") <= most
        assert [seat.level for seat in player.saved().seats] == [None, None]
        player.tap("pause", "shelf", "settings")
        expect(page.locator("#sheet-CodeGate")).to_have_count(1)
        player.reload()


def test_hidden_boxes_are_not_on_the_shelf_even_before_python(own_server, open_page):
    own_server.held.add(own_server.address_of(WASM))
    page = open_page(service_workers="block")
    page.add_init_script(f"localStorage.setItem('lapboard:settings', '{json.dumps(LOCKED)}')")
    page.goto(own_server.url)
    shown = "boxes => boxes.map((box) => box.dataset.game)"
    assert page.locator("[data-game]").evaluate_all(shown) == ["junior-rummy", "rummikub"]
    own_server.release()
    wait_until_ready(page)
    assert page.locator("[data-game]").evaluate_all(shown) == ["junior-rummy", "rummikub"]


def test_a_lock_without_a_code_opens_to_a_grown_ups_year_of_birth_and_gets_one(player):
    player.open({"settings": LOCKED})
    page = player.page
    player.tap("settings", "answer")
    page.keyboard.type("2020\n")
    expect(page.locator("#toggle-child_lock")).to_have_count(0)
    page.fill("#answer", "1984")
    player.tap("pass-gate", *["digit-5"] * 4, "lock", "close")
    expect(page.locator("[data-game]")).to_have_count(len(GAME_IDS))
