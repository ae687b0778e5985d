"""PUZZLES: files, puzzles or links typed in place, or standard input."""

import errno
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click

from ninefold.cli.plumbing.options import ADDED_RULES
from ninefold.errors import UnreadableError
from ninefold.formats.decoding.source import Source
from ninefold.formats.reader import located, only_record, pieces
from ninefold.formats.record import Reading, Record
from ninefold.formats.text.stream import Piece

_SAMPLE_BYTES = 1 << 16


class Origin(NamedTuple):
    """Where the items that follow come from."""

    name: str = ""
    has_lines: bool = True

    def message(self, line: int | None, text: str) -> str:
        """``text``, after the name of the place that it is about."""
        place = [self.name, f"line {line}" if line and self.has_lines else ""]
        return ": ".join([*filter(None, place), text])


class Inputs:
    """The arguments of a command. A file that is missing is an error before any work is done."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self._sources = [source_of(argument) for argument in arguments or ["-"]]
        self._variant = _variant_option()
        self._last_ruleset = ""
        self._has_questioned_label = False

    def pieces(self, *, runs: bool = False, labels: bool = False) -> Iterator[Origin | Piece]:
        """Each source's origin, and then what it holds."""
        for number, source in enumerate(self._sources, 1):
            origin = Origin(str(source) if isinstance(source, Path) else "")
            if isinstance(source, str):
                name = f"argument {number}" if len(self._sources) > 1 else ""
                origin = Origin(name, has_lines="\n" in source)
            yield origin
            for piece in pieces(source, self._variant, runs=runs, labels=labels):
                if isinstance(piece, Record) and (piece.ruleset or piece.remarks or piece.title):
                    self._remark_on(piece, origin)
                yield piece

    def _remark_on(self, record: Record, origin: Origin) -> None:
        """Tell the user what came with a puzzle and is not used, whatever the command."""
        remarks = list(record.remarks)
        if record.ruleset not in ("", self._last_ruleset):
            self._last_ruleset = record.ruleset
            prose = " ".join(record.ruleset.split())
            remarks.append(f"rules told in words are not applied; the setter's are: {prose:.2000}")
        if not self._has_questioned_label and (named := record._variant_in_title()):
            self._has_questioned_label = True
            remarks.append(f"the label says {named!r}, but a label adds no rule; --variant does")
        line = record.line if record.doubtful is None else None
        for remark in remarks:
            click.echo(f"ninefold: {origin.message(line, remark)}", err=True)

    def readings(self) -> Iterator[tuple[Origin, Reading]]:
        origin = Origin()
        for piece in self.pieces():
            if isinstance(piece, Origin):
                origin = piece
            elif isinstance(piece, Record | UnreadableError):
                yield origin, piece

    def size(self) -> int:
        """The bytes of input, as far as they are known."""
        return sum(found.st_size for found in self._files())

    def _files(self) -> Iterator[os.stat_result]:
        for source in self._sources:
            if isinstance(source, Path):
                yield source.stat()
            elif hasattr(source, "fileno"):
                with suppress(OSError):
                    yield os.fstat(source.fileno())

    def expected_lines(self) -> int | None:
        """About how many lines there are, if the input is one file of text."""
        source, *others = self._sources
        if others or not isinstance(source, Path) or not source.is_file():
            return None
        with source.open("rb") as file:
            sample = file.read(_SAMPLE_BYTES)
        if b"\n" not in sample or sample.startswith(b"\x1f\x8b"):
            return None
        return round(sample.count(b"\n") * source.stat().st_size / len(sample))


def _variant_option() -> str | None:
    """The running command's ``--variant``, which applies to every puzzle that it reads."""
    context = click.get_current_context(silent=True)
    return context.params.get(ADDED_RULES) if context else None


def source_of(argument: str) -> Source:
    """What an argument stands for: a file that exists, standard input, or its own text."""
    if argument != "-":
        source = located(argument)
        if isinstance(source, Path) and (source.is_dir() or not source.exists()):
            code = errno.EISDIR if source.is_dir() else errno.ENOENT
            raise OSError(code, os.strerror(code), argument)
        return source
    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        click.echo(f"Type or paste puzzles, and end with {end}.", err=True)
    return sys.stdin.buffer


def readings(puzzles: Sequence[str]) -> Iterator[Reading]:
    """Each puzzle of the arguments, or the error in its place."""
    return (reading for _, reading in Inputs(puzzles).readings())


def one_puzzle(puzzles: Sequence[str]) -> Record:
    """The only puzzle of the arguments."""
    return only_record(readings(puzzles))
