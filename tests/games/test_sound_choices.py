"""Positions in which only some moves keep a chance, or win by force."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from lapboard import Match, Record, finish

FILES = sorted((Path(__file__).parents[1] / "cases/players").glob("*.jsonl"))
CASES = [json.loads(line) for file in FILES for line in file.read_text("utf-8").splitlines()]


@pytest.mark.parametrize("player", ["medium", "strong", "hint"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_sound_player_keeps_its_chance(case, player):
    for seed in range(8):
        match, seat = Match(replace(Record.from_json(case), seed=seed)), case["seat"]
        if player == "hint":
            move = finish(match.hint(seat)).move
        else:
            move = finish(match.think(seat, player))
        assert str(move) in case["choices"]
