"""Every screen: accessible by day and evening, whole at every size, and translated."""

import re
from importlib import import_module

import pytest

from e2e.harness import new_context, watch_for_faults
from e2e.inspection import all_words, axe_violations, change_settings, layout_faults
from e2e.player import SIZES, Player
from lapboard import GAME_IDS
from lapboard.games import folder_of

SCENES = {
    f"{owner}:{name}": scene
    for owner in ("shell", *GAME_IDS)
    for name, scene in import_module(f"e2e.scenes.{folder_of(owner)}").SCENES.items()
}
PROPER_NAMES = (
    "Lapboard Rummikub Brandeln Coup Bettel Mord Brandel Mia Ben MIT Fluent Emoji Microsoft "
    "Phosphor Nunito OFL Pyodide PyScript Maximiliane Theresia"
)


@pytest.fixture(scope="module")
def player(browser, server):
    """One page for all, because a warm cache halves each start."""
    context = new_context(browser, locale="zh-CN", service_workers="block")
    faults = watch_for_faults(context)
    yield Player(context.new_page(), server.url)
    context.close()
    assert faults == []


def english_words(page):
    stored = page.evaluate("() => Object.values(localStorage).join()")
    names = " ".join(re.findall(r'"name": ?"([^"]*)"', stored))
    words = re.compile(r"[A-Za-z]{3,}").findall
    return sorted(set(words(all_words(page))) - set(words(f"{PROPER_NAMES} {names}")))


def chinese_words(page):
    return re.findall("[\u4e00-\u9fff]+", all_words(page))


@pytest.mark.parametrize("name", SCENES)
def test_screen(player, name):
    page = player.page
    next(iter(player.at_every_size(["tablet"])))
    SCENES[name](player)
    page.wait_for_timeout(250)
    faults = {"left in English": english_words(page)}
    for language in ("zh", "de", "en"):
        change_settings(page, language=language)
        for size in player.at_every_size(["phone"] if language == "zh" else SIZES):
            faults[f"{language}, {size}"] = layout_faults(page)
    faults["left in Chinese"] = chinese_words(page)
    for size in player.at_every_size(["tablet"]):
        faults[f"axe, {size}"] = axe_violations(page)
    change_settings(page, theme="dark", large_text=True)
    for size in player.at_every_size(["tablet", "phone"]):
        faults[f"large text, {size}"] = layout_faults(page)
    faults["axe, dark, large text, phone"] = axe_violations(page)
    found = [f"{where}: {fault}" for where, listed in faults.items() for fault in listed]
    assert not found, "\n".join(found)
