"""Hands that touch everything. `python -m bench.unscripted` runs this for much longer."""

import os
from collections import Counter
from dataclasses import replace
from itertools import count

import pytest
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test

from lapboard_ui.kit.html import div
from lapboard_ui.play.secrets.sight import Sight
from tests.unscripted.census import CENSUS
from tests.unscripted.machine import Unscripted

pytestmark = pytest.mark.slow

STEPS = int(os.environ.get("LAPBOARD_STEPS", 8000))
FIRST_SEED = int(os.environ.get("LAPBOARD_SEED", 0))
BATCH = settings(
    max_examples=6,
    stateful_step_count=60,
    deadline=None,
    report_multiple_bugs=False,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)


def play(game_id, steps):
    tally = Counter()
    seeds = count(FIRST_SEED)
    while tally["steps"] < steps:
        run_state_machine_as_test(
            seed(next(seeds))(lambda: Unscripted(game_id, tally)), settings=BATCH
        )
    return tally


@pytest.mark.parametrize("game_id", CENSUS)
def test_no_order_of_touches_breaks_a_game_or_shows_a_secret(game_id):
    tally = play(game_id, STEPS / len(CENSUS))
    print(f"{game_id} without a browser: {tally['steps']} steps, {tally['endings']} end screens")


def _opening_at_once(sight, seat):
    return replace(sight, holder=seat)


def _forgetting_to_hide(sight, seat, released=Sight.released):
    return sight if sight.lies_flat else released(sight, seat)


@pytest.mark.parametrize(
    ("game_id", "name", "fault", "finding"),
    [
        ("brandeln", "play.secrets.sight.Sight.handed_to", _opening_at_once, "cards show unasked"),
        ("coup", "play.secrets.sight.Sight.released", _forgetting_to_hide, "outlasts its finger"),
        ("coup", "play.tabletop.scene.Scene.is_child", lambda scene, seat: True, "another's"),
        ("rummikub", "play.secrets.sight.Sight.may_say", lambda sight, owner: True, "said aloud"),
        (
            "coup",
            "play.secrets.gate.Gate.whisper",
            lambda gate, owner, text: _leak(gate),
            "outlasts",
        ),
        ("coup", "tables.coup.crib.ledge", lambda *_: div("", id="pause"), "ids used twice"),
        ("junior-rummy", "tables.junior_rummy.hand.hand", lambda *_: div(""), "Counter"),
        ("brandeln", "kit.offer.Offer._is_current", lambda offer, stamp: 1 / 0, "ZeroDivision"),
    ],
)
def test_the_player_finds_a_planted_fault(monkeypatch, game_id, name, fault, finding):
    monkeypatch.setattr(f"lapboard_ui.{name}", fault)
    with pytest.raises(AssertionError) as found:
        play(game_id, 20_000)
    assert finding in str(found.getrepr(style="short"))


def _leak(gate):
    gate._effects.private_words = "Holds: Duke."
