"""How each game ends, for people who won and for people who did not."""

import pytest

from lapboard import Match
from lapboard.practice.standings import places_of
from tests.family.household import BEN, FAMILY, MAX, MIA, RIVAL, at_home, finish_game, whole_game
from tests.ui.test_shell import pass_the_gate

SEATED = (MIA, BEN, MAX, RIVAL)
CEREMONIES = {
    "junior-rummy": "coronation",
    "rummikub": "tipped-racks",
    "brandeln": "added-up",
    "coup": "finished",
}


@pytest.mark.slow
@pytest.mark.parametrize("game_id", CEREMONIES)
@pytest.mark.parametrize("winner", [1, 3])
def test_each_person_gets_a_line_and_the_party_is_for_people(game_id, winner):
    tablet = at_home()
    finish_game(tablet, whole_game(game_id, 4, 0, winner), SEATED)
    assert f'{CEREMONIES[game_id]}"' in tablet.html
    lines = [part.partition("<")[0] for part in tablet.html.split('class="kind-line">')[1:]]
    named = [[person.name for person in FAMILY if person.name in line] for line in lines]
    assert named == [[person.name] for person in FAMILY]
    people_won = winner == 1
    assert ("confetti" in tablet.html) == ("Play again" in tablet.text) == people_won
    assert ("Another go" in tablet.text) == ("may be yours" in tablet.text) == (not people_won)


def test_coups_order_is_that_in_which_the_players_went_out():
    match = Match(whole_game("coup", 5))
    gone = [event.seat for event in match.view().log if event.kind == "out"]
    assert match.view().finishing_order == (*match.winners, *reversed(gone))
    assert [places_of(match)[seat] for seat in gone] == [5, 4, 3, 2]


def test_a_picture_leaves_only_when_asked_for_and_past_the_lock():
    tablet = at_home([FAMILY[0]._replace(name="<img src=x>"), FAMILY[1]])
    tablet.app.settings.change("child_lock", True)
    finish_game(tablet, whole_game("rummikub", 2, 0, 0), (MIA, BEN))
    tablet.tap("pause", "picture")
    assert tablet.device.pictures == tablet.device.shared == []
    pass_the_gate(tablet)
    [(file_name, card)] = tablet.device.pictures
    assert file_name == "lapboard-rummikub-2027-01-15.png"
    assert card["verdict"] == "<img src=x> wins!" and "<img" not in tablet.html
    assert [player["won"] for player in card["players"]] == [True, False]
