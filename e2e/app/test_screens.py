"""Every screen: accessible by day and evening, whole at every size, and translated."""

import re
from base64 import b64encode
from importlib import import_module

import pytest

from e2e.kit.inspection import (
    all_words,
    axe_violations,
    change_settings,
    drop_pictures,
    layout_faults,
    pixels_shown,
)
from e2e.kit.player import SIZES
from e2e.kit.warm import RestartingPlayer, WarmProfile
from lapboard import GAME_IDS
from lapboard.games import folder_of

SCENES = {
    f"{owner}:{name}": scene
    for owner in ("shell", "practice", "family", *GAME_IDS)
    for name, scene in import_module(f"e2e.scenes.{folder_of(owner)}").SCENES.items()
}
# German has the longest words. The page is left in English on a tablet, for axe.
LAID_OUT_AT = {"zh": ["phone"], "de": list(SIZES), "en": ["small-phone", "tablet"]}
PROPER_NAMES = (
    "Lapboard Rummikub Brandeln Coup Bettel Mord Brandel Mia Ben MIT Fluent Emoji Microsoft "
    "Phosphor Nunito OFL Pyodide PyScript Maximiliane Theresia"
)


# These scenes change the page itself, so the next one needs a fresh page.
ALTER_THE_PAGE = (
    "shell:storage-full",
    "shell:install-on-an-ipad",
    "shell:install-elsewhere",
    "shell:safari-tab",
    "rummikub:recap",
    "rummikub:house-rule-pages",
)


@pytest.fixture(scope="module")
def one_player(warm_browser, server):
    """One page for all the screens."""
    with WarmProfile(warm_browser, server, "zh-CN").page() as page:
        yield RestartingPlayer(page, server.url)


@pytest.fixture
def visitor(one_player, name):
    yield one_player
    if name in ALTER_THE_PAGE:
        one_player.page.goto("about:blank")


def english_words(page):
    stored = page.evaluate("() => Object.values(localStorage).join()")
    names = " ".join(re.findall(r'"name": ?"([^"]*)"', stored))
    words = re.compile(r"[A-Za-z]{3,}").findall
    # A damaged file's own key is quoted as it stands.
    shown = all_words(page).replace("“game”", "")
    return sorted(set(words(shown)) - set(words(f"{PROPER_NAMES} {names}")))


def chinese_words(page):
    return re.findall("[\u4e00-\u9fff]+", all_words(page))


@pytest.mark.parametrize("name", SCENES)
def test_screen(visitor, name):
    player, page = visitor, visitor.page
    next(iter(player.at_every_size(["tablet"])))
    SCENES[name](player)
    page.wait_for_timeout(250)
    drop_pictures(page)
    faults = {"left in English": english_words(page)}
    for language, sizes in LAID_OUT_AT.items():
        change_settings(page, language=language)
        for size in player.at_every_size(sizes):
            faults[f"{language}, {size}"] = layout_faults(page)
    faults["left in Chinese"] = chinese_words(page)
    faults["axe, tablet"] = axe_violations(page)
    change_settings(page, theme="dark", large_text=True, language="de")
    for size in player.at_every_size(["tablet", "phone-sideways", "phone"]):
        faults[f"large text, {size}"] = layout_faults(page)
    faults["axe, dark, large text, phone"] = axe_violations(page)
    found = [f"{where}: {fault}" for where, listed in faults.items() for fault in listed]
    assert not found, "\n".join(found)


_CONTRAST = """async (png) => {
  const image = Object.assign(new Image(), { src: "data:image/png;base64," + png });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  const light = [];
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = [0, 1, 2].map((channel) => (data[at + channel] / 255) ** 2.2);
    light.push(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
  }
  light.sort((one, other) => one - other);
  return light[Math.floor(light.length * 0.85)] / light[Math.floor(light.length * 0.15)];
}"""


@pytest.mark.parametrize(
    ("scene", "selector"),
    [
        ("shell:shelf", "#resume-brandeln .ticket-emblem > :first-child"),
        ("shell:settings", "#theme-dark .picture"),
    ],
)
def test_the_club_and_the_moon_stand_out_in_the_evening(player, scene, selector):
    next(iter(player.at_every_size(["tablet"])))
    SCENES[scene](player)
    change_settings(player.page, theme="dark")
    with pixels_shown(player.page):
        picture = b64encode(player.page.locator(selector).screenshot()).decode()
    assert player.page.evaluate(_CONTRAST, picture) > 3


def test_axe_sees_faint_words(player):
    SCENES["shell:seat"](player)
    player.page.locator(".sheet h3").first.evaluate("(title) => void (title.style.color = '#ddd')")
    assert any(fault.startswith("color-contrast") for fault in axe_violations(player.page))


def test_done_is_dim_with_nothing_laid(player):
    SCENES["rummikub:crowded"](player)
    colour = player.page.locator("#done").evaluate("(done) => getComputedStyle(done).background")
    assert sum(map(int, re.findall(r"\d+", colour)[:3])) < 200


@pytest.mark.parametrize(
    ("scene", "words"), [("family:games-waiting", ".ticket-words"), ("shell:shelf", ".box-title")]
)
def test_the_hand_covers_no_words_of_what_it_shows_on_the_shelf(player, scene, words):
    SCENES[scene](player)
    hand = player.page.locator("#pointing-hand")
    for size in player.at_every_size(["phone", "tablet"]):
        label = player.page.locator(f"#{hand.get_attribute('data-target')} {words}").bounding_box()
        box = hand.bounding_box()
        assert box["x"] + box["width"] < label["x"] or box["y"] + box["height"] < label["y"], size


def test_the_hand_lies_on_no_other_button_of_a_phones_ending(player):
    next(iter(player.at_every_size(["phone"])))
    SCENES["family:lost-to-a-rival"](player)
    player.spot("rematch")
    hand = player.page.locator("#pointing-hand")
    button = player.page.locator(f"[id='{hand.get_attribute('data-target')}']").bounding_box()
    assert button["y"] < hand.bounding_box()["y"] < button["y"] + button["height"]


def test_a_tablet_shows_six_people_four_games_and_the_cup_whole(player):
    SCENES["family:full-shelf"](player)
    for size in player.at_every_size(["tablet", "tablet-upright", "small-tablet", "phone"]):
        player.page.wait_for_timeout(50)
        goes_on = player.page.locator(".more-mark").count()
        assert goes_on == (2 if size == "phone" else 0), size
        cup = player.page.locator(".cups").bounding_box()
        row = player.page.locator(".treasures").bounding_box()
        assert size == "phone" or row["y"] - 1 <= cup["y"] < row["y"] + row["height"], size


def test_a_list_shows_that_it_goes_on_until_its_end(player):
    SCENES["rummikub:six-seats-curtain"](player)
    player.tap("pause", "change-players")
    player.page.wait_for_selector(".more-mark.down")
    player.page.locator(".sheet-body").evaluate("(list) => list.scrollTo(0, 9999)")
    player.page.wait_for_selector(".more-mark", state="detached")


def test_no_name_pushes_a_score_off_its_plate(player):
    SCENES["brandeln:late-with-long-names"](player)
    change_settings(player.page, large_text=True)
    sticks_out = """() => [...document.querySelectorAll(".points")].filter((points) =>
      points.getBoundingClientRect().right > points.closest(".plate").getBoundingClientRect().right
      || points.scrollWidth > points.clientWidth + 1).length"""
    assert [size for size in player.at_every_size() if player.page.evaluate(sticks_out)] == []
