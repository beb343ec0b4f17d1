"""`lapboard build` harms nothing that it did not write."""

import json

import pytest

from lapboard import Refusal
from lapboard_cli.builder.output import LEDGER, write_site
from lapboard_cli.builder.packages.cache import read_folder

OLD = {"index.html": b"old", "gone/old.js": b"old"}
NEW = {"index.html": b"new", "scripts/new.js": b"new"}


def contents(folder):
    return {name: content for name, content in read_folder(folder).items() if name != LEDGER}


def test_a_rebuild_replaces_its_own_files_and_keeps_the_others(tmp_path):
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(OLD, tmp_path)
    (tmp_path / "gone" / "notes.txt").write_bytes(b"mine")
    write_site(NEW, tmp_path)
    assert contents(tmp_path) == NEW | {"CNAME": b"mine", "gone/notes.txt": b"mine"}


def test_a_foreign_file_in_the_way_stops_the_build_before_it_writes(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(Refusal, match=r"index\.html was not written by a build"):
        write_site(NEW, tmp_path)
    assert read_folder(tmp_path) == {"index.html": b"my home page"}


def test_a_file_edited_since_the_build_is_no_longer_the_builds(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "gone" / "old.js").write_bytes(b"edited")
    write_site(NEW, tmp_path)
    assert contents(tmp_path) == NEW | {"gone/old.js": b"edited"}


def test_the_ledger_has_no_say_outside_its_folder(tmp_path):
    write_site(OLD, tmp_path / "site")
    (tmp_path / "outside").write_bytes(b"old")
    ledger = json.loads((tmp_path / "site" / LEDGER).read_text())
    ledger["../outside"] = ledger["index.html"]
    (tmp_path / "site" / LEDGER).write_text(json.dumps(ledger))
    write_site(NEW, tmp_path / "site")
    assert (tmp_path / "outside").read_bytes() == b"old"


@pytest.mark.parametrize("damage", ["", "[]", '{"index.html": 1}'])
def test_a_damaged_ledger_makes_every_file_foreign(tmp_path, damage):
    write_site(OLD, tmp_path)
    (tmp_path / LEDGER).write_text(damage)
    with pytest.raises(Refusal, match="not written by a build"):
        write_site(NEW, tmp_path)
    assert contents(tmp_path) == OLD


def test_an_interrupted_build_can_be_repeated(tmp_path):
    write_site(OLD, tmp_path)
    (tmp_path / "scripts").write_bytes(b"a file where a folder must go")
    with pytest.raises(FileExistsError):
        write_site(NEW, tmp_path)
    (tmp_path / "scripts").unlink()
    write_site(OLD, tmp_path)
    assert contents(tmp_path) == OLD


def test_an_earlier_version_s_folders_are_gone_whole(tmp_path):
    write_site({"scripts-1/boot/boot.js": b"old"}, tmp_path)
    write_site({"scripts-2/boot/boot.js": b"new"}, tmp_path)
    assert [path.name for path in tmp_path.glob("scripts*")] == ["scripts-2"]
