"""The command line. ``ninefold NAME`` runs ``command`` from the module NAME in this package."""

import gc
import os
import sys

_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""Imports and walkthroughs make many objects and few cycles, so frequent collection is wasted."""


def main() -> None:
    """The ``ninefold`` program."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        if not _solved_at_once(sys.argv[1:]):
            from ninefold.cli.plumbing.group import run

            run()
    finally:
        gc.freeze()  # Spares Python a last search for cycles, in memory that is about to go.


def _solved_at_once(arguments: list[str]) -> bool:
    """Answer a script's ``ninefold solve PUZZLE`` in a third of the time, by not loading Click.

    Anything but a plain line with one solution, and any failure, is left to the full command.
    """
    if len(arguments) != 2 or arguments[0] != "solve" or os.isatty(1):
        return False
    puzzle = os.fsencode(arguments[1])
    if len(puzzle) != 81 or os.access(puzzle, os.F_OK):
        return False
    from ninefold.errors import NinefoldError
    from ninefold.kernel import search

    try:
        status, digits = search.solve(puzzle, text=True)
        line = bytes(ord("0") + digit for digit in digits) + b"\n"
        return status == search.UNIQUE and os.write(1, line) == 82
    except (NinefoldError, OSError):
        return False
