"""Text, a line at a time: each is a puzzle, a row of one, a label or a comment."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.alphabet import is_cell
from ninefold.formats.layouts.blocks import Block
from ninefold.formats.layouts.cells import SIDE_BY_CELLS, wrong_count
from ninefold.formats.layouts.grids import StrayError
from ninefold.formats.layouts.lines import broken_puzzle, read_cells, read_word
from ninefold.formats.layouts.literals import OpenList, ends_literal
from ninefold.formats.layouts.rows import Row
from ninefold.formats.record import Reading, Record
from ninefold.formats.text import line_kinds
from ninefold.variant import SIZES

if TYPE_CHECKING:
    from ninefold.formats.structured.tables import Header

_BRACKET = re.compile(r"[\[{(]")
_MOST_STRAYS = 1000


class TextReader:
    """Feed it lines, then close it. It yields each puzzle as soon as it is sure of it."""

    def __init__(self, in_list: bool = False) -> None:
        self.plain_puzzle: Record | None = None
        """The last line's puzzle, if any line of the same shape would be read in the same way."""
        self._open_list = OpenList()
        self._block = Block()
        self._header: Header | None = None
        self._has_table_rows = False
        self._title = ""
        self.in_list = in_list  # The last line was one of a list of one-line puzzles.
        self._in_quotes = False  # A table's field runs on into the next line.
        self._strays: list[Reading] = []  # Held until it is known what follows them.
        self._has_grids = False
        self._may_have_index = False

    @property
    def is_in_plain_list(self) -> bool:
        """Whether a plain line that came next would need nothing of what has been read."""
        return self.in_list and self.plain_puzzle is not None and not self._header

    def feed(self, text: str, line: int) -> Iterable[Reading]:
        self.plain_puzzle = None
        if not self._open_list.held and (self._header or not _BRACKET.search(text)):
            return self._read(text, line)
        readings = self._read_all(self._open_list.feed(text, line))
        if self._open_list.held:
            self.plain_puzzle = None
        return readings

    def pause(self) -> list[Reading]:
        """What can be given now to someone who is waiting at the other end of a pipe."""
        return self._sifted(self._block.pause()) + self._lone_strays()

    def close(self) -> list[Reading]:
        return self._read_all(self._open_list.release()) + self._end_block() + self._lone_strays()

    def _read_all(self, texts: Iterable[tuple[str, int]]) -> list[Reading]:
        return [reading for text, line in texts for reading in self._read(text, line)]

    def _read(self, text: str, line: int) -> list[Reading]:
        try:
            whole = [] if "\n" in text else self._whole_puzzles(text, line)
            opens_quotes = bool(self._header) and text.count('"') % 2 == 1
            if not whole and self._in_quotes and not broken_puzzle(text):
                self._in_quotes = not opens_quotes
                return []
            self._in_quotes = opens_quotes and bool(whole)
            if not whole and self._is_row_without_puzzle(text):
                self._in_quotes = opens_quotes
                raise UnreadableError("this row has no puzzle", line)
            if not whole:
                return self._part(text, line)
        except UnreadableError as error:
            whole = [error]
        return self._listed(whole, text)

    def _is_row_without_puzzle(self, text: str) -> bool:
        if not self._header or not self.in_list or not line_kinds.lacks_puzzle(text, self._header):
            return False
        # Until a puzzle has been seen, the header may be only the titles of a grid's columns.
        return self._has_table_rows or not line_kinds.rows_on(text, 0)

    def _listed(self, whole: list[Reading], text: str) -> list[Reading]:
        """Puzzles that have a line to themselves, after whatever they bring to an end."""
        finished = self._end_block() + self._strays
        self._strays = []
        # Where each puzzle has a label, the next line of words will be a label too.
        self.in_list = not self._title and (bool(self._header) or not line_kinds.is_code(text))
        if not self.in_list and line_kinds.is_code(text):
            self.plain_puzzle = None
            finished = [each for each in finished if not isinstance(each, StrayError)]
        return finished + self._titled(whole)

    def _whole_puzzles(self, text: str, line: int) -> list[Reading]:
        header = self._header
        if header and not line_kinds.is_comment(text) and (record := header.read(text, line)):
            self._has_table_rows = True
            self.plain_puzzle = record if header.is_plain else None
            return [record]
        readings = line_kinds.puzzles_on(text, line, within_grid=bool(self._block.rows))
        if len(readings) == 1 and isinstance(readings[0], Record) and not header:
            self.plain_puzzle = readings[0]
        return readings

    def _part(self, text: str, line: int) -> list[Reading]:
        """A line that is no puzzle by itself."""
        if not text.strip() and text.count("\t") < 3:
            self.in_list = False
            return self._sifted(self._block.gap())
        if line_kinds.is_comment(text):
            if description := re.match(r"\s*#D(?![a-z])(.*)", text):
                finished = self._end_block()
                self._title = description[1].strip()
                return finished
            return []
        if len(text) > 200 and line_kinds.names_each_cell(text):
            self._may_have_index = True
            return self._end_block()
        rows = line_kinds.rows_on(text, line)
        if rows is None:
            return self._words(line_kinds.without_comment(text).strip(), line)
        if not rows and re.fullmatch(r"[-:| ]*\|[-:| ]*", text):
            self._block.end_header()
        readings = [reading for row in rows for reading in self._row(row)]
        return readings + (self._end_block() if rows and ends_literal(text) else [])

    def _row(self, row: Row) -> list[Reading]:
        count = len(row.cells)
        if count >= 81 and not any(row.cells):
            return []
        if count >= 81 and (grids := line_kinds.whole_grids(row.cells, self._may_have_index)):
            grids = [[cell.strip() or "." for cell in cells] for cells in grids]
            finished = self._end_block()
            return finished + self._sifted([read_cells(cells, row.line) for cells in grids])
        if (
            self._header
            and not self._has_table_rows
            and count >= min(SIZES)
            and not broken_puzzle(row.text)
            and sum(map(is_cell, row.cells)) >= count - (count > 8)
        ):
            self._header, self.in_list = None, False  # It was only the titles of some grids.
        if self.in_list and count != 9 and not self._block.rows and row.text:
            if row.may_be_decoration:
                return []
            if count in SIDE_BY_CELLS:
                return [read_cells([cell.strip() or "." for cell in row.cells], row.line)]
            if word := broken_puzzle(row.text):
                read_word(word, row.line)
            raise UnreadableError(wrong_count(count), row.line)
        self.in_list = self.in_list and row.may_be_decoration
        return self._sifted(self._block.add(row))

    def _words(self, text: str, line: int) -> list[Reading]:
        if word := broken_puzzle(text):
            read_word(word, line)
        header = line_kinds.header_of(text)
        is_stray = self.in_list and not header and not line_kinds.is_label(text)
        finished = self._end_block()
        if refusal := line_kinds.rules_in_words(text, line, finished):
            self.in_list = False
            return [*finished[:-1], refusal]  # The rules belong to the grid just above.
        if is_stray or text in line_kinds.OUR_REFUSALS:
            error = UnreadableError(f"{text!r:.40} is not a puzzle", line)
            return finished + self._listed([error], text)
        self._strays = []
        if header:
            self._header, self._title, self.in_list = header, "", True
            self._has_table_rows = False
        else:
            self._title, self.in_list = text.strip(',;\t"'), False
        return finished

    def _end_block(self) -> list[Reading]:
        return self._sifted(self._block.close()) if self._block.rows else []

    def _sifted(self, readings: list[Reading]) -> list[Reading]:
        """A block's readings without stray figures, which beside a grid are labels or timings."""
        kept = [reading for reading in readings if not isinstance(reading, StrayError)]
        if kept:
            self._strays, self._has_grids = [], True
        elif len(self._strays) < _MOST_STRAYS:
            self._strays += readings
        return self._titled(kept)

    def _lone_strays(self) -> list[Reading]:
        strays, self._strays = self._strays, []
        return [] if self._has_grids else strays

    def _titled(self, readings: list[Reading]) -> list[Reading]:
        """The readings, of which the first takes the label that stood before it."""
        if readings and self._title:
            if isinstance(first := readings[0], Record) and not first.title:
                readings[0] = first._replace(title=self._title)
            self._title = ""
        return readings
