"""Pyodide, PyScript and the other code that the page borrows."""

import hashlib
import json

from lapboard_cli.builder import archives, pins, stdlib
from lapboard_cli.builder.cache import Files
from lapboard_cli.builder.downloads import npm_folder, wheel_file

# PyScript loads these plugins whether or not they are used.
_PYSCRIPT_FILES = (
    "core",
    "deprecations-manager-",
    "donkey-",
    "error-",
    "py-editor-",
    "py-game-",
    "py-terminal-",
)


def runtime_files(wheel_name: str, wheel: bytes) -> Files:
    morphdom = npm_folder(pins.MORPHDOM) / "dist" / "morphdom-esm.js"
    pyodide = _pyodide_files(wheel_name, wheel)
    return pyodide | _pyscript_files() | {"vendor/morphdom.js": morphdom.read_bytes()}


def pyscript_config(wheel_path: str) -> str:
    return json.dumps(
        {
            "interpreter": "./pyodide/pyodide.mjs",
            "packages": [f"./{wheel_path}"],
            "packages_cache": "never",
            # With an index of our own, neither PyScript nor micropip looks anywhere else.
            "index_urls": ["./pyodide/"],
            # That plugin would print tracebacks on the page.
            "plugins": ["!error"],
        }
    )


def _pyodide_files(wheel_name: str, wheel: bytes) -> Files:
    folder = npm_folder(pins.PYODIDE)
    names = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
    files = {name: (folder / name).read_bytes() for name in names}

    library = stdlib.trimmed(archives.unpack((folder / "python_stdlib.zip").read_bytes()))
    _, files["python_stdlib.zip"] = archives.for_browser("python_stdlib.zip", library)

    micropip = archives.unpack(wheel_file(pins.MICROPIP).read_bytes())
    micropip_name, micropip_wheel = archives.for_browser(pins.MICROPIP.file_name, micropip)
    files |= {micropip_name: micropip_wheel, wheel_name: wheel}

    lock = json.loads((folder / "pyodide-lock.json").read_bytes())
    stock_entry = lock["packages"]["micropip"]
    lock["packages"] = {}
    for file_name in (micropip_name, wheel_name):
        name, version = file_name.split("-")[:2]
        lock["packages"][name] = stock_entry | {
            "name": name,
            "version": version,
            "imports": [name],
            "file_name": file_name,
            "sha256": hashlib.sha256(files[file_name]).hexdigest(),
        }
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    return {f"pyodide/{name}": content for name, content in files.items()}


def _pyscript_files() -> Files:
    dist = npm_folder(pins.PYSCRIPT) / "dist"
    return {
        f"pyscript/{path.name}": path.read_bytes()
        for path in sorted(dist.glob("*.js"))
        if path.name.startswith(_PYSCRIPT_FILES)
    }
