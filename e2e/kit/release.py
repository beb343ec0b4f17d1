"""The first release, built from the repository's history."""

import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from e2e.kit.player import FIND_SPOT, Player
from lapboard.files.record import Record
from lapboard.games import find_game
from lapboard_cli.builder.packages.cache import Files, read_folder
from lapboard_cli.builder.sources import ROOT

FIRST_RELEASE = "3fe5816"
_COMMAND = "import sys; from lapboard_cli.main import main; sys.exit(main())"


class AnyReleasePlayer(Player):
    """Leaves out the options that are as usual, since a release refuses those it doesn't know."""

    def to_store(self, record: Record) -> Record:
        whole = super().to_store(record)
        usual = {option.name: option.default for option in find_game(whole.game).options}
        chosen = {name: value for name, value in whole.options.items() if value != usual[name]}
        return replace(whole, options=chosen)


class FirstReleasePlayer(AnyReleasePlayer):
    find_spot = FIND_SPOT.replace("scripts/input/guards.js", "scripts/guards.js")


def released_site() -> Files:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        sources = os.pathsep.join(str(folder / part) for part in ("engine", "web"))
        build = [sys.executable, "-c", _COMMAND, "build", "site"]
        subprocess.run(build, cwd=folder, env=os.environ | {"PYTHONPATH": sources}, check=True)
        return read_folder(folder / "site")
