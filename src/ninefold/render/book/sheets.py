"""Cards in rows and columns, with their boards as large as will fit."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil
from typing import NamedTuple

from ninefold.errors import UnreadableError
from ninefold.render.board import LABEL_MARGIN
from ninefold.render.book import qr
from ninefold.render.book.cards import Card, board_of, heading_of
from ninefold.render.book.style import Body, Style
from ninefold.render.frame import CELL, Frame
from ninefold.render.prose import set_lines
from ninefold.render.shapes import GREY, Block, Group, Shape

_HEADING_SIZES = {1: 15, 2: 13, 4: 11.5, 6: 10.5, 9: 9, 12: 9}
_GAP = 20
_FOOT_GAP = 6
_FOOT_COLUMN = 5.6  # times the size of its text
_SMALLEST_CELL, _LEAST_USUAL_CELL = 5, 19  # points


class _Plan(NamedTuple):
    side: float
    """Of a board. The best plan has the largest."""
    columns: int
    foot_height: float
    foot_column: float
    """The width that the foot takes if it stands beside the board, and not below."""


class Sheets:
    """A run of pages with ``per_page`` cards on each, in a body of this width and height."""

    def __init__(
        self,
        cards: list[Card],
        body: Body,
        per_page: int,
        style: Style,
        thinnest: float = 0,
    ) -> None:
        self.cards, self.per_page = cards, per_page
        self._width, self._height = body
        self._style, self._thinnest = style, thinnest
        self._size: float = _HEADING_SIZES[per_page] + 4 * style.large
        self._foot_size = 16 if style.large else max(0.72 * self._size, 7.5)
        longest = max((card.link for card in cards), key=len, default="")
        self._code_side = qr.side_of(longest) if longest else 0

    def __len__(self) -> int:
        return ceil(len(self.cards) / self.per_page)

    @property
    def cell(self) -> float:
        """The side of the smallest cell, in points."""
        return self._plan.side / max(card.givens.variant.size for card in self.cards)

    def __iter__(self) -> Iterator[list[Shape]]:
        """Each page's shapes, with the spare height shared out around the rows."""
        if self.cell < _SMALLEST_CELL:
            fewer = ", or fewer to a page" if self.per_page > 1 else ""
            raise UnreadableError(f"the boards are too small to read; choose larger paper{fewer}")
        side, columns, foot_height, foot_column = self._plan
        rows, heading = self.per_page // columns, 1.5 * self._size
        width, height = side + foot_column, heading + side + foot_height
        spare = self._height - rows * height
        between = min(spare / max(rows - 1, 1), 2.5 * _GAP)
        top = (spare - between * (rows - 1)) / 3 + heading
        gap = min((self._width - columns * width) / max(columns - 1, 1), 2.2 * _GAP)
        left = (self._width - columns * width - gap * (columns - 1)) / 2
        for first in range(0, len(self.cards), self.per_page):
            sheet: list[Shape] = []
            for place, card in enumerate(self.cards[first : first + self.per_page]):
                row, column = divmod(place, columns)
                x, y = left + column * (width + gap), top + row * (height + between)
                sheet.append(Group(x, y, list(self._card(card))))
            yield sheet

    def _card(self, card: Card) -> Iterator[Shape]:
        side, _, _, foot_column = self._plan
        yield from heading_of(card, side, self._size, self._style)
        margin = LABEL_MARGIN * card.has_labels
        scale = side / (card.givens.variant.size * CELL + margin)
        shapes = board_of(card, scale, self._style, self._thinnest)
        yield Group(margin * scale, margin * scale, shapes, scale)
        if foot_column:
            yield from self._foot_beside(card, side + 2 * _FOOT_GAP, side)
            return
        yield Group(0, side + _FOOT_GAP, self._words(card.rules, card.reference, side).shapes)
        if card.link:
            yield qr.drawn(card.link, side - qr.side_of(card.link), side + _FOOT_GAP + qr.QUIET)

    def _foot_beside(self, card: Card, x: float, bottom: float) -> Iterator[Shape]:
        if card.link:
            yield qr.drawn(card.link, x, 0)
        width = self._plan.foot_column - 2 * _FOOT_GAP
        words = set_lines(card.reference, width, self._foot_size, self._style.measure, GREY)
        yield Group(x, bottom - words.height, words.shapes)

    def _words(self, rules: str, reference: str, side: float) -> Block:
        """The rules and the reference under a board, clear of any QR code."""
        size = self._foot_size
        width = side - (self._code_side + 2 * qr.QUIET if self._code_side else 0)
        height, shapes = set_lines(rules, width, size, self._style.measure) if rules else (0, [])
        if not reference:
            return Block(height, shapes)
        lines = set_lines(reference, width, size, self._style.measure, GREY)
        return Block(height + lines.height, [*shapes, Group(0, height, lines.shapes)])

    @cached_property
    def _plan(self) -> _Plan:
        shapes = [
            columns for columns in range(1, self.per_page + 1) if self.per_page % columns == 0
        ]
        return max(plan for columns in shapes for plan in self._plans(columns))

    def _plans(self, columns: int) -> Iterator[_Plan]:
        rows = self.per_page // columns
        width = (self._width - _GAP * (columns - 1)) / columns
        height = (self._height - 0.8 * _GAP * (rows - 1)) / rows - 1.5 * self._size
        all_rules = {card.rules for card in self.cards}
        reference = max((card.reference for card in self.cards), key=len)
        if self._code_side and not any(all_rules):
            column = max(self._code_side, _FOOT_COLUMN * self._foot_size) + 2 * _FOOT_GAP
            yield _Plan(min(width - column, height), columns, 0, column)
        # A narrower board wraps its words into more lines, so the side is found by trial.
        side, foot = min(width, height), 0.0
        while side > 0:
            words = max(self._words(rules, reference, side).height for rules in all_rules)
            foot = max(words, self._code_side and self._code_side + qr.QUIET)
            foot += _FOOT_GAP if foot else 0
            if side + foot <= height:
                break
            side = min(side - 1, max(height - foot, 0.9 * side))
        yield _Plan(side, columns, foot, 0)


def loose(cards: list[Card], body: Body, style: Style) -> Sheets:
    """As many to a page as were asked for; otherwise four, unless that is too many."""
    usual = (1,) if style.large or len(cards) == 1 else (4, 2, 1)
    is_crowded = any(card.notes and card.givens.variant.cages for card in cards)
    for per_page in (style.per_page,) if style.per_page else usual:
        sheets = Sheets(cards, body, per_page, style)
        if sheets.cell >= (1.5 if is_crowded else 1) * _LEAST_USUAL_CELL:
            break
    return sheets


def roomiest(
    cards: list[Card], body: Body, style: Style, cell: float, thinnest: float = 0
) -> Sheets:
    """The sheets that have the most cards on a page, with cells no smaller than ``cell``."""
    for per_page in (12, 9, 6, 4, 2, 1) if cards[0].is_answer else (6, 4, 2, 1):
        sheets = Sheets(cards, body, per_page, style, thinnest)
        if sheets.cell >= cell:
            break
    return sheets


def cell_to_write_in(cards: Sequence[Card], style: Style) -> float:
    """The least side of a cell, in points, for a pencil and for totals that can be read."""
    if style.large:
        return 36
    return 33 if any(Frame.of(card.givens.variant).labelled for card in cards) else 25


def cell_to_read(style: Style) -> float:
    """The least side of an answer's cell: for digits of 7 points, or of 16 in large print."""
    return 19.5 if style.large else 10
