"""The page on adding a game is followed to the letter, in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
NAMED_BLOCK = re.compile(r"```\w+\n(?:#|/\*) (\S+/\S+).*?\n(.*?)```", re.DOTALL)
# The check of a screen begins with its Chinese, and the page leaves translating to its reader.
CHECKS = "higher and not (test_screens and showcase)"


def add_the_game(copy):
    for folder in ("engine", "web", "tests", "e2e", "bench", "docs"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "service-worker.js", "LICENSE", "biome.jsonc"):
        shutil.copy(ROOT / name, copy)
    for name, code in NAMED_BLOCK.findall((ROOT / "docs/adding-a-game.md").read_text()):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).with_name("__init__.py").touch()
        (copy / name).write_text(code)
    registry = copy / "engine/lapboard/games/__init__.py"
    registry.write_text(registry.read_text().replace('"coup",', '"coup", "higher",'))


@pytest.mark.slow
def test_the_example_passes_the_shared_checks_and_runs_in_the_browser(tmp_path):
    add_the_game(tmp_path)
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "tests", "e2e", "-k", CHECKS],
        cwd=tmp_path,
        env={"PYTHONPATH": f"engine{os.pathsep}web"} | _own_environment(),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-3000:]
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) >= 12


def _own_environment():
    return {
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("PYTEST", "PYTHONPATH"))
    }
