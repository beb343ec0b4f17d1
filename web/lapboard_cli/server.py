"""A small web server for a site held in memory."""

import mimetypes
import sys
import zlib
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

# The system's own table may lack these, or have them wrong.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteHandler(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        self.wfile.write(self.send_head())

    def do_HEAD(self) -> None:
        self.send_head()

    def file_name(self) -> str:
        path = unquote(urlsplit(self.path).path)
        return (path + "index.html" if path.endswith("/") else path).removeprefix("/")

    def send_head(self) -> bytes:
        """Sends the status and headers, and returns the body that belongs after them."""
        name = self.file_name()
        content = self.server.files.get(name)
        if content is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return b""
        tag = f'"{len(content)}-{zlib.crc32(content)}"'
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("Content-Type", _content_type(name))
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", tag)
        self.end_headers()
        return b"" if unchanged else content

    def log_message(self, format: str, *args: Any) -> None:
        """A line per request would only bury the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows, reuse would let two servers share a port without a word.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, host: str, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        self.files: Mapping[str, bytes] = {}
        super().__init__((host, port), handler)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser that leaves in the middle of a download is no fault.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


def _content_type(name: str) -> str:
    known = _TYPES.get(PurePosixPath(name).suffix) or mimetypes.guess_type(name)[0]
    return known or "application/octet-stream"
