"""Rummikub in a browser, by touch."""

import pytest
from playwright.sync_api import expect

from e2e.kit.player import seats
from e2e.scenes.rummikub import SCENES
from lapboard import Record

TABLE = ["r4 r5 r6 r7 r8", "k7 b7 r7 y7", "k3 k4 J=k5"]
POSITION = Record(
    "rummikub",
    setup={"hands": ["r6 y8 y9 k5 k12 y12 b1", "y1 y2"], "table": TABLE, "opened": [True, True]},
)
# Split the run, borrow from the group, free the joker and use it.
GESTURES = (
    ("r6b", "r4a"),
    ("y8a", None),
    ("y9a", "y8a"),
    ("y7a", "y8a"),
    ("k5a", "k3a"),
    ("k12a", "Ja"),
    ("y12a", "Ja"),
)
AFTER = ["k12 y12 J=b12", "k3 k4 k5", "k7 b7 r7", "r4 r5 r6", "r6 r7 r8", "y7 y8 y9"]

_TILE_BOXES = """(inside) => Object.fromEntries(
  [...document.querySelectorAll(inside + " .tile")].map(
    (tile) => [tile.id, tile.getBoundingClientRect().toJSON()]))"""
_UNREACHABLE = """() => [...document.querySelectorAll("button.tile")].filter((tile) => {
  const { left, top, width, height } = tile.getBoundingClientRect();
  return !tile.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}).map((tile) => tile.id)"""


def felt_point(player, across, down):
    box = player.page.locator("#felt").bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def boxes(player, inside="#felt"):
    return player.page.evaluate(_TILE_BOXES, inside)


def unreachable(player):
    return player.page.evaluate(_UNREACHABLE)


def rows(player):
    labels = "rows => rows.map((row) => row.ariaLabel.split('.')[0])"
    return player.page.locator(".meld-row").evaluate_all(labels)


@pytest.mark.parametrize("way", ["drag", "taps"])
def test_split_a_run_borrow_from_a_group_and_free_a_joker(player, way):
    player.open_game(POSITION, seats("Ann", "easy"))
    for tile, target in GESTURES:
        empty = felt_point(player, 0.6, 0.9)
        if way == "drag":
            player.drag(f"tile-{tile}", f"tile-{target}" if target else empty)
        else:
            player.tap(f"tile-{tile}")
            player.tap(f"tile-{target}") if target else player.tap_at(*empty)
        if not target:
            landed = boxes(player)[f"tile-{tile}"]
            assert landed["left"] < empty[0] < landed["right"]
            assert landed["top"] < empty[1] < landed["bottom"]
    player.tap("done")
    assert sorted(player.match().summary()["table"]) == AFTER


def test_a_tail_is_dragged_whole_and_no_other_tile_moves(player):
    player.open_game(POSITION, seats("Ann", "easy"))
    before = boxes(player)
    player.tap("tile-r7a", "tile-r7a")
    player.drag("tile-r7a", felt_point(player, 0.8, 0.9))
    assert "red 7 and red 8" in rows(player)
    after = boxes(player)
    moved = {tile for tile in before if abs(before[tile]["x"] - after[tile]["x"]) > 1}
    assert moved == {"tile-r7a", "tile-r8a"}
    player.tap("done")
    assert "at least three" in player.text("notice")


def test_a_draft_and_a_rack_order_survive_a_reload_in_secret(player):
    player.open_game(POSITION, seats("Ann", "Ben"))
    player.tap("lift-curtain-0")
    player.drag("tile-y12a", "tile-k5a")
    player.drag("tile-r6b", "tile-r4a")
    before = boxes(player), boxes(player, "#rack")
    player.reload()
    assert "tile-r6b" not in player.page.content()
    assert len(rows(player)) == len(TABLE)
    player.tap("lift-curtain-0")
    assert (boxes(player), boxes(player, "#rack")) == before


def test_a_whole_game(player):
    player.open_game(Record("rummikub", 2, seed=12), seats("Ann", "strong"))
    player.play()
    match = player.match()
    assert match.winners
    assert sum(move.startswith("0 play") for move in match.record.moves) > 2


@pytest.mark.parametrize("scene", ["crowded", "full-rack"])
def test_every_tile_of_a_crowded_table_can_be_touched(player, scene):
    SCENES[scene](player)
    for size in player.at_every_size():
        widths = [
            box["width"] for inside in ("#felt", "#rack") for box in boxes(player, inside).values()
        ]
        assert len(widths) == 101
        assert min(widths) >= {"small-phone": 20}.get(size, 24 if "phone" in size else 38), size
        assert unreachable(player) == [], size


def test_a_group_built_on_the_rack_goes_to_the_table_in_one_drag(player):
    setup = {"hands": ["k1 k9 b9 b12 r9 y2", "y1 y3"], "table": TABLE, "opened": [True, True]}
    player.open_game(Record("rummikub", setup=setup), seats("Ann", "easy"))
    rack = player.page.locator("#rack").bounding_box()
    step = boxes(player, "#rack")["tile-k9a"]["width"] * 1.1
    for number, tile in enumerate(("k9a", "b9a", "r9a"), 1):
        point = rack["x"] + rack["width"] - number * step, rack["y"] + rack["height"] * 0.75
        player.drag(f"tile-{tile}", point)
    expect(player.page.locator("#rack .tray")).to_have_count(1)
    left_alone = boxes(player, "#rack")["tile-b12a"]
    player.drag("tile-b9a", felt_point(player, 0.5, 0.85))
    player.tap("done")
    assert "k9 b9 r9" in player.match().summary()["table"]
    assert boxes(player, "#rack")["tile-b12a"] == left_alone
