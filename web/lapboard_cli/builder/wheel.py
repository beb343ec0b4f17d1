"""The site's two wheels. Neither has any requirements."""

import tempfile
from collections.abc import Mapping
from pathlib import Path

from wheel.wheelfile import WheelFile

from lapboard_cli.builder import archives, sources
from lapboard_cli.builder.packages.cache import Files, read_folder
from lapboard_ui.kit.version import VERSION

_FOR_TESTS_ONLY = "lapboard/conformance/"
_METADATA = "Metadata-Version: 2.1\nName: {project}\nVersion: {version}\nRequires-Python: >=3.11\n"
_WHEEL = b"Wheel-Version: 1.0\nGenerator: lapboard\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def browser_modules() -> Files:
    files = read_folder(sources.ENGINE, "**/*.py", "lapboard/")
    files |= read_folder(sources.UI, "**/*.py", "lapboard_ui/")
    return {path: source for path, source in files.items() if not path.startswith(_FOR_TESTS_ONLY)}


def browser_wheel(catalogues: Mapping[str, bytes]) -> tuple[str, bytes]:
    """The file name and content of the app's wheel: the engine, the front end and translations."""
    files = browser_modules()
    for language, catalogue in catalogues.items():
        files[f"lapboard_ui/locales/{language}.mo"] = catalogue
    return archives.for_browser(*_wheel("lapboard", files))


def engine_wheel() -> tuple[str, bytes]:
    """For other people's pages. It is not precompiled, so that any Python can use it."""
    modules = browser_modules().items()
    engine = {path: source for path, source in modules if path.startswith("lapboard/")}
    name, files = _wheel("lapboard_engine", engine)
    return name, archives.pack(files)


def _wheel(project: str, modules: Files) -> tuple[str, Files]:
    info = f"{project}-{VERSION}.dist-info"
    files = modules | {
        f"{info}/METADATA": _METADATA.format(project=project, version=VERSION).encode(),
        f"{info}/WHEEL": _WHEEL,
        f"{info}/licenses/LICENSE": (sources.ROOT / "LICENSE").read_bytes(),
    }
    name = f"{project}-{VERSION}-py3-none-any.whl"
    with tempfile.TemporaryDirectory() as scratch:
        with WheelFile(Path(scratch, name), "w") as wheel:
            for path, content in files.items():
                wheel.writestr(path, content)
        return name, archives.unpack(Path(scratch, name).read_bytes())
