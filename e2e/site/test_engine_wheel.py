"""The engine in somebody else's page: stock Pyodide, micropip, and the manual's example."""

import hashlib
import json
import re
from importlib.metadata import distribution

from e2e.kit.harness import Server
from lapboard_cli.builder import archives
from lapboard_cli.builder.packages import pins
from lapboard_cli.builder.packages.cache import read_folder
from lapboard_cli.builder.packages.downloads import npm_folder
from lapboard_cli.builder.sources import ROOT

RUN = """async (code) => {
  const { loadPyodide } = await import("./stock/pyodide.mjs");
  const pyodide = await loadPyodide({ packages: ["micropip"] });
  return pyodide.runPythonAsync(code);
}"""
WHAT_IS_INSTALLED = """
import importlib.util, json
has_front_end = importlib.util.find_spec("lapboard_ui") is not None
json.dumps([match.winners, sorted(micropip.list()), has_front_end])
"""


def stock_pyodide():
    """npm's has no packages, so micropip is put beside it and listed."""
    files = read_folder(npm_folder(pins.PYODIDE), "p*")
    micropip = distribution("micropip")
    own = [path for path in micropip.files if path.suffix != ".pyc"]
    wheel = archives.pack({str(path): path.read_binary() for path in own})
    name = f"micropip-{micropip.version}-py3-none-any.whl"
    lock = json.loads(files["pyodide-lock.json"])
    listed = {"file_name": name, "sha256": hashlib.sha256(wheel).hexdigest()}
    lock["packages"] = {"micropip": lock["packages"]["micropip"] | listed}
    files |= {name: wheel, "pyodide-lock.json": json.dumps(lock).encode()}
    return {f"stock/{path}": content for path, content in files.items()}


def test_micropip_installs_the_engine_alone_and_it_plays_a_game(site_files, open_page):
    manual = (ROOT / "docs" / "api.md").read_text()
    example = re.search(r"```python\n(import micropip.*?)```", manual, re.DOTALL)[1]
    own_page = {"own.html": b"<!doctype html><title>A page of one's own</title>"}
    with Server(site_files | stock_pyodide() | own_page) as server:
        page = open_page()
        page.goto(server.url + "own.html")
        code = f"SITE = {server.url!r}\n{example}{WHAT_IS_INSTALLED}"
        winners, installed, has_front_end = json.loads(page.evaluate(RUN, code))
    assert len(winners) == 1
    assert (installed, has_front_end) == (["lapboard-engine", "micropip"], False)
