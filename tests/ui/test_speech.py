"""A voice that can't be shown to be local gets no typed name."""

import pytest

from e2e.kit.player import children, seats
from lapboard import GAME_IDS, Record
from lapboard.games import find_game
from lapboard_ui.kit.speech import without_typed_names
from tests.children.child import follow_the_hand
from tests.ui.fake_device import FakeDevice, FakeTablet


@pytest.mark.parametrize(
    ("names", "text", "said"),
    [
        (("Al", "Al Jr."), "Al Jr. challenges Al! Alle", "Rabbit challenges Fox! Alle"),
        (("Ann", "小明"), "轮到Ann了，小明等一下", "轮到Fox了，Rabbit等一下"),
        (("Rabbit", "Fox"), "Rabbit and Fox's turn", "Fox and Rabbit's turn"),
        ((" (.*) ", ""), "(.*) wins", "Fox wins"),
    ],
)
def test_a_name_becomes_its_picture_s(names, text, said):
    assert without_typed_names(text, seats(*names)) == said


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_name_is_spoken_in_a_whole_game(game_id, monkeypatch):
    monkeypatch.setattr(FakeDevice, "has_local_voices", False)
    players = find_game(game_id).seat_counts()[0]
    seated = children(seats("Zoë", "Quentin", "easy", "easy")[:players])
    tablet = FakeTablet.at_table(Record(game_id, players, seed=2), seated)
    follow_the_hand(tablet, until="rematch")
    spoken = " ".join(tablet.effects("speech"))
    assert [name in spoken for name in ("Zoë", "Quentin", "Fox")] == [False, False, True]
