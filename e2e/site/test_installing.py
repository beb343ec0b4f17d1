"""Installed outside the checkout, from a wheel or a git URL, the command and the app work."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from e2e.kit.harness import wait_until_cached, wait_until_ready
from e2e.kit.player import Player
from e2e.kit.serving import serving
from lapboard import GAME_IDS
from lapboard_cli.builder.addresses import address_of
from lapboard_cli.builder.sources import ROOT
from tests.command import lapboard

PACKAGED = ("engine", "web", "pyproject.toml", "README.md", "LICENSE", "service-worker.js")
COACH_CASES = ROOT / "tests" / "cases" / "coach" / "coach.jsonl"


def run(*command, folder=None):
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout.strip()


@pytest.fixture
def source(tmp_path, monkeypatch):
    """A copy of the working tree, so that uncommitted changes are tested too."""
    for name in [name for name in os.environ if name.startswith(("GIT_DIR", "PYTHON"))]:
        monkeypatch.delenv(name)
    copy = tmp_path / "source"
    copy.mkdir()
    for name in PACKAGED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, copy / name)
    return copy


def as_wheel(source):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--wheel-dir=dist", ".", folder=source)
    [wheel] = source.glob("dist/*.whl")
    return str(wheel)


def as_git_url(source):
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    run("git", "init", folder=source)
    run("git", "add", ".", folder=source)
    run("git", *author, "commit", "--no-gpg-sign", "--message=Test", folder=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize(
    ("package", "versions"),
    [(as_wheel, "3.13 3.12 3.11"), (as_git_url, "3.11 3.12 3.13")],
    ids=["wheel-on-the-newest-python", "git-on-the-oldest-python"],
)
def test_an_installed_lapboard_makes_puzzles_reviews_and_serves_the_app(
    package, versions, source, tmp_path, open_page, site_files
):
    python = run(ROOT / ".ci" / "find-python", *versions.split())
    programs = tmp_path / "venv" / "bin"
    run(python, "-m", "venv", programs.parent)
    run(programs / "pip", "install", "--no-compile", package(source))
    shutil.rmtree(source)

    shutil.copy(COACH_CASES, tmp_path)
    for arguments in (("puzzle", "rummikub", "--level", "3"), ("review", tmp_path / "coach.jsonl")):
        printed = run(programs / "lapboard", *arguments, folder=tmp_path)
        assert [json.loads(line) for line in printed.splitlines()] == lapboard(*arguments).results

    with serving([programs / "lapboard"], tmp_path) as running:
        page = open_page()
        page.goto(running.url)
        wait_until_ready(page)
        wait_until_cached(page)
        expect(page.locator("[data-game]")).to_have_count(len(GAME_IDS))
        page.tap(f"[data-game={GAME_IDS[0]}]")
        Player(page, running.url, speed=1).answer_the_first_question()
        expect(page.locator("main.shelf")).to_have_count(0)
        for plain_path in ("styles/styles.css", "art/sprite.svg", "notices.txt"):
            name = address_of(site_files, plain_path)
            assert page.request.get(running.url + name).body() == site_files[name]
        precompiled = "-cp313-" in page.get_attribute("#python", "config")

    assert precompiled == run(python, "--version").startswith("Python 3.13")
    assert precompiled == ("start more slowly" not in running.output)
