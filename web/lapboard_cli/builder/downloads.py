"""Fetches the pinned packages from the user's own registries, once."""

import base64
import hashlib
import http.client
import io
import os
import ssl
import subprocess
import sys
import tarfile
import urllib.parse
import urllib.request
from pathlib import Path

import truststore

from lapboard_cli.builder.cache import cached
from lapboard_cli.builder.errors import build_error, last_line
from lapboard_cli.builder.pins import NpmPackage, PythonWheel

_DEFAULT_REGISTRY = "https://registry.npmjs.org"
_TIMEOUT_SECONDS = 120


def npm_folder(package: NpmPackage) -> Path:
    """The package, unpacked."""
    key = f"{package.name.lstrip('@').replace('/', '-')}-{package.version}"
    return cached("packages", key, lambda folder: _unpack(_download(package), folder))


def wheel_file(wheel: PythonWheel) -> Path:
    key = f"{wheel.name}-{wheel.version}"
    return cached("packages", key, lambda folder: _pip_download(wheel, folder)) / wheel.file_name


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
    return registry.rstrip("/")


def _read_npmrc(path: Path) -> dict[str, str]:
    if not path.is_file():
        return {}
    settings = {}
    for line in path.read_text("utf-8-sig", errors="replace").splitlines():
        name, _, value = line.partition("=")
        if name.strip().endswith("registry"):
            settings[name.strip()] = os.path.expandvars(value.strip().strip("\"'"))
    return settings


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
        for member in archive:
            if content := archive.extractfile(member):
                path = folder / member.name.partition("/")[2]
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.read())


def _pip_download(wheel: PythonWheel, folder: Path) -> None:
    """Through pip, which knows the user's index, proxy and certificates."""
    label = f"{wheel.name} {wheel.version}"
    print(f"Downloading {label}", flush=True)
    command = [sys.executable, "-m", "pip", "download", f"{wheel.name}=={wheel.version}"]
    command += ["--no-deps", "--only-binary=:all:", "--python-version=3.13", f"--dest={folder}"]
    command += ["--disable-pip-version-check"]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode:
        raise build_error(f"pip could not download {label}: {last_line(result.stderr)}")
    if hashlib.sha256((folder / wheel.file_name).read_bytes()).hexdigest() != wheel.sha256:
        raise build_error(f"{label} has the wrong checksum, so it was not used")
