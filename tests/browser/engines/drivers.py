"""Chromium, Firefox and WebKit behind the same three calls: ``go``, ``run`` and ``click``.

Playwright drives only its own builds of the last two. Those of a system answer WebDriver commands:
WebKit over HTTP, and Firefox over its Marionette socket, which spares us geckodriver.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPConnection

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import sync_playwright

from tests.browser.chromium import NoBrowserError, launch
from tests.browser.visiting import LAPTOP, PATIENCE_MS

PATIENCE_SECONDS = 2 * PATIENCE_MS / 1000

_FIREFOX_SETTINGS = {
    "marionette.port": 0,
    "network.dns.disabled": True,  # The site is at a number, and nothing else is to be reached.
    "network.proxy.type": 0,
    "ui.prefersReducedMotion": 1,
}


class NotYetError(Exception):
    """A command failed, perhaps only because the page is loading or changing."""


def eventually(attempt, failure):
    """The first true result of ``attempt``. If none comes, ``failure()`` says what was wanted."""
    deadline, last_error = time.monotonic() + PATIENCE_SECONDS, None
    while time.monotonic() < deadline:
        try:
            if result := attempt():
                return result
        except (NotYetError, ConnectionError, FileNotFoundError) as error:
            last_error = error
        time.sleep(0.1)
    raise AssertionError(failure()) from last_error


class Playwright:
    def __init__(self, page):
        self.page = page

    def go(self, url):
        self.page.goto(url)

    def run(self, function, argument=None):
        try:
            return self.page.evaluate(function, argument)
        except PlaywrightError as error:
            raise NotYetError(error) from None

    def click(self, x, y):
        self.page.mouse.click(x, y)


class WebDriver:
    """``command(name, **parameters)`` sends one command, by its name in Marionette."""

    def __init__(self, command):
        self.command = command
        self.command("SetWindowRect", width=1280, height=900)

    def go(self, url):
        self.command("Navigate", url=url)

    def run(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self.command("ExecuteScript", script=script, args=[argument])

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.command("PerformActions", actions=[{"type": "pointer", "id": "m", "actions": steps}])


@contextmanager
def chromium(_folder):
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield Playwright(browser.new_page(**LAPTOP))


@contextmanager
def firefox(folder):
    program = _program("Firefox", "firefox-esr", "firefox")
    settings = (f"user_pref({json.dumps(item)[1:-1]});\n" for item in _FIREFOX_SETTINGS.items())
    (folder / "user.js").write_text("".join(settings))
    with ExitStack() as stack:
        words = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
        said = stack.enter_context(_running(words, folder))
        port = eventually((folder / "MarionetteActivePort").read_text, said)
        link = socket.create_connection(("127.0.0.1", int(port)), PATIENCE_SECONDS)
        stream = stack.enter_context(stack.enter_context(link).makefile("rb"))

        def receive():
            length = b""
            while (byte := stream.read(1)) not in (b":", b""):
                length += byte
            assert length, said()
            return json.loads(stream.read(int(length)))

        def command(name, **parameters):
            message = json.dumps([0, 1, f"WebDriver:{name}", parameters])
            link.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = receive()
            if error:
                raise NotYetError(error["message"])
            return (result or {}).get("value")

        receive()  # Its greeting.
        command("NewSession")
        yield WebDriver(command)


@contextmanager
def webkit(folder):
    programs = ("xvfb-run", "dbus-run-session", "WebKitWebDriver")
    xvfb, dbus, driver = (_program("WebKit", name) for name in programs)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    paths = {
        "Navigate": "url",
        "ExecuteScript": "execute/sync",
        "PerformActions": "actions",
        "SetWindowRect": "window/rect",
    }

    def post(path, **parameters):
        connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        connection.request("POST", path, json.dumps(parameters))
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise NotYetError(value)
        return value

    words = [xvfb, "-a", "-s", "-screen 0 1400x1000x24", dbus, "--", driver, f"--port={port}"]
    with _running(words, folder) as said:
        session = eventually(lambda: post("/session", capabilities={}), said)["sessionId"]
        yield WebDriver(lambda name, **given: post(f"/session/{session}/{paths[name]}", **given))


def _program(browser, *names):
    if sys.platform == "linux" and (found := next(filter(None, map(shutil.which, names)), None)):
        return found
    raise NoBrowserError(f"{browser} was not tried: that needs Linux, with {names[0]} on PATH")


@contextmanager
def _running(words, folder):
    """Run a program and its children with ``folder`` as their home. Gives a way to see its log."""
    log = folder / "log"
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    # WebKit would otherwise emulate a graphics processor, which is slow.
    plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    environment = inherited | plain | {"HOME": str(folder)}
    with (
        log.open("wb") as output,
        subprocess.Popen(
            words, env=environment, stdout=output, stderr=output, start_new_session=True
        ) as process,
    ):
        try:
            yield lambda: f"{words[0]} did not answer:\n{log.read_text(errors='replace')}"
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
