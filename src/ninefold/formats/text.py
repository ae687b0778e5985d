"""Text, a line at a time: each is a puzzle, a row of one, a label or a comment."""

import re
from collections.abc import Iterable

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import counted, digits_of, resembles_puzzle
from ninefold.formats.layouts.grids import Block
from ninefold.formats.layouts.lines import Header, broken_puzzle, read_line
from ninefold.formats.layouts.rows import Row, cells_of, listed_rows
from ninefold.formats.programs import sadman
from ninefold.formats.programs.gnome import read_clipboard_code
from ninefold.formats.programs.hodoku import LIBRARY_LINE, read_library_line
from ninefold.formats.record import Reading, Record
from ninefold.variant.line import LINE
from ninefold.variant.line import read_line as read_variant_line

_LINK = re.compile(r"""(?:https?:/|file:/|\bwww\.|\b\w+\.(?:com|org|app|coach)/)[^\s"'<>()\[\]]+""")
_OUR_LINK = re.compile(r"""#(?:puzzle|prove)=[^\s"'<>()\[\]]*""")
_JSON_OBJECT = re.compile(r'\{\s*["}]')
_COMMENT = re.compile(r"\s(?:#|//|%).*")
_DESCRIPTION = re.compile(r"#D(?![a-z])(.*)")
_OUR_REFUSALS = ("unreadable", "no solution", "several solutions")
_LABEL = re.compile(
    r"""(?ix) .*:(\s.*)?$ | \[.*\]$ | [^\w]*$ | \d+\ puzzles | the\ solution | there\ (is|are)
    | \W*(puzzles?|grid|sudoku|game|level|page|part|set|total|source|solutions?|end
         |easy|medium|hard|expert|generated|exported)\b"""
)
_WIDEST_ROW = 40


class TextReader:
    """Feed it lines, then close it. It yields each puzzle as soon as it is sure of it."""

    def __init__(self) -> None:
        self.line = 0
        self.plain_puzzle: Record | None = None
        """The last line's puzzle, if any line of the same shape would be read in the same way."""
        self._block = Block()
        self._header: Header | None = None
        self._title = ""
        self._in_list = False  # The last line was one of a list of one-line puzzles.
        self._in_quotes = False  # A table's field runs on into the next line.
        self._sadman: list[Reading] | None = None  # Held until its sections have been read.
        self._sections: sadman.Sections | None = None

    def feed(self, text: str) -> Iterable[Reading]:
        self.line += 1
        self.plain_puzzle = None
        stripped = text.strip()
        if stripped.startswith("[") and sadman.opens_puzzle(stripped):
            finished = self.close()
            self._sadman = []
            return finished
        if self._sadman is None:
            return self._read(text, stripped)
        if self._sections is None and sadman.opens_later_section(stripped):
            self._sections = sadman.Sections()
        if self._sections is not None:
            self._sections.add(stripped, self.line)
            return ()
        self._sadman += self._read(text, stripped)
        self.plain_puzzle = None
        finished, self._sadman = self._sadman[:-1], self._sadman[-1:]
        return finished

    def pass_over(self, lines: int) -> None:
        """Take note of plain puzzles that were read without being fed."""
        self.line += lines
        self._in_list = True

    def pause(self) -> list[Reading]:
        """What can be given now to someone who is waiting at the other end of a pipe."""
        return [] if self._sadman is not None else self._titled(self._block.pause())

    def close(self) -> list[Reading]:
        readings = [*(self._sadman or []), *self._end_block()]
        if self._sections and readings and isinstance(last := readings[-1], Record):
            try:
                readings[-1] = self._sections.applied_to(last)
            except UnreadableError as error:
                readings[-1] = error
        self._sadman = self._sections = None
        return readings

    def _read(self, text: str, stripped: str) -> list[Reading]:
        try:
            whole = self._whole_puzzles(text, stripped)
            opens_quotes = bool(self._header) and text.count('"') % 2 == 1
            if not whole and self._in_quotes and not broken_puzzle(text):
                self._in_quotes = not opens_quotes
                return []
            self._in_quotes = opens_quotes and bool(whole)
            if not whole:
                return self._part(text, stripped)
        except UnreadableError as error:
            whole = [error]
        finished = self._end_block()
        # Where each puzzle has a label, the next line of words will be a label too.
        self._in_list = not self._title
        return finished + self._titled(whole)

    def _whole_puzzles(self, text: str, stripped: str) -> list[Reading]:
        """The puzzles that this line holds by itself."""
        line = self.line
        if len(stripped) < 9:
            return []
        if stripped.startswith(("#", "//", "%")) and not _OUR_LINK.match(stripped):
            code = read_clipboard_code(stripped, line)
            return [code] if code else []
        if stripped.startswith(":") and (match := LIBRARY_LINE.match(stripped)):
            return [read_library_line(match, line)]
        if stripped.startswith(("[", "{")) and (readings := _json_line(stripped, line)):
            return readings
        if "ninefold" in text and LINE.search(text):
            return [_variant_line(text, self._header, line)]
        records: list[Record] = []
        if self._header and (record := self._header.read(text, line)):
            records = [record]
        elif ("/" in text or "=" in text) and (linked := _linked(stripped, line)):
            return [linked]
        elif len(stripped) >= 81 and not (self._block.rows and not stripped.strip("-_*")):
            records = read_line(stripped, line)
        if len(records) == 1:
            self.plain_puzzle = records[0]
        return [*records]

    def _part(self, text: str, stripped: str) -> list[Reading]:
        """A line that is no puzzle by itself."""
        if not stripped and text.count("\t") < 8:
            self._in_list = False
            return self._titled(self._block.gap())
        if stripped.startswith(("#", "//", "%")):
            if description := _DESCRIPTION.match(stripped):
                finished = self._end_block()
                self._title = description[1].strip()
                return finished
            return []
        text = _COMMENT.sub("", text)
        if rows := listed_rows(text):
            readings = [reading for cells in rows for reading in self._row(cells)]
            return readings + (self._end_block() if re.search(r"\]\s*,?\s*\]", text) else [])
        cells = cells_of(text)
        if cells is None:
            return self._words(text.strip())
        if len(cells) != 81 and (word := broken_puzzle(text)) and cells:
            digits_of(word, self.line)
        return self._row(cells) if cells else []

    def _row(self, cells: list[str]) -> list[Reading]:
        row = Row(cells, self.line)
        if len(cells) == 81:
            if odd := next((cell for cell in cells if len(cell) > 1), None):
                raise UnreadableError(f"a cell holds {odd!r:.20}, not a digit", self.line)
            record = Record(digits_of("".join(cell or "." for cell in cells), self.line), self.line)
            return self._end_block() + self._titled([record])
        stands_alone = self._in_list and len(cells) != 9 and not self._block.rows
        if stands_alone or len(cells) > _WIDEST_ROW:
            if row.may_be_decoration:
                return []
            size = counted(len(cells), "cell")
            raise UnreadableError(f"this has {size}, and a puzzle has 81", self.line)
        self._in_list = self._in_list and row.may_be_decoration
        return self._titled(self._block.add(row))

    def _words(self, text: str) -> list[Reading]:
        if word := broken_puzzle(text):
            digits_of(word, self.line)
        header = Header.of(text)
        is_stray = self._in_list and not header and not _LABEL.match(text)
        if is_stray or text in _OUR_REFUSALS:
            raise UnreadableError(f"{text!r:.40} is not a puzzle", self.line)
        finished = self._end_block()
        if header and len(header.names) > 1:
            self._header, self._title, self._in_list = header, "", True
        else:
            self._title, self._in_list = text.strip(',;\t"'), False
        return finished

    def _end_block(self) -> list[Reading]:
        return self._titled(self._block.close()) if self._block.rows else []

    def _titled(self, readings: Iterable[Reading]) -> list[Reading]:
        """The readings, of which the first takes the label that stood before it."""
        readings = list(readings)
        if readings and self._title:
            if isinstance(first := readings[0], Record) and not first.title:
                readings[0] = first._replace(title=self._title)
            self._title = ""
        return readings


def _variant_line(text: str, header: Header | None, line: int) -> Record:
    found = LINE.search(text)
    assert found
    try:
        variant, givens = read_variant_line(found[0])
    except UnreadableError as error:
        raise UnreadableError(error.reason, line) from None
    return Record(givens, line, variant=variant, **(header.labels(text) if header else {}))


def _linked(text: str, line: int) -> Record | None:
    found = _LINK.search(text) or _OUR_LINK.search(text)
    if not found or any(map(resembles_puzzle, re.split(r"[\s,;]", text[: found.start()])[:-1])):
        return None
    from ninefold.formats.programs.links import read_link

    return read_link(found[0], line)


def _json_line(text: str, line: int) -> list[Reading]:
    from ninefold.formats.layouts.json_documents import is_json_puzzle, read_json

    if not _JSON_OBJECT.match(text) and not is_json_puzzle(text):
        return []
    readings: list[Reading] = []
    try:
        readings.extend(read_json(iter([text.encode()]), line))
    except UnreadableError as error:
        readings.append(error)
    return readings or [UnreadableError("this JSON holds no puzzle", line)]
