"""A paperback's interior, for a print-on-demand service. Page 1 is a right-hand page."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ninefold.render.book import matter
from ninefold.render.book.cards import Card, answer_card, puzzle_card
from ninefold.render.book.flow import walkthrough
from ninefold.render.book.sections import Section, sections_of
from ninefold.render.book.sheets import Sheets, cell_to_read, cell_to_write_in, roomiest
from ninefold.render.book.style import INCH, Entry, Style
from ninefold.render.prose import shortened
from ninefold.render.shapes import GREY, INK, Group, Picture, Shape, Text

PAGE_COUNTS = range(24, 829)
"""What Kindle Direct Publishing will bind."""

# The most pages, and the inside margin in inches that suits them. docs/printing.md has the source.
_GUTTERS = ((150, 0.75), (300, 0.875), (500, 1.0), (700, 1.125), (10**9, 1.25))
_MARGIN = 0.5 * INCH + 2  # A thick line must stay inside the half inch too.
_THINNEST_LINE = 0.75
_NUMBER_ONLY = " "


class _Part(NamedTuple):
    first_page: int
    head: str
    """The running head. Pages without one have no number either."""
    sheets: Sheets | list[list[Shape]]


class Paperback:
    """The gutter depends on the page count, and that on the gutter, so each is tried in turn."""

    def __init__(self, entries: Sequence[Entry], style: Style) -> None:
        self._style = style
        self._sections = sections_of(entries)
        self._head_size = 14 if style.large else 9
        self._top = _MARGIN + 2.4 * self._head_size
        for most_pages, gutter in _GUTTERS:
            self._gutter = gutter * INCH + 2
            width, height = style.paper
            self._body = width - self._gutter - _MARGIN, height - 2 * self._top
            self._lay_out()
            if self.page_count <= most_pages:
                break

    @property
    def page_count(self) -> int:
        return self._next_page - 1

    def pages(self) -> Iterator[Picture]:
        for first_page, head, sheets in self._parts:
            for number, shapes in enumerate(sheets, first_page):
                left = self._gutter if number % 2 else _MARGIN
                furniture = self._head_and_number(head, number, left) if head else ()
                yield Picture(*self._style.paper, [*furniture, Group(left, self._top, shapes)])

    def _lay_out(self) -> None:
        style, body = self._style, self._body
        self._parts: list[_Part] = []
        self._next_page = 1
        self._add("", [matter.title_page(self._sections, body, style), []])
        # The page numbers are not known yet, but blank entries take as many pages as real ones.
        listed = [("", "", 0)] * (len(self._sections) + 2 + bool(style.walkthrough))
        contents: list[list[Shape]] = [[] for _ in matter.contents(listed, body, style)]
        self._add("", contents)
        listed = [("How to play", "", self._next_page)]
        self._add(_NUMBER_ONLY, list(matter.how_to_play(self._sections, body, style)))
        puzzles = []
        for section in self._sections:
            self._start_on_the_right()
            listed.append((section.name, matter.numbers_of(section), self._next_page))
            self._add("", [matter.opening(section, body, style)])
            puzzles.append(self._add(section.name, self._puzzle_sheets(section)))
        entries = [entry for section in self._sections for entry in section.entries]
        if style.walkthrough:
            name = f"Puzzle {style.walkthrough}, step by step"
            listed.append((name, "", self._next_page))
            self._add(name, list(walkthrough(entries[style.walkthrough - 1], body, style)))
        listed.append(("Answers", "", self._next_page))
        by_size = groupby(entries, lambda entry: entry.puzzle.variant.size)
        answers = [self._add("Answers", self._answer_sheets(group)) for _, group in by_size]
        self._start_on_the_right()
        contents[:] = matter.contents(listed, body, style)
        _refer_both_ways(puzzles, answers)

    def _add(self, head: str, sheets: Sheets | list[list[Shape]]) -> _Part:
        self._parts.append(_Part(self._next_page, head, sheets))
        self._next_page += len(sheets)
        return self._parts[-1]

    def _start_on_the_right(self) -> None:
        if self._next_page % 2 == 0:
            self._add("", [[]])

    def _puzzle_sheets(self, section: Section) -> Sheets:
        style = self._style
        cards = [
            puzzle_card(entry, style)._replace(reference=_answer_on(888))
            for entry in section.entries
        ]
        if style.per_page:
            return Sheets(cards, self._body, style.per_page, style, _THINNEST_LINE)
        return roomiest(cards, self._body, style, cell_to_write_in(cards, style), _THINNEST_LINE)

    def _answer_sheets(self, entries: Iterable[Entry]) -> Sheets:
        cards = list(map(answer_card, entries))
        return roomiest(cards, self._body, self._style, cell_to_read(self._style), _THINNEST_LINE)

    def _head_and_number(self, head: str, number: int, left: float) -> Iterator[Shape]:
        """Both stand at the outer edge, where a thumb finds them."""
        size, width = self._head_size, self._body[0]
        head, head_size = shortened(head, width, size, self._style.measure)
        bottom = self._style.paper[1] - _MARGIN - 0.25 * size
        texts = [
            Text(left, _MARGIN + size, head, head_size, GREY),
            Text(left, bottom, str(number), size + 1, INK),
        ]
        for text in texts[1:] if head == _NUMBER_ONLY else texts:
            yield text._replace(x=left + width, anchor="end") if number % 2 else text


def _answer_on(page: int) -> str:
    return f"Answer on page {page}"


def _refer_both_ways(puzzles: Sequence[_Part], answers: Sequence[_Part]) -> None:
    """Both list the same puzzles in the same order."""
    for (cards, place, page), (answer_cards, answer_place, answer_page) in zip(
        _places(puzzles), _places(answers), strict=True
    ):
        cards[place] = cards[place]._replace(reference=_answer_on(answer_page))
        answer_cards[answer_place] = answer_cards[answer_place]._replace(aside=f"page {page}")


def _places(parts: Sequence[_Part]) -> Iterator[tuple[list[Card], int, int]]:
    """For each card: the list that holds it, its place there, and its page."""
    for first_page, _, sheets in parts:
        assert isinstance(sheets, Sheets)
        for place in range(len(sheets.cards)):
            yield sheets.cards, place, first_page + place // sheets.per_page
