"""Saves that the app wrote in mid-play. Every later version must open them whole."""

import json
from pathlib import Path

import pytest

from lapboard import GAME_IDS
from tests.command import lapboard
from tests.ui.fake_device import FakeTablet

FOLDER = Path(__file__).parent / "saves"
SAVES = sorted(FOLDER.glob("*.save.json"))


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def position_of(path):
    return read(path.with_name(path.name.replace(".save.", ".position.")))


def test_every_game_has_one():
    assert {read(path)["game"] for path in SAVES} == set(GAME_IDS)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_it_replays_to_the_same_position(path):
    (result,) = lapboard("replay", path).results
    assert position_of(path).items() <= result.items()
    assert (result["played"], result["refused"]) == (len(read(path)["moves"]), None)


@pytest.mark.parametrize("path", SAVES, ids=lambda path: path.name)
def test_the_app_opens_it_from_storage_and_plays_on(path):
    save = read(path)
    tablet = FakeTablet({f"lapboard:save:{save['id']}": path.read_text(encoding="utf-8")})
    tablet.tap(f"resume-{save['id']}")
    session = tablet.session
    assert session.match.played == len(save["moves"])
    assert [seat.name for seat in session.seats] == [seat["name"] for seat in save["seats"]]
    assert session.notes == save["notes"]
    for _ in range(12):
        tablet.step()
    assert session.match.played > len(save["moves"])
