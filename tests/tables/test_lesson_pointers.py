import pytest

from lapboard import GAME_IDS
from tests.ui.fake_device import FakeTablet


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_whatever_a_lesson_points_at_is_on_the_table(game_id):
    tablet = FakeTablet.of_a_child()
    tablet.tap(f"game-{game_id}", "lesson")
    while tablet.step():
        assert tablet.frame["pointer"] in (None, *tablet.elements), tablet.text
