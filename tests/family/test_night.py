"""A game night, from its plan to its cup."""

import pytest

from lapboard.files.edited import Person
from lapboard.practice.standings import places_of
from tests.family.household import A_DAY, FAMILY, at_home, entries_of, finish_game, whole_game
from tests.ui.fake_device import FakeTablet


def planned(*games, tablet=None):
    tablet = tablet or at_home()
    tablet.tap("night", *(f"add-game-{game_id}" for game_id in games), "begin")
    return tablet


def night_of(tablet):
    return tablet.home.nights.current()


def win_the_next_game(tablet, winner):
    tablet.tap("next-game")
    begun = tablet.mode.save
    tablet.library.forget(begun.id)
    seed = 100 * len(night_of(tablet).points)
    record = whole_game(begun.record.game, len(begun.seats), seed, winner)
    finish_game(tablet, record, begun.seats, notes=begun.notes)
    places = places_of(tablet.session.match)
    tablet.tap("night")
    return places


def test_a_mixed_night_survives_a_week_and_ends_with_a_cup():
    tablet = planned("coup", "brandeln", "coup")
    places = win_the_next_game(tablet, 1)
    assert night_of(tablet).points == (tuple({1: 3, 2: 1, 3: 0}[place] for place in places),)
    tablet = FakeTablet(tablet.device.storage)
    tablet.device.now += 7 * A_DAY
    assert "1/3" in tablet.text
    tablet.tap("night")
    win_the_next_game(tablet, 3)
    assert max(night_of(tablet).points[1]) <= 2, "a computer player's win is nobody's point"
    assert "confetti" not in tablet.html
    win_the_next_game(tablet, 1)
    assert "Ben wins!" in tablet.text and "confetti" in tablet.html
    tablet.tap("put-away")
    assert [len(cups) for cups in tablet.home.nights.cups().values()] == [0, 1, 0]
    assert night_of(tablet) is None and 'aria-label="1 cup"' in tablet.html


def test_the_board_leads_back_into_a_game_that_was_begun_and_deals_anew_if_it_is_gone():
    tablet = planned("rummikub", "coup")
    tablet.tap("next-game")
    begun = tablet.mode.save
    tablet.tap("pause", "shelf", "night", "next-game")
    assert tablet.mode.save.id == begun.id
    tablet.tap("pause", "shelf")
    tablet.library.forget(begun.id)
    tablet.tap("night", "next-game")
    assert tablet.mode.save.id != begun.id and tablet.mode.save.notes == begun.notes


def test_other_games_and_a_second_look_at_the_ending_add_no_points():
    tablet = planned("coup", "coup")
    win_the_next_game(tablet, 0)
    points, [save] = night_of(tablet).points, tablet.library.finished()
    finish_game(tablet, whole_game("coup", 3, 70), save.seats)
    finish_game(tablet, whole_game("coup", 3, 80), save.seats, notes=save.notes)
    assert night_of(tablet).points == points


def test_a_night_can_end_early_and_goes_on_without_somebody_who_has_left():
    tablet = planned("coup", "coup", "coup")
    tablet.family.remove("c-max")
    tablet.app.receive("storage")
    win_the_next_game(tablet, 0)
    tablet.tap("end-night", "yes")
    assert "Mia wins!" in tablet.text


def test_a_plan_that_cannot_be_played_says_why():
    tablet = planned("coup")
    assert "at least two" in tablet.notice
    tablet = at_home([*FAMILY, Person("d", "", "cat"), Person("e", "", "pig")])
    tablet.tap("night", "add-game-brandeln")
    assert "does not have seats" in tablet.notice
    tablet.tap("person-e", "add-game-brandeln", "add-game-coup", "person-e", "begin")
    assert "Brandeln does not have seats" in tablet.notice and night_of(tablet) is None


def test_a_team_game_is_played_against_each_other_on_a_night():
    tablet = at_home()
    tablet.tap("game-junior-rummy", "rule-set-together", "shelf")
    planned("junior-rummy", "coup", tablet=tablet).tap("next-game", "first-0")
    assert not tablet.session.options["together"]


def test_a_game_that_is_started_again_still_belongs_to_its_night():
    tablet = planned("coup", "coup")
    tablet.tap("next-game")
    begun = tablet.mode.save
    tablet.tap("pause", "start-again", "yes")
    assert tablet.mode.save.id != begun.id and tablet.mode.night


def test_a_game_that_was_put_away_meanwhile_says_so_and_is_not_dealt():
    tablet = planned("coup", "brandeln")
    for name in ("child_lock", "hidden-coup"):
        tablet.app.settings.change(name, True)
    tablet.tap("next-game")
    assert "put this game away" in tablet.notice and tablet.library.contents() == ([], [])


def test_a_night_takes_a_guest_and_its_own_house_rules():
    tablet = at_home()
    tablet.tap("night", "new-person", "reading-some", "close-done")
    tablet.tap("add-game-rummikub", "add-game-coup", "begin")
    assert len(night_of(tablet).people) == len(FAMILY) + 1
    tablet.tap("night-rules", "rule-set-children", "start")
    assert tablet.mode.save.record.options["opening"] == 0
    assert tablet.mode.night == night_of(tablet)
    tablet.tap("pause", "shelf", "night")
    assert "night-rules" not in tablet.elements


@pytest.mark.parametrize(
    "detour",
    [
        ("night-rules", "lesson", "end-lesson"),
        ("night-rules", "lesson", "reload", "end-lesson"),
        ("night-rules", "puzzles", "escape"),
        ("night-rules", "start", "escape"),
        ("night-rules", "escape"),
        ("next-game", "escape"),
    ],
    ids=" ".join,
)
def test_every_detour_returns_to_the_night_and_the_game_counts(detour):
    tablet = planned("junior-rummy", "coup")
    for step in detour:
        if step == "reload":
            tablet = tablet.reloaded()
        else:
            tablet.tap(step)
    assert "night-board" in tablet.elements
    tablet.tap("next-game", "first-0")
    begun = tablet.mode.save
    finish_game(tablet, whole_game("junior-rummy", 3, 0, 1), begun.seats, notes=begun.notes)
    assert [line[1] for line in night_of(tablet).points] == [3]


def test_from_the_shelf_a_box_is_no_part_of_the_night():
    tablet = planned("coup", "coup")
    tablet.tap("shelf", "game-coup", "start")
    assert tablet.mode.night is None


def test_the_board_shows_the_rules_that_the_next_game_is_dealt_with():
    tablet = at_home()
    tablet.tap("game-coup", "fold", "open-hands", "shelf")
    assert "Open hands" in planned("coup", "rummikub", tablet=tablet).text
    tablet.tap("night-rules", "open-hands", "escape")
    assert "Open hands" not in tablet.text
    tablet.tap("next-game")
    assert not tablet.mode.save.open_hands


def test_somebody_who_is_removed_neither_sits_nor_gives_points_nor_wins_the_cup():
    tablet = planned("coup", "coup")
    win_the_next_game(tablet, 2)
    tablet.family.remove("c-max")
    tablet.app.receive("storage")
    assert "Maximiliane" not in tablet.text
    assert sorted(night_of(tablet).points[0]) == [0, 1]
    win_the_next_game(tablet, 0)
    assert len(entries_of(tablet)[-1].seats) == 2
    assert "Mia wins!" in tablet.text and "Maximiliane" not in tablet.text


def test_a_cup_does_not_pass_on_when_its_winner_is_removed():
    tablet = planned("coup", "coup")
    for seed in (0, 100):
        tablet.tap("next-game")
        begun = tablet.mode.save
        finish_game(tablet, whole_game("coup", 3, seed, 2), begun.seats, notes=begun.notes)
        tablet.tap("night")
    tablet.family.remove("c-max")
    assert tablet.home.nights.cups() == {"a-mia": set(), "b-ben": set()}


def test_a_plan_that_stayed_open_in_another_tab_comes_after_the_night_under_way():
    tablet = at_home()
    other = FakeTablet(tablet.device.storage)
    other.tap("night", "add-game-rummikub", "add-game-brandeln")
    win_the_next_game(planned("coup", "coup", tablet=tablet), 0)
    other.device.now = tablet.device.now
    other.tap("begin")
    assert "Yours comes after it" in other.notice
    assert len(night_of(other).points) == 1
    other.tap("end-night", "yes", "put-away", "night")
    assert "Play Rummikub" in other.text
