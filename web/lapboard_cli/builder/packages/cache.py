"""The user's cache of downloads and compiled archives. Builds may share it at the same time."""

import hashlib
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from platformdirs import user_cache_path

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

_UNUSED_SECONDS = 24 * 60 * 60
# In each folder: the fingerprint of its other files.
_SEAL = ".fingerprint"


def cached(kind: str, key: str, fill: Callable[[Path], object]) -> Path:
    """A folder that `fill` has filled, now or in an earlier run. It appears whole or not at all."""
    folder = _root() / kind / key
    if folder.is_dir() and not _is_intact(folder):
        print(f"The cached copy of {key} fails its check, so it is made afresh", flush=True)
        shutil.rmtree(folder)
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, key)
            draft.mkdir()
            fill(draft)
            (draft / _SEAL).write_text(fingerprint(read_folder(draft)))
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another build was quicker.
                    raise
    os.utime(folder)
    return folder


def forget_unused(kind: str) -> None:
    for folder in (_root() / kind).iterdir():
        try:
            if time.time() - folder.stat().st_mtime > _UNUSED_SECONDS:
                shutil.rmtree(folder)
        except FileNotFoundError:
            continue  # Another build was quicker.


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(name.encode() + b"\0" + hashlib.sha256(files[name]).digest())
    return digest.hexdigest()[:16]


def read_folder(folder: Path, pattern: str = "**/*", prefix: str = "") -> Files:
    return {
        prefix + path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.glob(pattern))
        if path.is_file()
    }


def _is_intact(folder: Path) -> bool:
    files = read_folder(folder)
    seal = files.pop(_SEAL, b"")
    return seal == fingerprint(files).encode()


def _root() -> Path:
    return Path(os.environ.get("LAPBOARD_CACHE") or user_cache_path("lapboard"))
