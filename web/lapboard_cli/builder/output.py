"""Writes a site into a folder, without harming anything else there."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from lapboard_cli.builder.errors import build_error

LEDGER = ".lapboard-files.json"
"""What builds wrote into a folder, with checksums. Only that may be replaced or removed."""


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    ours = _written_earlier(folder)
    for name, content in files.items():
        path = folder / name
        if name in ours or not (path.exists() or path.is_symlink()):
            continue
        if not path.is_file() or path.read_bytes() != content:
            raise build_error(f"{path} was not written by a build; move it, or use another folder")

    for name in ours.keys() - files.keys():
        (folder / name).unlink()
        with suppress(OSError):
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    # Both versions count as ours until the end, so that an interrupted build can be repeated.
    current = {name: [_checksum(content)] for name, content in files.items()}
    _write_ledger(folder, {name: current[name] + ours.get(name, []) for name in files})
    for name, content in files.items():
        _replace(folder / name, content)
    _write_ledger(folder, current)


def _written_earlier(folder: Path) -> dict[str, list[str]]:
    """The files that are still as a build left them."""
    try:
        ledger = json.loads((folder / LEDGER).read_bytes())
        return {
            name: checksums
            for name, checksums in ledger.items()
            if (folder / name).resolve().is_relative_to(folder.resolve())
            and (folder / name).is_file()
            and _checksum((folder / name).read_bytes()) in list(checksums)
        }
    except (FileNotFoundError, ValueError, AttributeError, TypeError):
        return {}


def _write_ledger(folder: Path, checksums: Mapping[str, list[str]]) -> None:
    _replace(folder / LEDGER, json.dumps(checksums, indent=1).encode())


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.lapboard-draft")
    draft.write_bytes(content)
    draft.replace(path)


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
