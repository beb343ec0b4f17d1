"""The browser's wheel: the engine, the front end and the translations, with no requirements."""

import base64
import hashlib
from collections.abc import Mapping
from importlib.metadata import version

from lapboard_cli.builder import archives, sources
from lapboard_cli.builder.cache import Files, read_folder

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
    record = [_record_line(path, content) for path, content in files.items()]
    files[f"{info}/RECORD"] = "\n".join([*record, f"{info}/RECORD,,\n"]).encode()
    return archives.for_browser(f"lapboard-{release}-py3-none-any.whl", files)


def _record_line(path: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{path},sha256={digest},{len(content)}"
