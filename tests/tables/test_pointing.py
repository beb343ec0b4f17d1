import pytest

from e2e.kit.player import children, seats
from lapboard import GAME_IDS, Record
from tests.ui.fake_device import FakeTablet


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_whatever_a_lesson_points_at_is_on_the_table(game_id):
    tablet = FakeTablet.of_a_child()
    tablet.tap(f"game-{game_id}", "lesson")
    while tablet.step():
        assert tablet.frame["pointer"] in (None, *tablet.elements), tablet.text


def test_the_hand_rests_while_rummikub_shows_the_last_turns_again():
    setup = {"hands": ["k4 y9", "k1 k2 k3 b7"], "opened": [True, True], "first": 1}
    record = Record("rummikub", setup=setup, moves=("1 play k1 k2 k3",))
    tablet = FakeTablet.at_table(record, children(seats("Mia", "easy")))
    tablet.tap("hint")
    tablet.wait(1000)
    tablet.tap("tile-k4a", "recap")
    assert "recap-felt" in tablet.elements
    assert tablet.frame["pointer"] in (None, *tablet.elements)
