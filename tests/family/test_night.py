"""A game night, from its plan to its cup."""

from lapboard.files.backup import Person
from lapboard.practice.standings import places_of
from lapboard_ui.screens.stickers import cups_of
from lapboard_ui.storage.results.nights import Nights
from tests.family.household import A_DAY, FAMILY, at_home, finish_game, whole_game
from tests.ui.fake_device import FakeTablet


def planned(*games, tablet=None):
    tablet = tablet or at_home()
    tablet.tap("night", *(f"add-game-{game_id}" for game_id in games), "begin")
    return tablet


def night_of(tablet):
    return Nights(tablet.app.store, tablet.family).current()


def win_the_next_game(tablet, winner):
    tablet.tap("next-game")
    begun = tablet.mode.save
    tablet.library.delete(begun.id)
    record = whole_game(begun.record.game, len(begun.seats), 0, winner)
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
    assert cups_of([tablet.family.find("b-ben")]) == cups_of(tablet.family.people()) == 1
    assert night_of(tablet) is None and 'aria-label="1 cup"' in tablet.html


def test_the_board_leads_back_into_a_game_that_was_begun_and_deals_anew_if_it_is_gone():
    tablet = planned("rummikub", "coup")
    tablet.tap("next-game")
    begun = tablet.mode.save
    tablet.tap("pause", "shelf", "night", "next-game")
    assert tablet.mode.save.id == begun.id
    tablet.tap("pause", "shelf")
    tablet.library.delete(begun.id)
    tablet.tap("night", "next-game")
    assert tablet.mode.save.id != begun.id and tablet.mode.save.notes == begun.notes


def test_other_games_and_a_second_look_at_the_ending_add_no_points():
    tablet = planned("coup", "coup")
    win_the_next_game(tablet, 0)
    points, [save] = night_of(tablet).points, tablet.library.contents()[0]
    finish_game(tablet, whole_game("coup", 3, 70), save.seats)
    finish_game(tablet, whole_game("coup", 3, 80), save.seats, notes=save.notes)
    assert night_of(tablet).points == points


def test_a_night_can_end_early_and_goes_on_without_somebody_who_has_left():
    tablet = planned("coup", "coup", "coup")
    tablet.family.remove("c-max")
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
    assert tablet.mode.save.id != begun.id and tablet.mode.is_of_a_night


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
    assert night_of(tablet).includes(tablet.mode.save)
    tablet.tap("pause", "shelf", "night")
    assert "night-rules" not in tablet.elements
