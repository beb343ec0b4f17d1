"""What the built site holds."""

import gettext
import gzip
import hashlib
import io
import json
import re
import struct
import sys
import tomllib

import pytest
from wheel.wheelfile import WheelFile

from lapboard_cli.builder import archives, sources
from lapboard_cli.builder.addresses import address_of
from lapboard_cli.builder.packages import pins
from lapboard_cli.builder.site import build_site
from lapboard_cli.builder.wheel import browser_modules, browser_wheel
from lapboard_ui.kit.version import VERSION

pytestmark = pytest.mark.slow

WORKFLOWS = sources.ROOT / ".github" / "workflows"


@pytest.fixture(scope="module")
def files():
    return build_site()


def wheel_of(files):
    return archives.unpack(files[address_of(files, "python/")])


def text_of(files, plain_path):
    return files[address_of(files, plain_path)].decode()


def test_the_whole_site_gzipped_is_within_its_budget(files):
    assert sum(len(gzip.compress(content, 6)) for content in files.values()) <= 7_500_000


def test_python_3_13_precompiles_every_module_and_others_none(files):
    suffixes = {
        path.rpartition(".")[2]
        for name, content in files.items()
        if name.endswith((".zip", ".whl")) and not name.startswith("engine/")
        for path in archives.unpack(content)
    }
    assert suffixes & {"py", "pyc"} == {"pyc" if sys.version_info[:2] == (3, 13) else "py"}


def test_compiling_again_gives_the_same_bytes(tmp_path, monkeypatch):
    modules = {"toy.py": b"NAMES = [name for name in 'abc' if name in {'a', 'b', 'z'}]"}
    results = []
    for cache in ("one", "other"):
        monkeypatch.setenv("LAPBOARD_CACHE", str(tmp_path / cache))
        results.append(archives.for_browser("toy.zip", modules))
    assert results[0] == results[1]


def test_the_wheel_holds_only_what_the_browser_runs(files):
    wheel = wheel_of(files)
    packages = {path.partition("/")[0] for path in wheel if ".dist-info/" not in path}
    assert packages == {"lapboard", "lapboard_ui"}
    assert not [path for path in wheel if re.search(r"conformance|\.css$|\.svg$", path)]


def test_every_translation_is_compiled_and_has_its_first_screens(files):
    wheel = wheel_of(files)
    translated = {path.stem for path in sources.WEB.glob("locales/*.po")}
    for language in translated:
        catalogue = gettext.GNUTranslations(io.BytesIO(wheel[f"lapboard_ui/locales/{language}.mo"]))
        assert catalogue.gettext("Try again") != "Try again"
    shelves = re.findall(r'id="first-shelf-(\w+)"', files["index.html"].decode())
    assert set(shelves) == translated | {"en"}


def test_the_service_worker_lists_every_file_of_the_app_with_its_checksum(files):
    stamp = re.search(r"RELEASE = (\{.*?\n\});", files["service-worker.js"].decode(), re.DOTALL)
    assert json.loads(stamp[1])["files"] == {
        name: hashlib.sha256(content).hexdigest()
        for name, content in files.items()
        if not name.startswith(("service-worker.js", "engine/"))
    }


def test_the_manifests_icons_have_their_stated_sizes(files):
    icons = json.loads(files["manifest.webmanifest"])["icons"]
    assert "maskable" in [icon.get("purpose") for icon in icons]
    for icon in icons:
        width, height = struct.unpack(">II", files[icon["src"]][16:24])
        assert icon["sizes"] == f"{width}x{height}"


def test_the_notices_name_every_pinned_package(files):
    packages = [pin for pin in vars(pins).values() if isinstance(pin, pins.NpmPackage)]
    notices = files["notices.txt"].decode()
    assert pins.PYODIDE in packages
    assert [pin.name for pin in packages if f"({pin.name} {pin.version})" not in notices] == []


@pytest.mark.parametrize("name", ["MiniLZ4", "hiwire"])
def test_the_notices_name_what_pyodide_bundles(files, name):
    assert name in text_of(files, "pyodide/pyodide.asm.js")
    assert name.encode() in files["notices.txt"]


@pytest.mark.parametrize("feature", [":has(", "color-mix(", "paint-order"])
def test_the_styles_use_nothing_that_an_admitted_browser_lacks(files, feature):
    assert feature not in text_of(files, "styles/styles.css")


def test_the_styles_opt_out_of_being_recoloured(files):
    schemes = re.findall(r"[^-]color-scheme: ([^;]+);", text_of(files, "styles/styles.css"))
    assert schemes == ["only light", "only dark"]


def test_safari_16_gets_its_prefix_for_every_hyphenation(files):
    styles = text_of(files, "styles/styles.css")
    assert styles.count(" -webkit-hyphens:") == styles.count(" hyphens:") > 0


def test_all_code_has_its_version_in_its_address_and_nothing_is_preloaded(files):
    code = [name for name in files if name.endswith((".js", ".mjs", ".css", ".wasm", ".zip"))]
    unversioned = [name for name in code if not re.match(r"\w+-[0-9a-f]{16}/", name)]
    assert unversioned == ["service-worker.js"]
    assert b"preload" not in files["index.html"]


def test_the_workflows_use_no_action_from_before_node_24():
    workflows = "".join(path.read_text() for path in WORKFLOWS.iterdir())
    oldest = {"checkout": 5, "setup-python": 6, "upload-artifact": 6}
    oldest |= {"upload-pages-artifact": 5, "deploy-pages": 5}
    used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", workflows)
    assert {name for name, _major in used} == set(oldest)
    assert [name for name, major in used if int(major) < oldest[name]] == []


def test_publishing_does_not_wait_for_the_tests():
    commands = {
        path.name: re.findall(r"run: (.*)", path.read_text()) for path in WORKFLOWS.iterdir()
    }
    assert commands == {"pages.yml": ["make site"], "test.yml": ["make test"]}


def test_the_version_is_the_same_wherever_it_stands(files):
    project = tomllib.loads((sources.ROOT / "pyproject.toml").read_text())["project"]
    assert project["version"] == VERSION
    assert f"\n## {VERSION}\n" in (sources.ROOT / "CHANGELOG.md").read_text()
    assert address_of(files, "engine/") in (sources.ROOT / "docs" / "api.md").read_text()


def test_the_wheels_record_vouches_for_every_source_in_it(tmp_path, monkeypatch):
    monkeypatch.setattr(archives, "can_precompile", lambda: False)
    name, content = browser_wheel({})
    (tmp_path / name).write_bytes(content)
    with WheelFile(tmp_path / name) as wheel:
        checked = {path: wheel.read(path) for path in wheel.namelist()}
    assert browser_modules().items() <= checked.items()
