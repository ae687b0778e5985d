"""Loose sheets under one heading: the puzzles, then a walkthrough, then the answers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from ninefold.errors import UnreadableError
from ninefold.render.book.cards import answer_card, puzzle_card
from ninefold.render.book.flow import walkthrough
from ninefold.render.book.sheets import cell_to_read, loose, roomiest
from ninefold.render.book.style import Body, Entry, Style, numbered
from ninefold.render.prose import wrapped
from ninefold.render.shapes import BLACK, FAINT, GREY, INK, Group, Path, Picture, Shape, Text

FIRST_PART = "Puzzles"

_FOOTER = 30
_GAP = 20
_TITLE_SIZES = (20, 17, 14, 12)


def pages(entries: Sequence[Entry], style: Style) -> Iterator[Picture]:
    entries = numbered(entries)
    paper = Stationery(style, "Puzzle 000, step by step" if style.walkthrough else "Answers")
    cards = [puzzle_card(entry, style) for entry in entries]
    sheets = loose(cards, paper.body, style)
    return paper.pages({FIRST_PART: sheets, **back_parts(entries, paper.body, style)})


def back_parts(
    entries: Sequence[Entry], body: Body, style: Style
) -> dict[str, Iterable[list[Shape]]]:
    """The walkthrough and the answers, as far as they are wanted, under their names."""
    parts: dict[str, Iterable[list[Shape]]] = {}
    if style.walkthrough:
        entry = entries[style.walkthrough - 1]
        parts[f"Puzzle {entry.number}, step by step"] = walkthrough(entry, body, style)
    if style.answers:
        cell = 24 if style.large else cell_to_read(style)
        parts["Answers"] = roomiest(list(map(answer_card, entries)), body, style, cell)
    return parts


class Stationery:
    """A page with the title at its head and a number at its foot."""

    def __init__(self, style: Style, longest_part: str) -> None:
        self._style = style
        self._paper_width, self._paper_height = style.paper
        self._margin = min(45, 0.08 * min(style.paper))
        self._width = self._paper_width - 2 * self._margin
        self._part_size = 14 if style.large else 12
        self._title_size, self._title_lines = self._fitted_title(longest_part)
        self._rule = self._margin + 1.25 * self._title_size * len(self._title_lines)
        self._top = self._rule + _GAP
        self.body = self._width, self._paper_height - self._top - _FOOTER - _GAP

    def pages(self, parts: Mapping[str, Iterable[list[Shape]]]) -> Iterator[Picture]:
        """Every page. The first of each part has the part's name for its title."""
        number = 0
        for name, bodies in parts.items():
            for index, body in enumerate(bodies):
                number += 1
                shapes = [
                    *self._head(name),
                    Group(self._margin, self._top, body),
                    self._folio(number),
                ]
                yield Picture(self._paper_width, self._paper_height, shapes, "" if index else name)

    def _fitted_title(self, longest_part: str) -> tuple[float, list[str]]:
        """The largest size at which the title takes one line; failing that, up to three."""
        title, measure = self._style.title or "Sudoku", self._style.measure
        room = self._width - _GAP - measure(longest_part, self._part_size, False)
        for size in _TITLE_SIZES:
            lines = list(wrapped(title, room, size, measure, bold=True))
            if len(lines) == 1 and measure(title, size, True) <= room:
                return size, lines
        if len(lines) > 3 or any(measure(line, size, True) > room for line in lines):
            raise UnreadableError("the title is too long: it must fit on three lines of the page")
        return size, lines

    def _head(self, part: str) -> Iterator[Shape]:
        left, right, baseline = self._margin, self._margin + self._width, self._rule - 9
        for above, line in reversed(list(enumerate(reversed(self._title_lines)))):
            y = baseline - 1.25 * self._title_size * above
            yield Text(left, y, line, self._title_size, BLACK, bold=True)
        if part != FIRST_PART:
            yield Text(right, baseline, part, self._part_size, INK, anchor="end")
        yield Path((((left, self._rule), (right, self._rule)),), FAINT, 0.6)

    def _folio(self, number: int) -> Text:
        x, y = self._paper_width / 2, self._paper_height - _FOOTER + 4
        return Text(x, y, str(number), self._style.text_size - 1, GREY, anchor="middle")
