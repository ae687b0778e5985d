"""The text of an HTML page or fragment, with each row of a table as a line of tabbed cells."""

from html.parser import HTMLParser
from typing import TypeAlias

from ninefold.errors import UnreadableError

MAX_DEPTH = 32
_BLOCKS = {
    "p",
    "div",
    "pre",
    "li",
    "script",
    "textarea",
    "title",
    "caption",
    "h1",
    "h2",
    "h3",
    "h4",
}

_Rows: TypeAlias = list[list[str]]


def lines_of(html: str) -> list[tuple[str, int]]:
    """Each line of text, with the line of the page where it starts."""
    page = _Page()
    try:
        page.feed(html)
        page.close()
    except AssertionError:  # How the parser refuses a marked section.
        raise UnreadableError("the HTML is broken", page.getpos()[0]) from None
    while page.tables:
        page.handle_endtag("table")
    page.end_line()
    return page.lines


class _Table:
    """A cell holds text, or the rows of another table, as when each box is a table of its own."""

    def __init__(self) -> None:
        self.rows: list[tuple[list[str | _Rows], int]] = []
        self.in_cell = False

    def add(self, content: str | _Rows) -> None:
        cells = self.rows[-1][0]
        if not isinstance(content, str):
            cells[-1] = content
        elif isinstance(cells[-1], str):
            cells[-1] += content

    def flattened(self) -> list[tuple[list[str], int]]:
        rows = []
        for cells, line in self.rows:
            parts = [
                [[" ".join(cell.split())]] if isinstance(cell, str) else cell for cell in cells
            ]
            for index in range(max(map(len, parts), default=0)):
                row = [text for part in parts for text in (part[index : index + 1] or [[""]])[0]]
                rows.append((row, line))
        return rows


class _Page(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[str, int]] = []
        self.tables: list[_Table] = []
        self._text, self._start = "", 0
        self._in_style = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        line = self.getpos()[0]
        self._in_style = tag == "style"
        if tag == "table" or (tag == "tr" and not self.tables):
            if len(self.tables) == MAX_DEPTH:
                raise UnreadableError(f"the HTML has tables more than {MAX_DEPTH} deep", line)
            self.tables.append(_Table())
        table = self.tables[-1] if self.tables else None
        if table and (tag == "tr" or (tag in ("td", "th") and not table.rows)):
            table.rows.append(([], line))
            table.in_cell = False
        if table and tag in ("td", "th"):
            table.rows[-1][0].append("")
            table.in_cell = True
        elif tag == "input" and dict(attrs).get("type") not in ("hidden", "submit", "button"):
            self.handle_data(dict(attrs).get("value") or "")
        elif tag == "br" or tag in _BLOCKS:
            self._break(paragraph=tag not in ("br", "div"))

    def handle_endtag(self, tag: str) -> None:
        self._in_style = False
        if tag == "table" and self.tables:
            self._end_table(self.tables.pop())
        elif tag in ("td", "th", "tr") and self.tables:
            self.tables[-1].in_cell = False
        elif tag in _BLOCKS:
            self._break(paragraph=tag != "div")

    def handle_data(self, data: str) -> None:
        if self._in_style:
            return
        if self.tables and self.tables[-1].in_cell:
            self.tables[-1].add(data)
            return
        for offset, part in enumerate(data.split("\n")):
            if offset:
                self.end_line()
            self._start = self._start if self._text else self.getpos()[0] + offset
            self._text += part

    def end_line(self) -> None:
        if self._text.strip():
            self.lines.append((self._text, self._start))
        self._text = ""

    def _break(self, paragraph: bool) -> None:
        if self.tables and self.tables[-1].in_cell:
            self.tables[-1].add(" ")
            return
        self.end_line()
        if paragraph:
            self.lines.append(("", self.getpos()[0]))

    def _end_table(self, table: _Table) -> None:
        rows = table.flattened()
        is_a_box = 0 < len(rows) <= 4 and all(0 < len(cells) <= 8 for cells, _ in rows)
        if is_a_box and self.tables and self.tables[-1].in_cell:
            self.tables[-1].add([cells for cells, _ in rows])
            return
        self.end_line()
        self.lines += [("\t".join(cells), line) for cells, line in rows]
        self.lines.append(("", self.getpos()[0]))
