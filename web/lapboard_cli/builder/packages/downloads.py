"""Fetches the pinned packages from the user's own registry, once."""

import base64
import configparser
import hashlib
import http.client
import io
import os
import ssl
import tarfile
import urllib.parse
import urllib.request
from pathlib import Path

import truststore

from lapboard_cli.builder.errors import build_error
from lapboard_cli.builder.packages.cache import cached
from lapboard_cli.builder.packages.pins import NpmPackage

_DEFAULT_REGISTRY = "https://registry.npmjs.org"
_TIMEOUT_SECONDS = 120


def npm_folder(package: NpmPackage) -> Path:
    """The package, unpacked."""
    key = f"{package.name.lstrip('@').replace('/', '-')}-{package.version}"
    return cached("npm", key, lambda folder: _unpack(_download(package), folder)) / "package"


def npm_registry(package_name: str) -> str:
    """The registry that npm would ask: the environment first, then the project, then the user."""
    environment = {
        name.lower().removeprefix("npm_config_"): value
        for name, value in os.environ.items()
        if name.lower().startswith("npm_config_") and value
    }
    user_file = Path(environment.get("userconfig") or Path.home() / ".npmrc")
    settings = _read_npmrc(user_file) | _read_npmrc(Path(".npmrc")) | environment
    scope = package_name.partition("/")[0]
    registry = settings.get(f"{scope}:registry") or settings.get("registry") or _DEFAULT_REGISTRY
    return os.path.expandvars(registry).strip("\"'").rstrip("/")


def _read_npmrc(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    ini = configparser.ConfigParser(
        delimiters="=", interpolation=None, strict=False, allow_no_value=True
    )
    ini.read_string("[npm]\n" + path.read_text("utf-8-sig", errors="replace"))
    return {name: value for name, value in ini["npm"].items() if value}


def _download(package: NpmPackage) -> bytes:
    label = f"{package.name} {package.version}"
    registry = npm_registry(package.name)
    file_name = f"{package.name.rpartition('/')[2]}-{package.version}.tgz"
    source = urllib.parse.urlsplit(registry).netloc.rpartition("@")[2] or registry
    print(f"Downloading {label}", flush=True)
    # Python from python.org has no root certificates of its own on macOS.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        url = f"{registry}/{package.name}/-/{file_name}"
        with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS, context=trust) as response:
            tarball: bytes = response.read()
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = getattr(error, "reason", error)
        raise build_error(f"could not download {label} from {source}: {cause}") from error
    if hashlib.sha512(tarball).digest() != base64.b64decode(package.sha512):
        raise build_error(f"{label} from {source} has the wrong checksum, so it was not used")
    return tarball


def _unpack(tarball: bytes, folder: Path) -> None:
    with tarfile.open(fileobj=io.BytesIO(tarball)) as archive:
        # The checksum vouches for it, and Debian 12's Python has no `filter` argument.
        archive.extraction_filter = lambda member, _folder: member
        archive.extractall(folder)
