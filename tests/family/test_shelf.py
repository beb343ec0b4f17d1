"""Faces on the shelf, and a person's page."""

import re

import pytest

from lapboard import GAME_IDS
from lapboard.conformance import option_combinations
from lapboard.files.edited import Person
from lapboard.files.puzzle_path import PuzzlePath
from lapboard.games import find_game
from lapboard_ui.tables import find_box
from tests.family.household import (
    BEN,
    FAMILY,
    MIA,
    RIVAL,
    at_home,
    finish_game,
    to_the_shelf,
    whole_game,
)
from tests.test_kept_saves import from_released_storage
from tests.ui.fake_device import FakeTablet


def control(tablet, element_id):
    return tablet.html.partition(f' id="{element_id}"')[2].partition("</button>")[0]


def seated(tablet):
    return [seat.person or seat.level for seat in tablet.session.seats]


def test_a_fresh_shelf_has_only_the_boxes_and_the_settings():
    controls = {key for key, element in FakeTablet().elements.items() if "data-act" in element}
    assert {key for key in controls if not key.startswith("game-")} == {"settings"}


def test_the_boxes_say_why_they_may_not_suit_those_who_are_playing():
    tablet = at_home([*FAMILY, Person("d", "", "cat"), Person("e", "", "pig")])
    assert "box-tag" not in tablet.html
    tablet.tap("playing-b-ben", "playing-c-max")
    assert "box-tag" not in control(tablet, "game-brandeln")
    assert tablet.frame["pointer"] is None
    assert "About 10 minutes" in control(tablet, "game-coup")
    tablet.tap("playing-a-mia")
    assert "box-tag" not in control(tablet, "game-junior-rummy")
    assert "For older players" in control(tablet, "game-coup")
    tablet.tap("playing-a-mia", "playing-d", "playing-e")
    assert "box-tag" not in control(tablet, "game-brandeln")
    tablet.tap("playing-a-mia")
    assert "Too many players" in control(tablet, "game-brandeln")


def test_two_taps_start_a_game_for_them_and_a_change_of_seats_shows_on_the_shelf():
    tablet = at_home()
    tablet.tap("playing-c-max", "playing-b-ben", "game-brandeln", "start")
    assert seated(tablet) == ["c-max", "b-ben", "easy", "easy"]
    tablet.tap("pause", "shelf", "game-coup", "seat-0", "person-a-mia", "shelf")
    chosen = [key for key, it in tablet.elements.items() if it.get("aria-pressed") == "true"]
    assert chosen == ["playing-a-mia", "playing-b-ben"]


def test_the_same_people_keep_their_computer_players():
    tablet = at_home()
    tablet.tap("playing-b-ben", "game-rummikub", "add-seat", "computer-strong", "shelf")
    tablet.tap("game-rummikub", "start")
    assert seated(tablet) == ["b-ben", "easy", "strong"]


def test_a_box_shows_who_won_it_last_also_from_the_first_release():
    tablet = at_home()
    for winner, name in ((0, "Ben"), (1, "Olli")):
        finish_game(tablet, whole_game("coup", 2, 0, winner), (BEN, RIVAL))
        assert f"Last won by {name}" in control(to_the_shelf(tablet), "game-coup")
    assert "Last won" not in control(tablet, "game-rummikub")
    assert "Last won by Fox" in control(from_released_storage(), "game-junior-rummy")


def test_an_unfinished_game_shows_whose_turn_it_is_and_how_it_stands():
    tablet = at_home()
    tablet.tap("playing-b-ben", "playing-c-max", "game-rummikub", "start")
    tablet.wait(20_000)
    drawer = tablet.session.match.to_act[0]
    tablet.tap(f"lift-curtain-{drawer}", "draw", "pause", "shelf")
    names = ["Ben", "Maximiliane-Theresia"]
    assert f"It is {names[1 - drawer]}'s turn." in tablet.text
    assert f"{names[drawer]}: 15 tiles" in tablet.html


def test_a_persons_page_has_their_record_and_their_colour_goes_to_the_table():
    tablet = at_home()
    save = finish_game(tablet, whole_game("junior-rummy", 2, 0, 0), (MIA, RIVAL))
    tablet.family.puzzles.add(PuzzlePath(MIA.person, "rummikub", (2, 1, 0, 0, 0)))
    to_the_shelf(tablet).tap("family", "edit-person-a-mia", "colour-4")
    for told in ("Junior Rummy: won 1 of 1", "Has beaten Olli", "3 puzzles solved"):
        assert told in tablet.html
    assert "rainbow" in tablet.family.find(MIA.person).stickers
    at_the_table = FakeTablet(tablet.device.storage, save.id).html
    assert set(re.findall(r'tint-(\d)"><svg[^>]*><use href="#emoji-fox', at_the_table)) == {"4"}


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_box_names_the_seats_that_its_game_can_have(game_id):
    game = find_game(game_id)
    counts = {count for options in option_combinations(game) for count in game.seat_counts(options)}
    assert set(find_box(game_id).seats) == counts
