"""A paint touches little, and still leaves the page exactly as Python drew it."""

import re

import pytest

from e2e.kit.player import seats
from lapboard import GAME_IDS, Record
from lapboard.games import find_game

COMPARE_EVERY_FRAME = """() => {
  window.framesCompared = 0;
  window.differences = [];
  const describe = (root) => [...root.querySelectorAll("*")].map((element) => {
    const attributes = [...element.attributes].filter(({ name }) => name !== "style");
    const written = attributes.map(({ name, value }) => `${name}=${value}`).sort();
    return [element.localName, written, element.childElementCount || element.textContent].join();
  });
  const { paint } = lapboard;
  lapboard.paint = (json) => {
    paint(json);
    const drawn = document.createElement("div");
    drawn.innerHTML = JSON.parse(json).html;
    const [shown, wanted] = [document.getElementById("app"), drawn].map(describe);
    const wrong = wanted.findIndex((element, index) => element !== shown[index]);
    if (wrong >= 0 || shown.length > wanted.length) differences.push([shown[wrong], wanted[wrong]]);
    framesCompared += 1;
  };
}"""


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_page_equals_every_frame(player, game_id):
    count = find_game(game_id).seat_counts()[-1]
    seated = seats("Ann id=", *["easy"] * (count - 1))
    player.open_game(Record(game_id, count, seed=3), seated)
    player.page.evaluate(COMPARE_EVERY_FRAME)
    player.play_moves(12)
    player.tap("pause")
    assert player.page.evaluate("framesCompared") > 12
    assert player.page.evaluate("differences") == []


def test_no_style_makes_the_whole_page_depend_on_what_is_in_it(site_files):
    """With `:has()` on the page's root, each move would restyle and lay out every picture."""
    styles = site_files["styles.css"].decode()
    assert re.findall(r"(?<![\w-])(?:html|:root|body|#app):has\(", styles) == []
