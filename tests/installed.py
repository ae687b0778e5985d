"""Tries an installed Ninefold as a new user would: run this with that environment's Python."""

import socket
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

SCRIPTS = sysconfig.get_path("scripts")
NINEFOLD = str(Path(SCRIPTS, "ninefold"))
HARD_SEED_1 = "87...5.6.19..372....2.1.....3..8.....85.24.3..4..93..5....62.4..6..7..9.7....93.."


def ninefold(*arguments, stdin=""):
    return subprocess.check_output([NINEFOLD, *arguments], input=stdin, text=True).strip()


def served_page():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with subprocess.Popen([NINEFOLD, "play", "--no-open", "--port", str(port)]) as server:
        try:
            for _ in range(100):
                try:
                    return build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/").read()
                except OSError:
                    time.sleep(0.2)
        finally:
            server.terminate()
    raise AssertionError("the game was not served")


def main():
    print(ninefold("--version"), "on Python", sys.version.split()[0])
    assert ninefold("generate", "--level", "hard", "--seed", "1") == HARD_SEED_1
    assert ninefold("solve", stdin=HARD_SEED_1).isdigit()
    assert " hard " in ninefold("rate", HARD_SEED_1)
    assert "exactly one solution" in ninefold("verify", "-", stdin=ninefold("prove", HARD_SEED_1))
    with tempfile.TemporaryDirectory() as folder:
        book = Path(folder, "book.pdf")
        ninefold("print", HARD_SEED_1, "--title", "Судоку", "-o", str(book))
        assert book.read_bytes().startswith(b"%PDF")
    assert b"Ninefold" in served_page()
    print("All is well.")


if __name__ == "__main__":
    main()
