"""A server for the site's files, on loopback only. It runs nothing and stores nothing."""

import errno
import os
import re
import socketserver
import sys
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from ninefold.errors import NinefoldError

HOST = "127.0.0.1"
DEFAULT_PORT = 9981
"""Fixed, because a browser keeps saved games by address."""

POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "
    "object-src 'none'; base-uri 'none'; form-action 'none'"
)
"""The page's own Content-Security-Policy. As a header it binds the workers too."""

# Another site can point a name of its own at this machine. A forwarded port may have any number.
_OWN_NAMES = re.compile(r"(127\.0\.0\.1|\[::1\]|localhost\.?)(:\d+)?", re.IGNORECASE)

# Not the system's table, which on Windows may call a script plain text.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class SiteServer(ThreadingHTTPServer):
    """Listens once made, on a free port if ``port`` is 0; ``serve_forever`` then answers."""

    allow_reuse_address = os.name != "nt"  # On Windows two servers could then share the port.
    request_queue_size = 64

    def __init__(self, site: Path, port: int = DEFAULT_PORT) -> None:
        try:
            super().__init__((HOST, port), partial(_Files, directory=str(site)))
        except OSError as error:
            raise NinefoldError(_port_trouble(port, error)) from error

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.server_address[1]}/"

    def server_bind(self) -> None:
        # HTTPServer's own looks up the host's name, which can take seconds with no network.
        socketserver.TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no error.
            super().handle_error(request, client_address)


def _port_trouble(port: int, error: OSError) -> str:
    if error.errno != errno.EADDRINUSE:
        return f"cannot listen on port {port} ({error.strerror}); choose another with --port"
    return (
        f"port {port} is in use. If Ninefold is running already, open http://{HOST}:{port}/ . "
        "Otherwise stop the other program, or choose a port with --port; the browser keeps saved "
        "games by port, so those made on this one will not appear there"
    )


class _Files(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def guess_type(self, path: str | os.PathLike[str]) -> str:
        return _TYPES.get(Path(path).suffix, "application/octet-stream")

    def send_head(self) -> Any:
        if not _OWN_NAMES.fullmatch(self.headers.get("Host", HOST)):
            return self.send_error(HTTPStatus.MISDIRECTED_REQUEST, f"Ninefold is at {HOST}")
        if not unquote(self.path, errors="surrogateescape").isprintable():
            return self.send_error(HTTPStatus.NOT_FOUND)
        # An installer may give every version's files one date, so a date proves nothing.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def list_directory(self, path: str | os.PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        # An asset's name changes whenever its content does.
        lasting = code == HTTPStatus.OK and self._is_asset()
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header("Content-Security-Policy", POLICY)
        self.send_header("X-Content-Type-Options", "nosniff")

    def _is_asset(self) -> bool:
        return Path(self.translate_path(self.path)).is_relative_to(Path(self.directory, "assets"))

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""
