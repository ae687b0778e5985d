"""A static host that can be told to misbehave."""

import threading
from collections import Counter
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ninefold.serving.server import SiteServer, _Files


class Host(SiteServer):
    """``faults`` maps a part of an address to what the host does in place of answering it."""

    def __init__(self, folder, cache_control):
        super().__init__(folder, 0)
        self.RequestHandlerClass = partial(_Unreliable, directory=str(folder))
        self.folder = folder
        self.cache_control = cache_control
        self.faults = {}
        self.spoilt = Counter()
        self.closing = threading.Event()


class _Unreliable(_Files):
    def do_GET(self):  # noqa: N802
        for part, fault in list(self.server.faults.items()):
            if part in self.path:
                self.server.spoilt[part] += 1
                return fault(self)
        return super().do_GET()

    def send_header(self, name, value):
        super().send_header(name, self.server.cache_control if name == "Cache-Control" else value)

    def answer(self, content, kind, length=None):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(length or len(content)))
        self.end_headers()
        self.wfile.write(content)


def gone(request):
    request.close_connection = True


def login_page(request):
    request.answer(b"<html><body>Sign in to this network</body></html>", "text/html")


def one_wrong_byte(request):
    content = bytearray(Path(request.translate_path(request.path)).read_bytes())
    content[len(content) // 2] ^= 1
    request.answer(content, request.guess_type(request.path))


def stall(request):
    request.answer(b"start", "application/octet-stream", length=1 << 20)
    request.server.closing.wait()
    request.close_connection = True


@contextmanager
def hosting(folder, cache_control="max-age=31536000, immutable"):
    with Host(folder, cache_control) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield host
        finally:
            host.closing.set()
            host.shutdown()
