"""Computer players as characters: their cards, their faces, and the next one up or down."""

import re
from dataclasses import replace

import pytest

from e2e.kit.player import seats
from e2e.scenes.junior_rummy import position
from lapboard import GAME_IDS, Match, Record
from lapboard.arena import next_move
from lapboard.files.save import Save, Seat
from lapboard.games import find_game
from lapboard.seats import LEVELS
from lapboard_ui.kit.art import name_of
from lapboard_ui.play.tabletop.moods import moods
from lapboard_ui.storage.rivals import computer_seat
from lapboard_ui.tables import find_box, table_type
from tests.children.child import household
from tests.ui.fake_device import FakeTablet


def face(tablet):
    [mood] = re.findall(r'class="rival (\w+)"', tablet.html.parts["players"])
    return mood


def after_results(results, level, **save_fields):
    """Mia has just finished these games against one computer player. A `w` is her win."""
    tablet = household("some")
    mia = seats("Mia")[0]._replace(person="person-0")
    for number, result in enumerate(results):
        going_out = "wl".index(result)
        hands = ["y4 y5 b2", "g1 p6"][:: -1 if going_out else 1]
        moves = [f"{going_out} {move}" for move in ("draw stock", "meld y4 y5 y6", "discard b2")]
        record = position(
            *moves, hands=hands, stock="y6", first=going_out, options={"stars_to_win": 1}
        )
        record = replace(record, seed=number)
        match = Match(record)
        if result == "w":
            match.play("0 star p")
        seated = (mia, computer_seat([], level))
        save = Save(f"game-{number}", match.record, seated, **save_fields)
        tablet.library.keep(save)
        tablet.app.go.resume(save.id)
    return FakeTablet(tablet.device.storage, save.id)


def offered(tablet):
    assert "ending" in tablet.elements
    return [key.removeprefix("next-rival-") for key in tablet.elements if "next-rival" in key]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_level_has_a_character_and_a_line_about_its_style(game_id):
    tablet = household("some", game=game_id)
    tablet.tap(f"game-{game_id}", "seat-1")
    styles = find_box(game_id).rival_styles
    assert list(styles) == list(LEVELS)
    assert [line for line in styles.values() if line not in tablet.text] == []


def test_five_computer_players_of_one_level_are_five_characters():
    seated = []
    for _ in range(5):
        seated.append(computer_seat(seated, "strong"))
    assert len({seat.avatar for seat in seated}) == 5


def test_a_face_follows_the_game():
    record = position(hands=["p1 b5", "y4 y5 y6 b2 g1 p6"], stock="b6", first=1)
    tablet = FakeTablet.at_table(record, seats("Mia", "fair"))
    assert face(tablet) == "thinking"
    laid = position("1 draw stock", "1 meld y4 y5 y6", **record.setup)
    assert face(FakeTablet.at_table(laid, seats("Mia", "fair"))) == "glad"
    assert face(after_results("w", "fair")) == "sad"


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_faces_change_in_the_course_of_every_game(game_id):
    players, feelings = find_game(game_id).seat_counts()[0], table_type(game_id).feelings
    match, seen = Match(Record(game_id, players, seed=3)), set()
    while not match.winners:
        seen.update(moods(match, feelings))
        match.play(next_move(match, ["easy"] * players))
    assert {"calm", "thinking", "glad"} <= seen


@pytest.mark.parametrize(
    ("results", "level", "offer"),
    [
        ("www", "easy", ["fair"]),
        ("wwlww", "easy", []),
        ("www", "strong", []),
        ("wlll", "medium", ["fair"]),
        ("lll", "easy", []),
    ],
)
def test_a_run_brings_the_next_rival_up_or_down(results, level, offer):
    assert offered(after_results(results, level)) == offer


def test_marked_games_make_no_run():
    assert offered(after_results("www", "easy", marks=("same-deal",))) == []


def test_the_next_rival_sits_down_and_stays():
    tablet = after_results("www", "fair")
    tablet.tap("next-rival-medium")
    assert tablet.session.seats[1] == computer_seat([], "medium")
    tablet.tap("pause", "shelf", "game-junior-rummy", "start")
    assert tablet.session.seats[1].level == "medium"


def test_a_character_keeps_its_level_and_further_ones_are_its_cousins():
    old = [Seat("", key, "easy") for key in ("robot", "ghost", "dino")]
    tablet = household("some", game="coup", computers=old)
    tablet.tap("game-coup", *["add-seat", "computer-easy"] * 2, "start")
    rivals = tablet.session.seats[1:]
    assert [seat.avatar.partition("-")[0] for seat in rivals] == ["robot"] * 5
    assert len({name_of(seat) for seat in rivals}) == 5
    saved = FakeTablet.at_table(Record("brandeln"), (Seat("Ann", "fox"), *old))
    assert "Boo" in saved.text and "Rex" in saved.text
