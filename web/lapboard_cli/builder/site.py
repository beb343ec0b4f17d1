"""Puts the site together, in memory."""

import hashlib
import html
import io
import json
import re
from collections.abc import Mapping
from gettext import GNUTranslations, NullTranslations

from lapboard_cli.builder import archives, runtime, sources, sprite
from lapboard_cli.builder.addresses import address_of, in_versioned_folder
from lapboard_cli.builder.catalogues import compiled_catalogues
from lapboard_cli.builder.packages.cache import Files, fingerprint, read_folder
from lapboard_cli.builder.styles import style_files
from lapboard_cli.builder.wheel import browser_wheel, engine_wheel
from lapboard_ui.screens.before_python import first_screens

_SLOW_START = (
    "The app will start more slowly, because only Python 3.13 can precompile it. "
    "To mend that, install Lapboard with Python 3.13."
)
_FETCHED_BY_PYTHON = (".wasm", ".zip", ".whl")


def build_site() -> Files:
    if not archives.can_precompile():
        print(_SLOW_START, flush=True)
    catalogues = compiled_catalogues()
    screens = _first_screens(catalogues)
    symbols = sprite.named_symbols()
    first_art = [symbols.pop(name) for name in sorted(sprite.used_by(screens, symbols))]
    folders = {
        "pyodide": runtime.pyodide_files(),
        "pyscript": runtime.pyscript_files(),
        "python": dict([browser_wheel(catalogues)]),
        "scripts": read_folder(sources.WEB / "scripts", "**/*.js") | runtime.vendor_files(),
        "styles": style_files(),
        "art": {"sprite.svg": sprite.sprite(symbols.values()).encode()},
    }
    files = read_folder(sources.WEB, "icons/*") | read_folder(sources.WEB, "manifest.webmanifest")
    for name, contents in folders.items():
        files |= in_versioned_folder(name, contents)
    files["notices.txt"] = b"\n\n".join(
        (sources.ROOT / name).read_bytes() for name in ("LICENSE", "web/notices.txt")
    )
    files["index.html"] = _page(files, screens, sprite.sprite(first_art))
    files["service-worker.js"] = _service_worker(files)
    # The app does not need this one, so the service worker does not list it.
    wheel_name, wheel = engine_wheel()
    return files | {f"engine/{wheel_name}": wheel}


def _first_screens(catalogues: Mapping[str, bytes]) -> str:
    translations = {"en": NullTranslations()}
    for language, catalogue in catalogues.items():
        translations[language] = GNUTranslations(io.BytesIO(catalogue))
    return first_screens(translations)


def _page(files: Files, screens: str, first_art: str) -> bytes:
    """A blank in the template is one of these names, or else a file's path."""
    sizes = {path: len(files[path]) for path in files if path.endswith(_FETCHED_BY_PYTHON)}
    interpreter, wheel = address_of(files, "pyodide/pyodide.mjs"), address_of(files, "python/")
    blanks = {
        "first_screens": screens,
        "first_art": first_art,
        "pyscript_config": html.escape(runtime.pyscript_config(interpreter, wheel)),
        "no_plugins": html.escape(json.dumps(runtime.NO_PLUGINS)),
        "download_sizes": html.escape(json.dumps(sizes)),
    }

    def filled(blank: re.Match[str]) -> str:
        return blanks.get(blank[1]) or address_of(files, blank[1])

    template = (sources.WEB / "index.html").read_text("utf-8")
    return re.sub(r"\{\{ (\S+) \}\}", filled, template).encode()


def _service_worker(files: Files) -> bytes:
    release = {
        "version": fingerprint(files),
        "files": {path: hashlib.sha256(files[path]).hexdigest() for path in sorted(files)},
    }
    template = (sources.ROOT / "service-worker.js").read_text("utf-8")
    return template.replace("STAMPED_BY_THE_BUILD", json.dumps(release, indent=2)).encode()
