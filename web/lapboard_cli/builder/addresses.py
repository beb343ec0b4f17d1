"""Puts the version into each address, so that no cache can mix the files of two.

Files that belong together share a folder, whose name ends in their fingerprint. A folder that has
not changed keeps its name, and an update does not download it again.
"""

import re
from collections.abc import Mapping

from lapboard_cli.builder.packages.cache import Files, fingerprint

_FINGERPRINT = re.compile(r"^(\w+)-[0-9a-f]{16}/")


def in_versioned_folder(name: str, files: Mapping[str, bytes]) -> Files:
    folder = f"{name}-{fingerprint(files)}"
    return {f"{folder}/{path}": content for path, content in files.items()}


def address_of(files: Mapping[str, bytes], plain_path: str) -> str:
    """The one file whose path, without its fingerprint, begins like `scripts/page.js`."""
    [found] = [path for path in files if _FINGERPRINT.sub(r"\1/", path).startswith(plain_path)]
    return found
