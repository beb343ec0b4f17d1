"""The arena's seatings and intervals."""

import pytest

from lapboard import arena
from lapboard.arena import Outcome, estimate, over_deals


@pytest.mark.parametrize(
    ("players", "deals"),
    [("honest beginner " * 2, 4), ("honest beginner easy easy", 2), ("easy " * 4, 8)],
)
def test_no_game_is_played_twice(monkeypatch, players, deals):
    played, play_out = [], arena.play_out

    def watched(record, seated):
        played.append((record.seed, *seated))
        return play_out(record, seated)

    monkeypatch.setattr(arena, "play_out", watched)
    arena.run_arena("coup", players.split(), 8, seed=1)
    assert len(set(played)) == 8
    assert len({seed for seed, *_seated in played}) == deals


def test_repeating_a_deals_result_does_not_narrow_the_interval():
    results = [0, 1, 1] * 20
    fourfold = [Outcome(deal, [won], []) for deal, won in enumerate(results) for _ in range(4)]
    assert over_deals(fourfold, lambda game: game.wins[0]) == pytest.approx(estimate(results))
