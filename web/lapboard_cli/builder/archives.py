"""Zip archives of Python code, precompiled where this Python can do it.

The same input always gives the same bytes, so that an update reuses what did not change.
"""

import importlib.util
import io
import os
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from lapboard_cli.builder.errors import build_error, last_line
from lapboard_cli.builder.packages.cache import Files, cached, fingerprint, forget_unused

_PYODIDE_MAGIC = bytes.fromhex("f30d0d0a")
# `pyodide py-compile`, without the second that the `pyodide` command takes to load its plugins.
_PY_COMPILE = "from pyodide_build.cli.py_compile import main; main()"


def can_precompile() -> bool:
    """pyodide-build writes this interpreter's bytecode, whether or not Pyodide can read it."""
    same_bytecode = importlib.util.MAGIC_NUMBER == _PYODIDE_MAGIC
    return same_bytecode and importlib.util.find_spec("pyodide_build") is not None


def pack(files: Mapping[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unpack(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def for_browser(name: str, files: Mapping[str, bytes], optimisation: int = 0) -> tuple[str, bytes]:
    """The name and content of a zip file or wheel of `files`. Compiling renames a wheel.

    `optimisation` is Python's own level: 2 leaves out assertions and docstrings.
    """
    if not can_precompile():
        return name, pack(files)
    key = fingerprint({**files, f"{name} {optimisation}": Path(__file__).read_bytes()})
    compiled = cached("compiled", key, lambda folder: _compile(name, files, optimisation, folder))
    [archive] = compiled.glob(f"*{Path(name).suffix}")
    forget_unused("compiled")
    return archive.name, archive.read_bytes()


def _compile(name: str, files: Mapping[str, bytes], optimisation: int, folder: Path) -> None:
    # With a fixed date, bytecode is stamped with its source's hash and not the time.
    repeatable = {"SOURCE_DATE_EPOCH": "315532800", "PYTHONHASHSEED": "0"}
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, name).write_bytes(pack(files))
        result = subprocess.run(
            [sys.executable, "-c", _PY_COMPILE, "--silent", "--compression-level=0", scratch],
            env=os.environ | repeatable | {"PYTHONOPTIMIZE": str(optimisation)},
            capture_output=True,
            text=True,
        )
        if result.returncode:
            raise build_error(f"could not compile {name}: {_compile_fault(result.stderr)}")
        [archive] = Path(scratch).iterdir()
        compiled = unpack(archive.read_bytes())
    bytecode = [content for path, content in compiled.items() if path.endswith(".pyc")]
    if not all(content.startswith(_PYODIDE_MAGIC) for content in bytecode):
        raise build_error(f"{name} was compiled for another Python than Pyodide's")
    (folder / archive.name).write_bytes(pack(compiled))


def _compile_fault(output: str) -> str:
    _, found, place = output.rpartition("PyCompileError:")
    if not found:
        return last_line(output)
    return f"{place.strip().splitlines()[0]}: {last_line(output)}"
