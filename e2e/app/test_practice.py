"""The coach, puzzles and the shared picture, in a browser."""

import struct

import pytest
from playwright.sync_api import expect

from e2e.kit.harness import TABLET_QUIRKS, run_python
from e2e.kit.player import Player
from e2e.kit.storage import stored
from e2e.scenes import family, practice
from tests.practice.test_puzzles import DIGEST, DIGESTS


def test_the_browser_makes_the_same_puzzles_and_loads_them_only_when_asked(player):
    player.open()
    loaded = run_python(player.page, "import sys; ' '.join(sys.modules)")
    assert [
        name for name in ("practice.review", "puzzles", "screens.album") if name in loaded
    ] == []
    made = {game_id: run_python(player.page, DIGEST % game_id + "digest") for game_id in DIGESTS}
    assert made == DIGESTS


@pytest.mark.parametrize(("game_id", "keyboard"), [("rummikub", False), ("brandeln", True)])
def test_a_puzzle_is_solved_across_a_reload(warm_page, server, game_id, keyboard):
    player = Player(warm_page, server.url, keyboard=keyboard)
    practice.path(game_id, "level-2")(player)
    player.spot("hint")
    player.reload()
    player.play(most_steps=400)
    assert '"solved":[11,9,3,0,0]' in stored(player.page)[f"lapboard:path:mia:{game_id}"]


def test_the_timeline_follows_a_finger_and_the_keys(player):
    practice.coached("rummikub")(player)
    slider, total = (
        player.page.locator("#jump"),
        len(practice.finished_game("rummikub").record.moves),
    )
    box = slider.bounding_box()
    player.drag("jump", (box["x"] + box["width"], box["y"] + box["height"] / 2))
    expect(player.page.locator("#prompt")).to_contain_text(f"Move {total} of {total}")
    slider.press("Home")
    slider.press("ArrowRight")
    expect(player.page.locator("#prompt")).to_contain_text(f"Move 1 of {total}")
    player.tap("step-10")
    expect(slider).to_have_value("11")


def test_a_result_is_shared_as_a_picture_when_asked(player):
    player.page.add_init_script(TABLET_QUIRKS)
    family.lost_to_a_rival(player)
    assert player.page.evaluate("tablet.shared") == []
    player.tap("pause", "picture")
    name, data = player.page.wait_for_function("() => tablet.shared.pop()").json_value()
    assert name == "lapboard-brandeln-2027-01-15.png"
    assert bytes(data[1:4]) == b"PNG" and struct.unpack(">II", bytes(data[16:24])) == (1080, 1140)
    assert len(data) > 30_000, "a blank picture packs far smaller"
