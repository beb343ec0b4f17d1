"""The page on adding a game is followed to the letter, in a copy of the project."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs/adding-a-game.md").read_text()
NAMED_BLOCK = re.compile(r"```\w+\n(?:#|/\*) (\S+/\S+).*?\n(.*?)```", re.DOTALL)


def add_the_game(copy):
    for folder in ("engine", "web", "tests", "e2e", "bench", "docs"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "service-worker.js", "LICENSE", "biome.jsonc"):
        shutil.copy(ROOT / name, copy)
    for name, code in NAMED_BLOCK.findall(PAGE):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith(".py"):
            (copy / name).with_name("__init__.py").touch()
        (copy / name).write_text(code)
    registry = copy / "engine/lapboard/games/__init__.py"
    registry.write_text(registry.read_text().replace('"coup",', '"coup", "higher",'))


def translate_it(copy):
    """Into made-up Chinese, which is the language that the check of each screen reads."""
    path = copy / "web/locales/zh.po"
    catalogue = path.read_text("utf-8")
    for text in set(re.findall(r'_\("(.+?)"', PAGE)):
        if f'msgid "{text}"' not in catalogue:
            placeholders = "".join(re.findall(r"{\w+}", text))
            catalogue += f'\nmsgid "{text}"\nmsgstr "{placeholders}更高"\n'
    path.write_text(catalogue, "utf-8")


@pytest.mark.slow
def test_the_example_passes_the_shared_checks_and_runs_in_the_browser(tmp_path):
    add_the_game(tmp_path)
    translate_it(tmp_path)
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "tests", "e2e", "-k", "higher"],
        cwd=tmp_path,
        env={"PYTHONPATH": f"engine{os.pathsep}web"} | _own_environment(),
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout[-3000:]
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) >= 60


def _own_environment():
    return {
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("PYTEST", "PYTHONPATH"))
    }
