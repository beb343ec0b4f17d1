"""A paint touches little, and still leaves the page exactly as Python drew it."""

import re

import pytest

from e2e.kit.inspection import keep_whole_frames
from e2e.kit.player import seats
from e2e.scenes import brandeln, junior_rummy, rummikub
from lapboard import GAME_IDS, Record
from lapboard.games import find_game
from lapboard_cli.builder.addresses import address_of
from tests.games.rummikub.positions import match_of

COMPARE_EVERY_FRAME = """() => {
  window.framesCompared = 0;
  window.differences = [];
  // A frame may come while a finger is down, and the press is not Python's to draw.
  const unpressed = (value) => value.replace(/ pressed$/, "");
  const describe = (root) => [...root.querySelectorAll(":not(.piece)")].map((element) => {
    const attributes = [...element.attributes].filter(({ name }) => name !== "style");
    const written = attributes.map(({ name, value }) => `${name}=${unpressed(value)}`).sort();
    return [element.localName, written, element.childElementCount || element.textContent].join();
  });
  const { paint } = lapboard;
  lapboard.paint = (json) => {
    paint(json);
    const drawn = document.createElement("div");
    drawn.innerHTML = wholeFrames.at(-1);
    const [shown, wanted] = [document.getElementById("app"), drawn].map(describe);
    const wrong = wanted.findIndex((element, index) => element !== shown[index]);
    if (wrong >= 0 || shown.length > wanted.length) differences.push([shown[wrong], wanted[wrong]]);
    framesCompared += 1;
  };
}"""
# All in one task, so nothing of this waits for a timer or a frame.
LAND_A_FINGER = """(id) => {
  const control = document.getElementById(id);
  const look = () => ["translate", "scale", "transform"].map((it) => getComputedStyle(control)[it]);
  const before = look();
  control.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, isPrimary: true }));
  for (const transition of control.getAnimations()) transition.finish();
  return { moved: String(look()) !== String(before), frames: wholeFrames.length };
}"""
TAP_IN_NO_TIME = """async (id) => {
  const control = document.getElementById(id);
  const state = () => ({ pressed: control.matches(".pressed"), answered: wholeFrames.length > 0 });
  for (const type of ["pointerdown", "pointerup"]) {
    control.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true }));
  }
  const first = state();
  await new Promise((done) => setTimeout(done));
  return [first, state()];
}"""
COUNT_MEASURING = """() => {
  window.measured = [];
  const measure = Element.prototype.getBoundingClientRect;
  Element.prototype.getBoundingClientRect = function () {
    if (this.closest(".piece")) measured.push(this.id);
    return measure.call(this);
  };
  window.elements = [...document.querySelectorAll("#felt .piece")];
}"""
NOTE_FLIGHTS = """() => {
  window.flown = [];
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (...how) {
    if (this.matches(".piece")) flown.push(this.firstElementChild.id);
    return animate.apply(this, how);
  };
}"""


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_page_equals_every_frame(player, game_id):
    count = find_game(game_id).seat_counts()[-1]
    seated = seats("Ann id=", *["easy"] * (count - 1))
    player.open_game(Record(game_id, count, seed=3), seated)
    keep_whole_frames(player.page)
    player.page.evaluate(COMPARE_EVERY_FRAME)
    player.play_moves(12)
    player.tap("pause")
    assert player.page.evaluate("framesCompared") > 12
    assert player.page.evaluate("differences") == []
    assert player.page.locator(".pressed").count() == 0


@pytest.mark.parametrize(
    ("scenes", "selector"),
    [
        (junior_rummy, ".hand-card"),
        (brandeln, ".held-card"),
        (rummikub, "#rack .tile"),
        (rummikub, "#draw"),
    ],
)
def test_a_finger_is_answered_before_python_is_asked(player, scenes, selector):
    scenes.SCENES["crowded"](player)
    control = player.page.locator(selector).last.get_attribute("id")
    player.spot(control)
    keep_whole_frames(player.page)
    assert player.page.evaluate(LAND_A_FINGER, control) == {"moved": True, "frames": 0}


def test_the_quickest_tap_is_pressed_first_and_answered_next(player):
    rummikub.crowded(player)
    player.spot("tile-k4b")
    keep_whole_frames(player.page)
    assert player.page.evaluate(TAP_IN_NO_TIME, "tile-k4b") == [
        {"pressed": True, "answered": False},
        {"pressed": False, "answered": True},
    ]


def test_a_piece_flies_without_being_measured_and_the_others_keep_their_elements(unhurried):
    page = unhurried.page
    rummikub.crowded(unhurried)
    unhurried.spot("tile-k4b")
    page.evaluate(COUNT_MEASURING)
    page.evaluate(NOTE_FLIGHTS)
    page.evaluate("() => document.getElementById('tile-k4b').click()")
    page.evaluate("() => document.getElementById('new-row').click()")
    assert page.locator("#felt #tile-k4b").count() == 1
    assert "tile-k4b" in page.evaluate("flown")
    assert page.evaluate("measured") == []
    assert page.evaluate("elements.filter((element) => element.isConnected).length") >= 90


def test_nothing_flies_when_the_viewer_changes(unhurried):
    """Once Ann's rack is hidden, the 4 that she laid takes the id of the one that she kept."""
    page = unhurried.page
    unhurried.open_game(match_of("k1 k2 k3", "k4 k4 y1").record, seats("Ann", "Ben"))
    unhurried.tap("lift-curtain-0", "tile-k4b", "tile-k3a")
    assert page.locator("#rack #tile-k4a").count() == 1
    page.evaluate(NOTE_FLIGHTS)
    unhurried.tap("done")
    unhurried.spot("lift-curtain-1")
    assert page.locator("#felt #tile-k4a").count() == 1
    assert "tile-k4a" not in page.evaluate("flown")


def test_no_style_makes_the_whole_page_depend_on_what_is_in_it(site_files):
    """With `:has()` on the page's root, each move would restyle and lay out every picture."""
    styles = site_files[address_of(site_files, "styles/styles.css")].decode()
    assert re.findall(r"(?<![\w-])(?:html|:root|body|#app):has\(", styles) == []


def test_a_finger_on_the_table_moves_no_focus_and_stores_nothing_for_the_tab(player):
    player.open_game(Record("junior-rummy", 2, seed=3), seats("Ann", "easy"))
    player.page.evaluate("""() => {
      window.calls = [];
      HTMLElement.prototype.focus = () => calls.push("focus");
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = function (...given) {
        if (this === sessionStorage) calls.push("sessionStorage");
        setItem.apply(this, given);
      };
    }""")
    player.play_moves(4)
    assert player.page.evaluate("calls") == []
