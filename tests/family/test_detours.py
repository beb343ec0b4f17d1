"""From every screen to every other and back, with a sleep, a reload and Back on the way."""

import json
from copy import deepcopy
from functools import cache

import pytest

from lapboard import Record
from lapboard_ui.storage.lineups import Lineup
from tests.family import household
from tests.ui.fake_device import FakeTablet

WAYS = {
    "shelf": (),
    "set-up": ("game-coup",),
    "rules": ("game-coup", "rules"),
    "game": ("resume",),
    "pause": ("resume", "pause"),
    "lesson": ("game-junior-rummy", "lesson"),
    "path": ("game-brandeln", "puzzles"),
    "puzzle": ("game-brandeln", "puzzles", "level-4"),
    "earlier days": ("game-brandeln", "puzzles", "days"),
    "puzzle of the day": ("daily", "solver-1"),
    "album": ("album",),
    "night": ("night",),
    "person": ("family", "edit-person-b-ben"),
    "settings": ("settings",),
}


def go(tablet, place):
    for control in WAYS[place]:
        tablet.tap(next(key for key in sorted(tablet.elements) if key.startswith(control)))
        tablet.wait(2000)


def come_home(tablet):
    for _ in range(6):
        if tablet.frame["atHome"]:
            return tablet
        tablet.back()
        tablet.wait(100)
    raise AssertionError(f"Back does not lead to the shelf: {tablet.text}")


def after_a_sleep_and_a_reload(tablet):
    tablet.app.receive("visibility", "hidden")
    tablet.wait(600_000)
    tablet.app.receive("visibility", "visible")
    tablet = FakeTablet(tablet.device.storage, tablet.frame["openSave"] or "", tablet.device.now)
    tablet.wait(2000)
    return tablet


@cache
def busy_home():
    """With house rules, a night under way, and a turn, a lesson and a puzzle half done."""
    tablet = household.at_home()
    household.duel(tablet, 1)
    household.to_the_shelf(tablet)
    tablet.tap("game-coup", "rule-set-inquisitor", "shelf")
    go(tablet, "lesson")
    while "Step 2" not in tablet.text:
        tablet.step()
    go(come_home(tablet), "puzzle")
    while not tablet.mode.tried:
        tablet.step()
    tablet.wait(20_000)
    come_home(tablet).tap("night", "add-game-coup", "add-game-rummikub", "begin")
    setup = {"hands": ["k1 k2 k3 y9", "r4"], "opened": [True, True]}
    lineup = Lineup([household.BEN, household.RIVAL], {})
    tablet.app.go.resume(tablet.library.begin(Record("rummikub", setup=setup), lineup))
    tablet.wait()
    tablet.drop("k1a", "felt", 0.5, 0.5)
    return come_home(tablet).device


def what_each_screen_says(tablet):
    said = {}
    for place in WAYS:
        go(tablet, place)
        chosen = [key for key, it in tablet.elements.items() if it.get("aria-pressed") == "true"]
        said[place] = (tablet.text, chosen, place == "game" and tablet.places("tile-"))
        come_home(tablet)
    return said


@pytest.mark.slow
@pytest.mark.parametrize("start", WAYS)
def test_everything_is_as_it_was_after_a_detour_to_each_other_screen(start):
    device = busy_home()
    tablet = FakeTablet(deepcopy(device.storage), now=device.now)
    before = what_each_screen_says(tablet)
    assert "Step 2" in before["lesson"][0] and "rule-set-inquisitor" in before["set-up"][1]
    assert json.loads(tablet.device.storage["lapboard:puzzle:brandeln"])["moves"]
    for other in WAYS:
        go(tablet, start)
        go(come_home(tablet), other)
        tablet = come_home(after_a_sleep_and_a_reload(tablet))
    assert what_each_screen_says(tablet) == before
