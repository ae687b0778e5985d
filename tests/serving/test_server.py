import re
import socket
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from ninefold.errors import NinefoldError
from ninefold.serving.server import POLICY, SiteServer
from tests.browser.visiting import serving


@pytest.fixture
def get(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    (tmp_path / "site" / "assets").mkdir(parents=True)
    (tmp_path / "site" / "index.html").write_text("page")
    (tmp_path / "site" / "assets" / "kernel.wasm").write_text("kernel")

    def request(path, **headers):
        with closing(HTTPConnection(urlsplit(url).netloc)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read().decode(), response.headers

    with serving(tmp_path / "site") as url:
        yield request


def test_the_page_is_always_fresh_and_assets_are_cached(get):
    status, body, headers = get("/", **{"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"})
    assert (status, body, headers["Cache-Control"]) == (200, "page", "no-cache")
    _, _, headers = get("/assets/kernel.wasm")
    assert headers["Content-Type"] == "application/wasm"
    assert "immutable" in headers["Cache-Control"]


@pytest.mark.parametrize("path", ["/?x=/assets/", "/assets/../index.html"])
def test_only_an_asset_is_cached_whatever_the_address_says(get, path):
    status, _, headers = get(path)
    assert (status, headers["Cache-Control"]) == (200, "no-cache")


def test_only_this_machines_own_names_are_answered(get):
    assert get("/", Host="localhost:8000")[:2] == (200, "page")
    for name in ("example.test", "localhost.example.test", "127.0.0.1.example.test:9981", ""):
        assert get("/", Host=name)[0] == 421


def test_the_header_holds_the_same_policy_as_the_page(get):
    page = (Path(__file__).parents[2] / "web" / "index.html").read_text()
    assert (
        get("/")[2]["Content-Security-Policy"] == POLICY == re.search('default-src[^"]*', page)[0]
    )


@pytest.mark.parametrize(
    "path",
    ["/../private.txt", "/%2e%2e/private.txt", "/assets/", "/assets/gone.js", "/%00", "/%ed%a0%80"],
)
def test_nothing_but_the_sites_files_is_served(get, path):
    status, _, headers = get(path)
    assert (status, headers["Cache-Control"]) == (404, "no-cache")


def test_a_garbled_request_gets_an_error_and_no_traceback(tmp_path, capfd):
    with (
        serving(tmp_path) as url,
        socket.create_connection(("127.0.0.1", urlsplit(url).port)) as line,
    ):
        line.sendall(b"GET / / HTTP/1.1\r\n\r\n")
        assert line.recv(100).startswith(b"HTTP/1.1 400")
    assert capfd.readouterr().err == ""


def test_it_listens_on_loopback_only_and_explains_a_port_in_use(tmp_path):
    with SiteServer(tmp_path, 0) as server:
        host, port = server.server_address
        assert host == "127.0.0.1"
        with pytest.raises(NinefoldError, match=f"port {port} is in use.*saved games"):
            SiteServer(tmp_path, port)
