"""The yardstick: stock Pyodide and nothing else, starting from a service worker's cache."""

import json

from lapboard_cli.builder.packages import pins
from lapboard_cli.builder.packages.cache import Files
from lapboard_cli.builder.packages.downloads import npm_folder

_STOCK = (
    "pyodide.mjs",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)
_PAGE = """<!doctype html><title>Bare Pyodide</title><script type="module">
import { loadPyodide } from "./pyodide.mjs";
window.pyodide = await loadPyodide();
document.documentElement.dataset.app = "ready";
await navigator.serviceWorker.register("worker.js").catch(() => {});
await navigator.serviceWorker.ready;
document.documentElement.dataset.offline = "ready";
</script>"""
_WORKER = """
oninstall = (event) => event.waitUntil(caches.open("bare").then((cache) => cache.addAll(FILES)));
onfetch = (event) => event.respondWith(caches.match(event.request));
"""


def bare_site() -> Files:
    folder = npm_folder(pins.PYODIDE)
    worker = f"const FILES = {json.dumps(['./', *_STOCK])};{_WORKER}"
    files = {name: (folder / name).read_bytes() for name in _STOCK}
    return files | {"index.html": _PAGE.encode(), "worker.js": worker.encode()}
