"""The first release, built from the repository's history, as a yardstick."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from lapboard_cli.builder.packages.cache import Files, read_folder
from lapboard_cli.builder.sources import ROOT

FIRST_RELEASE = "3fe5816"
_COMMAND = "import sys; from lapboard_cli.main import main; sys.exit(main())"


def released_site() -> Files:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        sources = os.pathsep.join(str(folder / part) for part in ("engine", "web"))
        build = [sys.executable, "-c", _COMMAND, "build", "site"]
        subprocess.run(build, cwd=folder, env=os.environ | {"PYTHONPATH": sources}, check=True)
        return read_folder(folder / "site")
