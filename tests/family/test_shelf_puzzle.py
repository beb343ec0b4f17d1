"""Today's puzzle on the shelf."""

from tests.family.household import A_DAY, at_home


def test_it_is_two_taps_away_and_shows_who_has_solved_it_until_tomorrow():
    tablet = at_home()
    tablet.tap("daily", "solver-0")
    tablet.wait(1000)
    assert "puzzle-junior-rummy" in tablet.elements
    while "puzzle-solved" not in tablet.elements:
        tablet.step()
    tablet.back()
    assert "home" in tablet.elements and 'aria-label="Solved by Mia"' in tablet.html
    tablet.wait(A_DAY)
    tablet.app.receive("storage")
    assert "Solved by" not in tablet.html


def test_one_reader_who_is_playing_gets_it_at_one_tap():
    tablet = at_home()
    tablet.tap("playing-b-ben", "daily")
    tablet.wait(1000)
    assert {"puzzle-rummikub", "puzzle-brandeln"} & set(tablet.elements)
