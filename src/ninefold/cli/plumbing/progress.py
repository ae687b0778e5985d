"""A progress bar on standard error, for work that turns out to be long."""

import os
import sys
import time
from collections.abc import Callable
from functools import cache

_QUIET_SECONDS = 0.25
_REDRAW_SECONDS = 0.1
_WIDTH = 24


class Progress:
    """One line, redrawn with carriage returns alone, so that it leaves no state to restore.

    ``total`` is asked only if the bar appears. Where it gives None, there is a count but no bar.
    """

    def __init__(self, total: Callable[[], int | None], counting: str = "done") -> None:
        self._counting = counting
        self._total = cache(total)
        self._wanted = sys.stderr.isatty()
        self._started = time.monotonic()
        self._due = self._started + _QUIET_SECONDS
        self._first: tuple[int, int] | None = None
        self._shown = ""

    def show(self, done: int, position: int) -> None:
        """Say that ``done`` items are finished, which is ``position`` of the way to the total."""
        if not self._wanted:
            return
        self._first = self._first or (done, position)
        if (now := time.monotonic()) < self._due:
            return
        self._due = now + _REDRAW_SECONDS
        seconds = now - self._started
        text = f"{done:,} {self._counting}, {(done - self._first[0]) / seconds:,.0f} a second"
        if total := self._total():
            share = min(position / total, 1)
            text = f"[{'#' * round(share * _WIDTH):-<{_WIDTH}}] {share:4.0%}  {text}"
            if (moved := position - self._first[1]) > 0:
                minutes, rest = divmod(round(max(total - position, 0) * seconds / moved), 60)
                text += f", {minutes}:{rest:02} left"
        self._draw(text[: _columns() - 1])

    def hide(self) -> None:
        """Clear the line, so that something else can be written there."""
        if self._shown:
            self._draw("")

    def _draw(self, text: str) -> None:
        # As bytes, since text loses its carriage returns on the way to a terminal.
        sys.stderr.buffer.write(f"\r{text.ljust(len(self._shown))}\r".encode())
        sys.stderr.buffer.flush()
        self._shown = text


def _columns() -> int:
    try:
        return os.get_terminal_size(sys.stderr.fileno()).columns or 80
    except OSError:
        return 80
