"""The standard streams, made the same on every platform and safe to put users' text on."""

import errno
import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TextIO

from ninefold.safe_text import terminal_text


class _Closed(io.RawIOBase):
    """Stands for a stream that was closed before the program began. Using it is an error."""

    def __init__(self, name: str) -> None:
        self._error = OSError(errno.EBADF, f"{name} is closed")

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, _buffer: Any) -> int:
        raise self._error

    def write(self, _buffer: Any) -> int:
        raise self._error


class _TextOnly:
    """A stream on which text holds no control codes. Bytes for its ``buffer`` pass as they are."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        return self._stream.write(terminal_text(text))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


@contextmanager
def standard_streams() -> Iterator[None]:
    """Within this, no stream is None, text is UTF-8, and no text can command a terminal."""
    before = sys.stdin, sys.stdout, sys.stderr
    stdin = sys.stdin or io.TextIOWrapper(io.BufferedReader(_Closed("standard input")))
    stdout = sys.stdout or io.TextIOWrapper(_Closed("standard output"), write_through=True)
    stderr = sys.stderr or io.TextIOWrapper(io.BytesIO())
    for stream in (stdout, stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    sys.stdin, sys.stderr = stdin, _TextOnly(stderr)
    sys.stdout = _TextOnly(stdout) if stdout.isatty() else stdout
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = before


def is_closed_pipe(error: OSError) -> bool:
    """Whether the output's reader has gone. Windows calls that an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def show_colour() -> bool:
    """Whether standard output is a terminal that will show colour, and the user allows it."""
    from ninefold.render.terminal import colour_wanted

    if not colour_wanted() or not sys.stdout.isatty():
        return False
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()
    return True
