"""The browser's wheel: the engine, the front end and the translations, with no requirements."""

import tempfile
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path

from wheel.wheelfile import WheelFile

from lapboard_cli.builder import archives, sources
from lapboard_cli.builder.packages.cache import Files, read_folder

_FOR_TESTS_ONLY = "lapboard/conformance/"


def browser_modules() -> Files:
    files = read_folder(sources.ENGINE, "**/*.py", "lapboard/")
    files |= read_folder(sources.UI, "**/*.py", "lapboard_ui/")
    return {path: source for path, source in files.items() if not path.startswith(_FOR_TESTS_ONLY)}


def browser_wheel(catalogues: Mapping[str, bytes]) -> tuple[str, bytes]:
    """The wheel's file name and content."""
    release = version("lapboard")
    info = f"lapboard-{release}.dist-info"
    files = browser_modules()
    for language, catalogue in catalogues.items():
        files[f"lapboard_ui/locales/{language}.mo"] = catalogue
    files[f"{info}/METADATA"] = (
        f"Metadata-Version: 2.1\nName: lapboard\nVersion: {release}\n".encode()
    )
    files[f"{info}/WHEEL"] = (
        b"Wheel-Version: 1.0\nGenerator: lapboard\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    )
    name = f"lapboard-{release}-py3-none-any.whl"
    with tempfile.TemporaryDirectory() as scratch:
        with WheelFile(Path(scratch, name), "w") as wheel:
            for path, content in files.items():
                wheel.writestr(path, content)
        return archives.for_browser(name, archives.unpack(Path(scratch, name).read_bytes()))
