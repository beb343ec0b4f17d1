"""Earlier releases, built from the repository's history."""

import hashlib
import os
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

from e2e.kit.player import FIND_SPOT, Player
from lapboard.files.record import Record
from lapboard.games import find_game
from lapboard_cli.builder.output import LEDGER
from lapboard_cli.builder.packages.cache import Files, read_folder
from lapboard_cli.builder.sources import ROOT

FIRST_RELEASE = "3fe5816"
SECOND_RELEASE = "4cb99bd"
_COMMAND = "import sys; from lapboard_cli.main import main; sys.exit(main())"


class AnyReleasePlayer(Player):
    """Leaves out the options that are as usual, since a release refuses those it doesn't know."""

    save_format = 1

    def to_store(self, record: Record) -> Record:
        whole = super().to_store(record)
        usual = {option.name: option.default for option in find_game(whole.game).options}
        chosen = {name: value for name, value in whole.options.items() if value != usual[name]}
        return replace(whole, options=chosen)


class FirstReleasePlayer(AnyReleasePlayer):
    find_spot = FIND_SPOT.replace("../input/guards.js", "guards.js")


def released_site(commit: str) -> Files:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        return site_built_in(folder)


def site_built_in(tree: Path) -> Files:
    sources = os.pathsep.join(str(tree / part) for part in ("engine", "web"))
    build = [sys.executable, "-c", _COMMAND, "build", "site"]
    subprocess.run(build, cwd=tree, env=os.environ | {"PYTHONPATH": sources}, check=True)
    return {path: it for path, it in read_folder(tree / "site").items() if path != LEDGER}


def running_first(script: str, site: Files) -> Files:
    """The site with a script before all of its own, for a driver that can't add one."""
    [boot] = [path for path in site if path.endswith("/boot.js")]
    changed = script.encode() + site[boot]
    old, new = (hashlib.sha256(content).hexdigest().encode() for content in (site[boot], changed))
    return site | {boot: changed, "service-worker.js": site["service-worker.js"].replace(old, new)}
