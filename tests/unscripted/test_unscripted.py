"""Hands that touch everything. `python -m bench.unscripted` runs this for much longer."""

import os
from collections import Counter
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from tests.unscripted.census import CENSUS
from tests.unscripted.machine import Unscripted

STEPS = int(os.environ.get("LAPBOARD_STEPS", 8000))
FIRST_SEED = int(os.environ.get("LAPBOARD_SEED", 0))
BATCH = settings(
    max_examples=6,
    stateful_step_count=60,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


@pytest.mark.parametrize("game_id", CENSUS)
def test_no_order_of_touches_breaks_a_game_or_shows_a_secret(game_id):
    tally = Counter()
    machine = type("Machine", (Unscripted,), {"game_id": game_id, "tally": tally})
    for number in count(FIRST_SEED):
        run_state_machine_as_test(seed(number)(lambda: machine()), settings=BATCH)
        if tally["steps"] >= STEPS / len(CENSUS):
            break
    print(f"{game_id}: {dict(tally)}")
