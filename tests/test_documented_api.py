"""The public API is what the docs say, and their examples run."""

import doctest
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import lapboard
from lapboard.files import limits
from lapboard.importing import read_backup

DOCS = Path(__file__).parent.parent / "docs"
API = (DOCS / "api.md").read_text(encoding="utf-8")
COMMAND = (DOCS / "command.md").read_text(encoding="utf-8")
SAVES = (DOCS / "saves.md").read_text(encoding="utf-8")
SHELL_EXAMPLES = re.findall(r"```console\n\$ (.*)\n((?:[^`].*\n)+)```", COMMAND)


def first_column(text):
    return sorted(re.findall(r"^\| `(\w+)", text, re.MULTILINE))


def test_the_public_names_are_pinned_and_documented():
    assert lapboard.__all__ == ["GAME_IDS", "Match", "Move", "Record", "Refusal", "finish"]
    assert first_column(API.split("## Match")[0]) == lapboard.__all__


def test_a_match_has_exactly_the_documented_members():
    members = dir(lapboard.Match(lapboard.Record("junior-rummy")))
    assert first_column(API.split("## Match")[1]) == [name for name in members if name[0] != "_"]


def test_the_python_examples_run():
    failed, attempted = doctest.testfile(str(DOCS / "api.md"), module_relative=False)
    assert attempted > 10
    assert not failed


def test_no_shell_example_is_overlooked():
    assert len(SHELL_EXAMPLES) == COMMAND.count("```console") > 0


@pytest.mark.parametrize(("command", "output"), SHELL_EXAMPLES, ids=range(len(SHELL_EXAMPLES)))
def test_a_shell_example_prints_what_it_shows(command, output):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path}
    run = subprocess.run(command, shell=True, env=environment, capture_output=True, text=True)
    assert run.stdout + run.stderr == output


def test_the_example_of_a_save_opens():
    example = re.search(r"```json\n(.*?)```", SAVES, re.DOTALL)[1]
    (save,) = lapboard.finish(read_backup(example.encode())).saves
    assert save.to_json() == json.loads(example)


def test_the_stated_limits_are_the_real_ones():
    stated = re.findall(r"\| ([\d,]+)( MiB)? \|$", SAVES, re.MULTILINE)
    numbers = [int(number.replace(",", "")) * (2**20 if unit else 1) for number, unit in stated]
    real = [value for name, value in vars(limits).items() if name.isupper()]
    assert [*numbers, limits.LARGEST_NUMBER] == real
