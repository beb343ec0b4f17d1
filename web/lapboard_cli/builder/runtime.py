"""Pyodide, PyScript and the other code that the page borrows."""

import json

from lapboard_cli.builder import archives, stdlib
from lapboard_cli.builder.packages import pins
from lapboard_cli.builder.packages.cache import Files, read_folder
from lapboard_cli.builder.packages.downloads import npm_folder

# `error` would print tracebacks on the page, and the others only slow the start.
_PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"
NO_PLUGINS = {"plugins": [f"!{name}" for name in _PLUGINS.split()]}
# PyScript loads `error` even to switch it off.
_PYSCRIPT_FILES = ("core", "error-")


def vendor_files() -> Files:
    return {
        "vendor/morphdom.js": (npm_folder(pins.MORPHDOM) / "dist/morphdom-esm.js").read_bytes(),
        "vendor/idb.js": (npm_folder(pins.IDB) / "build/index.js").read_bytes(),
        "vendor/uqr.js": (npm_folder(pins.UQR) / "dist/index.mjs").read_bytes(),
    }


def pyscript_config(interpreter_path: str, wheel_path: str) -> str:
    return json.dumps(
        {
            "interpreter": f"./{interpreter_path}",
            # index.html imports from the wheel itself. Installing it would miss the start's budget.
            "files": {f"./{wheel_path}": "/lapboard.whl"},
            "packages_cache": "never",
            **NO_PLUGINS,
        }
    )


def pyodide_files() -> Files:
    folder = npm_folder(pins.PYODIDE)
    names = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
    files = {name: (folder / name).read_bytes() for name in names}

    library = stdlib.trimmed(archives.unpack((folder / "python_stdlib.zip").read_bytes()))
    # PyScript's Python package, precompiled with the rest. See workarounds.js.
    library |= read_folder(npm_folder(pins.PYSCRIPT) / "src" / "stdlib", "pyscript/*.py")
    _, files["python_stdlib.zip"] = archives.for_browser(
        "python_stdlib.zip", library, optimisation=2
    )

    # With no packages listed, Pyodide looks for none anywhere.
    lock = json.loads((folder / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    return files


def pyscript_files() -> Files:
    dist = npm_folder(pins.PYSCRIPT) / "dist"
    return {
        path.name: path.read_bytes()
        for path in sorted(dist.glob("*.js"))
        if path.name.startswith(_PYSCRIPT_FILES)
    }
