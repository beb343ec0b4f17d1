"""Every case in tests/cases/, through the command."""

import json
from pathlib import Path

import pytest

from lapboard.melds import card_of
from tests.command import lapboard

FILES = sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))


def comparable(key, value):
    """Cards compare in any order, and any reason for a refusal will do."""
    if key == "refused":
        return bool(value)
    if key not in ("hands", "lost", "table"):
        return value
    piles = [sorted(map(card_of, pile.split())) for pile in value]
    return sorted(piles) if key == "table" else piles


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_case_holds(path, subtests):
    cases = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    command = ["replay"] if "moves" in cases[0] else ["solve", cases[0]["game"]]
    results = lapboard(*command, path).results
    for case, result in zip(cases, results, strict=True):
        with subtests.test(case["name"]):
            expected = {key: comparable(key, value) for key, value in case["expect"].items()}
            assert {key: comparable(key, result[key]) for key in expected} == expected
