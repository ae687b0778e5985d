"""Streaming the puzzles of any source, and weighing each against its neighbours."""

import os
import re
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path

from ninefold.errors import UnreadableError
from ninefold.formats.decoding.source import Source
from ninefold.formats.detection import NoPuzzleError, detected
from ninefold.formats.layouts.cells import FEWEST_GIVENS, extends, resembles_puzzle
from ninefold.formats.layouts.runs import Run
from ninefold.formats.layouts.wrapped import is_pencil_mark_row, unwrapped
from ninefold.formats.record import Reading, Record
from ninefold.formats.text.stream import Piece
from ninefold.grid import Rules
from ninefold.variant import CLASSIC, Variant, rule_names

__all__ = ["NoPuzzleError", "located", "only_record", "pieces", "read", "read_one", "scan"]

_LIKE_A_PATH = r"""(?x)
    [^.\d]\.[A-Za-z]\w{1,9}$ | \w\.[a-wyz]\w+$  # An extension; an x after a dot may be a blank.
    | ^[.~]{0,2}/ | [\w.:]\\\w                   # A folder, on Unix or on Windows.
"""
_LIKE_A_PUZZLE = r"""(?x)
    :// | [?\#=\0<^&] | \.(com|app|coach)/       # A link, or another program's code.
    | ^ninefold\d+:                              # A variant's line.
    | ^[-.*_0-9A-P]{16,}$ | ^[-.0-9a-p]{99,}$    # Cells of another size.
"""


def read(
    source: Source,
    *,
    on_error: Callable[[UnreadableError], object] | None = None,
    variant: Rules = None,
) -> Iterator[Record]:
    """Each puzzle of a path, a text, bytes or an open file, in any format, as it is reached.

    A string that names a file is a path. A bad record raises ``UnreadableError``; with
    ``on_error`` it is passed to that function instead, and the reading goes on. ``variant`` adds
    rules to every puzzle.

    >>> errors = []
    >>> [puzzle.line for puzzle in read(f"{'0' * 81}\\n123\\n{'.' * 81}", on_error=errors.append)]
    [1, 3]
    >>> print(errors[0])
    line 2: this has 3 cells, and a puzzle has 81
    """
    for reading in scan(located(source), variant):
        if isinstance(reading, Record):
            yield reading
        elif on_error is None:
            raise reading
        else:
            on_error(reading)


def read_one(text: str | bytes) -> Record:
    """The only puzzle of a text, which is never taken for the name of a file."""
    try:
        return only_record(scan(text))
    except NoPuzzleError:
        if isinstance(text, str) and _can_only_be_a_name(text):
            raise NoPuzzleError("this seems to be a file's name; read() opens files") from None
        raise


def only_record(readings: Iterator[Reading]) -> Record:
    """The record, if there is one and nothing else."""
    records = []
    for reading in islice(readings, 2):
        if isinstance(reading, UnreadableError):
            raise reading
        records.append(reading)
    if len(records) > 1:
        raise UnreadableError("a second puzzle starts here, and one is wanted", records[1].line)
    return records[0]


def located(source: Source) -> Source:
    """A string as a path, if a file has that name or it can only be a file's name."""
    if not isinstance(source, str) or "\n" in source:
        return source
    if re.fullmatch(r"\.{3,}", source):  # An empty grid, which Windows would take for a folder.
        return source
    if os.path.exists(source):  # noqa: PTH110 - Path.exists raises for a very long puzzle.
        return Path(source)
    return Path(source) if _can_only_be_a_name(source) else source


def _can_only_be_a_name(text: str) -> bool:
    if "\n" in text or not re.search(_LIKE_A_PATH, text):
        return False
    return not resembles_puzzle(text) and not re.search(_LIKE_A_PUZZLE, text)


def scan(source: Source, variant: Rules = None) -> Iterator[Reading]:
    """Each puzzle of the source, or the error in its place. There is at least one of them."""
    for piece in pieces(source, variant):
        if isinstance(piece, Record | UnreadableError):
            yield piece


def pieces(
    source: Source, variant: Rules = None, *, runs: bool = False, labels: bool = False
) -> Iterator[Piece]:
    """As ``scan``, with the pauses too, and if asked, with plain lines gathered into runs.

    A run keeps no ids or titles, so with ``labels`` the puzzles that have those stay out of it.
    """
    if variant is not None and not isinstance(variant, Variant):
        variant = rule_names(variant)

    def may_lead_run(puzzle: Record) -> bool:
        stands_alone = (labels and puzzle._labels()) or is_pencil_mark_row(puzzle)
        return runs and not variant and not stands_alone

    found = _of_one_size(_without_solutions(unwrapped(detected(source, may_lead_run))))
    return (_under(variant, piece) for piece in found) if variant else found


def _under(variant: Rules, piece: Piece) -> Piece:
    try:
        return piece._under(variant) if isinstance(piece, Record) else piece
    except UnreadableError as error:
        return error


def _without_solutions(found: Iterator[Piece]) -> Iterator[Piece]:
    previous: Piece = None
    for piece in found:
        if piece is None:
            yield None
        elif isinstance(piece, Record) and 0 not in piece._digits and _solves(piece, previous):
            previous = None
        else:
            previous = piece
            yield piece


def _solves(full: Record, previous: Piece) -> bool:
    """Whether a full grid is only the solution printed under its puzzle."""
    if previous is None or isinstance(previous, UnreadableError) or full.variant.rules:
        return False
    puzzle = previous if isinstance(previous, Record) else previous.record(len(previous.lines) - 1)
    fewest = FEWEST_GIVENS if puzzle.variant.size >= CLASSIC.size else puzzle.variant.size
    if len(puzzle) != len(full) or not fewest <= len(puzzle.filled) < len(puzzle):
        return False
    return extends(bytes(full), bytes(puzzle))


def _of_one_size(found: Iterator[Piece]) -> Iterator[Piece]:
    """Among classic puzzles, a bare line of another length is a damaged one, not another size."""
    held: Record | None = None  # A first puzzle of another size, until the next one is known.
    for piece in found:
        if isinstance(piece, Run) or (isinstance(piece, Record) and _is_bare_classic(piece)):
            if held:
                yield _out_of_place(held)
            yield piece
            break
        if held:
            yield held
            held = None
        elif isinstance(piece, Record) and piece._sized_by_length and piece.line <= 2:
            held = piece
            continue
        yield piece
    else:
        yield from [held] if held else []
    for piece in found:
        is_odd = isinstance(piece, Record) and piece._sized_by_length
        yield _out_of_place(piece) if is_odd and isinstance(piece, Record) else piece


def _is_bare_classic(record: Record) -> bool:
    return record.variant is CLASSIC


def _out_of_place(record: Record) -> UnreadableError:
    reason = f"this has {len(record)} cells, and the puzzles around it have 81"
    return UnreadableError(reason, record.line)
