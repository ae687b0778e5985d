"""Puzzles written as one word, alone on a line or among labels."""

import re
from collections import Counter

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.alphabet import plain_variant
from ninefold.formats.layouts.cells import (
    SIDE_BY_CELLS,
    SYMBOLS,
    digits_of,
    resembles_puzzle,
    wrong_count,
    wrong_length,
)
from ninefold.formats.layouts.positions import PLACED_CANDIDATES, record_of_cells
from ninefold.formats.record import Record
from ninefold.variant import CLASSIC

ROUNDED = "a spreadsheet has rounded this row's numbers; keep its columns as text"

_BETWEEN_WORDS = re.compile(r"""[\s,;|:#"'`=()\[\]{}<>]+""")
_USUAL_LINE = re.compile(r"([.0-9]{81})(?:[\s,;|:#]+(?:(.{0,29})|(?![1-9]*?(\d)\3\3)[1-9]{81}))?")
_ROUNDED_SOLUTION = re.compile(r"[1-9]{14}\d{0,3}0{60,}")
_PENCIL_MARKS = 81 * 9


def read_word(word: str, line: int) -> Record:
    """The puzzle that a word spells, a character to a cell. A ``+`` marks a player's digit."""
    if len(word) == 81 and SYMBOLS.issuperset(word):
        return Record(digits_of(word), line)
    if len(word) == _PENCIL_MARKS:
        return _pencil_marks(word, line)
    cells = list(word) if len(word) in SIDE_BY_CELLS else re.findall(r"\+[1-9A-G]|.", word)
    if len(cells) not in SIDE_BY_CELLS:
        raise UnreadableError(wrong_length(word if len(word) < 30 else word.replace("+", "")), line)
    return read_cells(cells, line)


def read_cells(cells: list[str], line: int) -> Record:
    """The puzzle whose cells all stand on one line, so that only their number gives its side."""
    if len(cells) not in SIDE_BY_CELLS:
        raise UnreadableError(wrong_count(len(cells)), line)
    side = SIDE_BY_CELLS[len(cells)]
    if side == CLASSIC.size:
        return record_of_cells(cells, [line] * side)
    try:
        return record_of_cells(cells, [line] * side)._replace(sized_by_length=True)
    except UnreadableError:
        if side < CLASSIC.size and SYMBOLS.issuperset(cells):  # More likely a line cut short.
            raise UnreadableError(wrong_count(len(cells)), line) from None
        raise


def _pencil_marks(word: str, line: int) -> Record:
    groups = [word[start : start + 9] for start in range(0, len(word), 9)]
    for cell, group in enumerate(groups):
        if not PLACED_CANDIDATES.fullmatch(group):
            place = CLASSIC.cell_name(cell)
            raise UnreadableError(
                f"{place} holds {group!r}, not a cell's candidates in order", line
            )
    return record_of_cells(groups, [line] * 9)


def read_usual_line(text: str, line: int) -> Record | None:
    """A quick reading of the commonest lines: 81 cells, and then a short label or the solution."""
    found = _USUAL_LINE.fullmatch(text)
    if not found or "E+" in (label := found[2] or ""):
        return None
    return Record(digits_of(found[1]), line, label.rstrip(",;| "))


def read_line(text: str, line: int) -> list[Record]:
    """The puzzles among the words of a line, titled by the rest; a solution there is left out."""
    words = _BETWEEN_WORDS.split(text)
    grids = [word for word in words if resembles_puzzle(word)]
    whole = [word for word in grids if _has_a_grids_length(word)]
    if not whole:
        return []
    if len(grids) > 1 and any(map(is_rounded_solution, grids[1:])):
        read_word(grids[0], line)
        raise UnreadableError(ROUNDED, line)
    full = [word for word in whole if _is_full(word)]
    puzzles = [word for word in whole if word not in full]
    # A broken puzzle is an error, and nothing beside it may stand in for it.
    broken = [word for word in grids if word not in whole]
    if broken and (not puzzles or (grids[0] == broken[0] and not _is_full(broken[0]))):
        read_word(broken[0], line)
    title = " ".join(word for word in words if word and word not in whole)
    records = [read_word(word, line) for word in puzzles or full[:1]]
    if puzzles and (layout := next(filter(_is_jigsaw_layout, full), None)):
        records = [_in_pieces(record, layout) for record in records]
    return [record._replace(title=title) for record in records] if title else records


def is_rounded_solution(word: str) -> bool:
    """A spreadsheet keeps a number's first 15 digits, and writes zeros for the rest."""
    return bool(_ROUNDED_SOLUTION.fullmatch(word))


def _has_a_grids_length(word: str) -> bool:
    cells = len(word) - word.count("+")
    if cells < 81:  # A piece of a classic puzzle has digits too large for so small a grid.
        side = SIDE_BY_CELLS.get(cells, 0)
        return bool(side) and set(word).isdisjoint("123456789"[side:])
    return cells in SIDE_BY_CELLS or cells == _PENCIL_MARKS


def _is_full(word: str) -> bool:
    if len(word) <= 90:
        return not word.strip("123456789")
    return word.isalnum() and word.count("0") ** 2 <= len(word)


def _is_jigsaw_layout(word: str) -> bool:
    """Whether a full grid is a map of pieces, in which neighbours are often alike."""
    side = SIDE_BY_CELLS.get(len(word), 0)
    if not side or len(set(word[:side])) == len(set(word[side : 2 * side])) == side:
        return False
    alike = sum(word[cell] == word[cell + 1] for cell in range(len(word) - 1))
    return alike > 2 * side and set(Counter(word).values()) == {side}


def _in_pieces(record: Record, layout: str) -> Record:
    if len(layout) != len(record):
        return record
    plain = plain_variant(record.variant.size, record.variant.symbols)
    return record._replace(variant=plain.replace(pieces=layout), sized_by_length=False)


def broken_puzzle(text: str) -> str | None:
    """The word of a line that was meant as a puzzle, if there is one."""
    return next(filter(resembles_puzzle, _BETWEEN_WORDS.split(text)), None)
