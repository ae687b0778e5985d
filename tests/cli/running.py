"""Ways to run the command line from a test."""

import json
import os
import re
import subprocess
import sys
from contextlib import suppress
from typing import NamedTuple

import pytest
from click.testing import CliRunner

from ninefold.cli.plumbing.group import ninefold

COMMAND = [sys.executable, "-m", "ninefold"]

unix_only = pytest.mark.skipif(
    os.name != "posix", reason="it needs Unix's signals, limits or files"
)


class Ran(NamedTuple):
    status: int
    stdout: str
    stderr: str

    @property
    def lines(self):
        """Without the progress bar, which a terminal gets only if the machine is slow."""
        return re.sub(r"\r[^\r\n]*\r", "", self.stdout).splitlines()

    @property
    def objects(self):
        return [json.loads(line) for line in self.lines]


def run(*arguments, stdin=""):
    """Run in this process, as though piped. A traceback fails the test."""
    words = [str(argument) for argument in arguments]
    result = CliRunner().invoke(ninefold, words, input=stdin, catch_exceptions=False)
    return Ran(result.exit_code, result.stdout, result.stderr)


def run_process(*arguments, stdin="", **options):
    """Run in a process of its own."""
    # Under a limit on the size of files, Python would leave its bytecode cut short for later runs.
    python = [sys.executable, "-B"] if "preexec_fn" in options else [sys.executable]
    command = [*python, *COMMAND[1:], *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", **options)
    return Ran(done.returncode, done.stdout, done.stderr)


def files_limited_to(size):
    """A ``preexec_fn`` under which the disk seems full once a file has ``size`` bytes."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def run_on_terminal(*arguments, **environment):
    """Run with a terminal for both outputs, which come back together as ``stdout``."""
    if not hasattr(os, "openpty"):
        pytest.skip("this system has no pseudo-terminal")
    inherited = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        stdout=terminal,
        stderr=terminal,
        env={**inherited, "TERM": "xterm", **environment},
    ) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # How Linux says that the other side has closed.
            while block := os.read(screen, 65536):
                shown += block
    os.close(screen)
    return Ran(process.returncode, shown.decode().replace("\r\n", "\n"), "")
