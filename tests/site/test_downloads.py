"""Downloads, against a registry on this computer."""

import base64
import hashlib
import io
import os
import tarfile
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest
import truststore

from e2e.kit.harness import Server
from lapboard import Refusal
from lapboard_cli.builder.packages import downloads
from lapboard_cli.builder.packages.cache import cached
from lapboard_cli.builder.packages.pins import NpmPackage

ADDRESS = "@toy/box/-/box-1.0.0.tgz"


def tarball(content):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("package/dist/box.js")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


TARBALL = tarball(b"the box")
BOX = NpmPackage("@toy/box", "1.0.0", base64.b64encode(hashlib.sha512(TARBALL).digest()).decode())


@pytest.fixture(autouse=True)
def new_user(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.lower().startswith("npm_config_"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("LAPBOARD_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "npmrc"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def registry(tmp_path, monkeypatch):
    with Server({ADDRESS: TARBALL}) as server:
        (tmp_path / "npmrc").write_text(f"fund=false\nregistry = {server.url}\n")
        yield server


def test_a_package_is_downloaded_once_from_the_users_registry(registry):
    for _ in range(2):
        assert (downloads.npm_folder(BOX) / "dist" / "box.js").read_bytes() == b"the box"
    assert registry.sent == [ADDRESS]


def test_the_registry_is_chosen_as_npm_does(tmp_path, monkeypatch):
    (tmp_path / "npmrc").write_text(
        "registry=https://user.invalid/\n@toy:registry=https://toy.invalid"
    )
    assert downloads.npm_registry("box") == "https://user.invalid"
    (tmp_path / ".npmrc").write_text("registry=https://project.invalid\n; registry=old")
    assert downloads.npm_registry("box") == "https://project.invalid"
    monkeypatch.setenv("npm_config_registry", "https://shell.invalid/npm/")
    assert downloads.npm_registry("box") == "https://shell.invalid/npm"
    assert downloads.npm_registry("@toy/box") == "https://toy.invalid"


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda registry: registry.publish({ADDRESS: tarball(b"other")}), "wrong checksum"),
        (lambda registry: registry.publish({}), "could not download @toy/box 1.0.0 .*Not Found"),
        (lambda registry: registry.cut_off.add(ADDRESS), "could not download @toy/box 1.0.0"),
    ],
)
def test_a_bad_download_is_one_line_and_is_not_kept(registry, fault, message):
    fault(registry)
    with pytest.raises(Refusal, match=message) as refusal:
        downloads.npm_folder(BOX)
    assert "\n" not in str(refusal.value)

    registry.publish({ADDRESS: TARBALL})
    registry.cut_off.clear()
    assert (downloads.npm_folder(BOX) / "dist" / "box.js").read_bytes() == b"the box"


def test_two_builds_can_fill_the_cache_at_once():
    both_filling = Barrier(2)

    def fill(folder):
        both_filling.wait()
        (folder / "file").write_text("whole")

    with ThreadPoolExecutor(2) as pool:
        folders = list(pool.map(lambda _: cached("kind", "key", fill), range(2)))
    assert [(folder / "file").read_text() for folder in folders] == ["whole", "whole"]
    assert list(folders[0].parent.iterdir()) == [folders[0]]


@pytest.mark.parametrize("damage", [lambda file: file.write_text("the b"), Path.unlink])
def test_a_damaged_file_in_the_cache_is_named_and_fetched_again(registry, capsys, damage):
    damage(downloads.npm_folder(BOX) / "dist" / "box.js")
    assert (downloads.npm_folder(BOX) / "dist" / "box.js").read_bytes() == b"the box"
    assert "toy-box-1.0.0 fails its check" in capsys.readouterr().out


def test_downloads_trust_the_systems_certificates(registry, monkeypatch):
    contexts, urlopen = [], urllib.request.urlopen

    def watched(url, context=None, **options):
        contexts.append(context)
        return urlopen(url, context=context, **options)

    monkeypatch.setattr(urllib.request, "urlopen", watched)
    downloads.npm_folder(BOX)
    assert [type(context) for context in contexts] == [truststore.SSLContext]
