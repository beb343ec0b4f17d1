"""From an address to an app on the home screen, and on to a second tablet."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from e2e.kit import identities
from e2e.kit.harness import Server
from e2e.kit.inspection import pixels_shown
from e2e.kit.player import Player
from lapboard_ui.kit.version import VERSION


@pytest.mark.parametrize(
    ("identity", "steps", "words"),
    [
        (identities.IPAD_18, 3, "Tap the Share button"),
        (identities.IPAD_26, 4, "View More"),
        (identities.ANDROID, 3, "browser's menu"),
        (identities.FIRE, 2, "offers no install"),
    ],
    ids=["iPadOS 18", "iPadOS 26", "Android", "Fire"],
)
def test_the_install_steps_are_pictures_of_the_device_in_hand(
    tablet_player, identity, steps, words
):
    page = tablet_player.page
    page.add_init_script(identity)
    tablet_player.open()
    tablet_player.tap("install")
    expect(page.locator(".step-drawing:has(.to-tap)")).to_have_count(steps)
    text = tablet_player.text("sheet-InstallSteps")
    assert words in text
    assert ("Safari" in text) == ("Mac" in identity)


@pytest.mark.parametrize("is_installed", [False, True])
def test_a_safari_tab_warns_once_before_its_first_move(tablet_player, is_installed):
    player, page = tablet_player, tablet_player.page
    page.add_init_script(identities.IPAD_26 + f"navigator.standalone = {int(is_installed)};")
    player.open_for_a_child()
    player.tap("game-coup", "start")
    warning = page.get_by_text("after a week without a visit")
    expect(warning).to_have_count(0 if is_installed else 1)
    if not is_installed:
        assert player.saved().record.moves == ()
        player.tap("close-play")
    player.tap("pause", "shelf", "game-coup", "start")
    player.spot("pause")
    expect(warning).to_have_count(0)


def test_the_settings_show_the_app_s_address_as_a_code_and_about_its_version(open_page, site_files):
    with Server(site_files, "/family/games/") as server:
        player = Player(open_page(color_scheme="dark"), server.url + "index.html?from=bookmark")
        player.open()
        player.tap("settings", "about")
        assert f"Version {VERSION}" in player.text("sheet-About")
        player.tap("close")
        with pixels_shown(player.page):
            picture = player.page.locator("#address-code svg").screenshot()
    codes = zxingcpp.read_barcodes(Image.open(BytesIO(picture)))
    assert [code.text for code in codes] == [server.url]
