"""Other solvers, built by whoever runs the benchmark and named on its command line."""

import ctypes
import shlex
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import click

from buildtools import kernel
from ninefold.kernel.library import functions


def _named(_context: object, _option: object, values: tuple[str, ...]) -> dict[str, str]:
    if malformed := [value for value in values if "=" not in value]:
        raise click.BadParameter(f"{malformed[0]!r} does not start with NAME=")
    return dict(value.split("=", 1) for value in values)


def library_option(signature: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """The repeatable ``--library`` option, for functions of this C signature."""
    return click.option(
        "--library",
        "libraries",
        multiple=True,
        metavar="NAME=FILE:SYMBOL",
        callback=_named,
        help=f"A peer in a shared library: {signature}.",
    )


command_option = click.option(
    "--command",
    "commands",
    multiple=True,
    metavar="NAME=COMMAND",
    callback=_named,
    help="A peer that reads the file {in} and writes the file {out}, a solution on each line.",
)


def load(address: str) -> Any:
    """The function that ``FILE:SYMBOL`` names."""
    file, _, symbol = address.rpartition(":")
    return ctypes.CDLL(file)[symbol]


def command_line(template: str, source: Path, target: Path) -> list[str]:
    """The words of a ``--command``, with its two files filled in."""
    return [word.format_map({"in": source, "out": target}) for word in shlex.split(template)]


def count_each(peer: Any, lines: bytes) -> "ctypes.Array[ctypes.c_int32]":
    """A library peer's counts, to a limit of two, for lines of 82 bytes."""
    counts = (ctypes.c_int32 * (len(lines) // 82))()
    _driver().each_line(peer, lines, ctypes.c_size_t(len(counts)), counts)
    return counts


def count_each_ourselves(grids: bytes) -> "ctypes.Array[ctypes.c_int32]":
    """The same from our kernel, with one call for each grid of 81 digits."""
    counts = (ctypes.c_int32 * (len(grids) // 81))()
    _driver().each_grid(functions().count, grids, ctypes.c_size_t(len(counts)), counts)
    return counts


@cache
def _driver() -> ctypes.CDLL:
    source = Path(__file__).with_name("each_row.cpp")
    library = kernel.OBJECTS / "each_row" / kernel.library_name(kernel.host_target())
    kernel.build_shared(library, [(source, "baseline", "baseline")], kernel.host_target())
    return ctypes.CDLL(str(library))
