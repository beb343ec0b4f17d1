"""No drag that begins in the page navigates. Only the whole browser would, not its shell."""

import pytest

from e2e.kit.harness import SKIP_PIXELS, chromium_path, new_context
from e2e.kit.player import Player
from e2e.scenes import coup, family, shell

ROWS = (0.12, 0.3, 0.55, 0.9)


@pytest.fixture(scope="module")
def player(browser, server):
    whole = browser.browser_type.launch(executable_path=chromium_path(whole=True))
    context = new_context(whole, service_workers="block")
    context.add_init_script(SKIP_PIXELS)
    yield Player(context.new_page(), server.url)
    whole.close()


def navigations_after_swipes(player):
    page, navigations = player.page, []
    page.on("framenavigated", lambda frame: navigations.append(frame.url))
    for row in ROWS:
        y = page.viewport_size["height"] * row
        player.finger("touchStart", (300, y))
        for x in range(380, 1100, 120):
            player.finger("touchMove", (x, y))
        player.finger("touchEnd")
        page.wait_for_timeout(300)
    return len(navigations)


def test_this_browser_goes_back_at_a_swipe_on_a_plain_page(player):
    player.open({"settings": {}})
    player.page.goto(player.url + "notices.txt")
    assert navigations_after_swipes(player) > 0


@pytest.mark.parametrize(
    "scene",
    [
        shell.SCENES["shelf"],
        shell.SCENES["settings"],
        shell.SCENES["setup-coup"],
        family.SCENES["games-waiting"],
        family.SCENES["album"],
        coup.SCENES["ending"],
    ],
    ids=["shelf", "sheet", "setup", "row of games", "album", "ending"],
)
def test_a_swipe_to_the_right_goes_nowhere(player, scene):
    scene(player)
    player.page.wait_for_timeout(200)
    assert navigations_after_swipes(player) == 0
