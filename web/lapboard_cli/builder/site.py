"""Puts the site together, in memory."""

import hashlib
import html
import io
import json
import re
from collections.abc import Iterable, Mapping
from gettext import GNUTranslations, NullTranslations

from lapboard_cli.builder import archives, runtime, sources, sprite
from lapboard_cli.builder.catalogues import compiled_catalogues
from lapboard_cli.builder.packages.cache import Files, fingerprint, read_folder
from lapboard_cli.builder.styles import style_files
from lapboard_cli.builder.wheel import browser_wheel
from lapboard_ui.screens.before_python import first_screens

_SLOW_START = (
    "The app will start more slowly, because only Python 3.13 can precompile it. "
    "To mend that, install Lapboard with Python 3.13."
)
_FETCHED_BY_PYTHON = (".wasm", ".zip", ".whl")
_OF_THE_RUNTIME = ("pyodide/", "pyscript/", "scripts/boot/")
_CLASSIC_SCRIPTS = {"scripts/boot/boot.js", "pyodide/pyodide.asm.js"}


def build_site() -> Files:
    if not archives.can_precompile():
        print(_SLOW_START, flush=True)
    catalogues = compiled_catalogues()
    wheel_name, wheel = browser_wheel(catalogues)
    wheel_path = f"pyodide/{wheel_name}"

    files = runtime.runtime_files() | style_files() | {wheel_path: wheel}
    files |= read_folder(sources.WEB, "scripts/**/*.js")
    files |= read_folder(sources.WEB, "icons/*")
    files |= read_folder(sources.WEB, "manifest.webmanifest")
    files["notices.txt"] = b"\n\n".join(
        (sources.ROOT / name).read_bytes() for name in ("LICENSE", "web/notices.txt")
    )
    files |= _page_files(files, catalogues, wheel_path)
    files["service-worker.js"] = _service_worker(files)
    return files


def _page_files(files: Files, catalogues: Mapping[str, bytes], wheel_path: str) -> Files:
    """The page, with the art of its first screens in it, and the rest of the art."""
    translations = {"en": NullTranslations()}
    for language, catalogue in catalogues.items():
        translations[language] = GNUTranslations(io.BytesIO(catalogue))
    screens = first_screens(translations)
    symbols = sprite.named_symbols()
    first_art = [symbols.pop(name) for name in sorted(sprite.used_by(screens, symbols))]
    sizes = {path: len(files[path]) for path in files if path.endswith(_FETCHED_BY_PYTHON)}
    modules = {path for path in files if path.endswith((".js", ".mjs"))} - _CLASSIC_SCRIPTS
    blanks = {
        "first_screens": screens,
        "runtime_preloads": _preloads(path for path in modules if path.startswith(_OF_THE_RUNTIME)),
        "page_preloads": _preloads(
            path for path in modules if not path.startswith(_OF_THE_RUNTIME)
        ),
        "first_art": sprite.sprite(first_art),
        "pyscript_config": html.escape(runtime.pyscript_config(wheel_path)),
        "download_sizes": html.escape(json.dumps(sizes)),
    }
    template = (sources.WEB / "index.html").read_text("utf-8")
    page = re.sub(r"\{\{ (\w+) \}\}", lambda blank: blanks[blank[1]], template)
    return {"index.html": page.encode(), "sprite.svg": sprite.sprite(symbols.values()).encode()}


def _preloads(modules: Iterable[str]) -> str:
    return "".join(f'<link rel="modulepreload" href="{path}">' for path in sorted(modules))


def _service_worker(files: Files) -> bytes:
    release = {
        "version": fingerprint(files),
        "files": {path: hashlib.sha256(files[path]).hexdigest() for path in sorted(files)},
    }
    template = (sources.ROOT / "service-worker.js").read_text("utf-8")
    return template.replace("STAMPED_BY_THE_BUILD", json.dumps(release, indent=2)).encode()
