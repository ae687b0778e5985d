"""Text and panels that run on from page to page."""

from collections.abc import Iterable, Iterator

from ninefold.render.board import caption
from ninefold.render.book.style import Body, Entry, Style
from ninefold.render.evidence import KEY
from ninefold.render.frame import Frame
from ninefold.render.panels import Strip, widest_beside_text
from ninefold.render.prose import LEADING, set_lines
from ninefold.render.shapes import BLACK, GREY, Block, Group, Shape
from ninefold.variant import Variant

_PANEL_GAP = 12
_SMALLEST_CELL = 17
"""In points. With less, the pencil marks of a step cannot be read."""


def flowed(blocks: Iterable[Block], height: float, gap: float = 0) -> Iterator[list[Shape]]:
    """Each page's shapes: as many blocks as fit, one under another."""
    sheet: list[Shape] = []
    y = 0.0
    for block in blocks:
        if sheet and y + block.height > height:
            yield sheet
            sheet, y = [], 0
        sheet.append(Group(0, y, block.shapes))
        y += block.height + gap
    if sheet:
        yield sheet


def paragraph(text: str, width: float, style: Style, heading: str = "") -> Iterator[Block]:
    """A block for each line, so that a page can end anywhere but under the heading."""
    size = style.text_size + 1
    title = Block(0, [])
    if heading:
        title = set_lines(heading, width, 1.15 * size, style.measure, BLACK, bold=True)
    lines = set_lines(text, width, size, style.measure).shapes
    step = LEADING * size
    yield Block(title.height + step, [*title.shapes, Group(0, title.height, lines[:1])])
    for number, line in enumerate(lines[1:], 1):
        yield Block(step, [Group(0, -number * step, [line])])
    yield Block(0.7 * size, [])


class Panels:
    """Boards beside their explanations, on pages that end in the key to their marks."""

    def __init__(self, variant: Variant | None, body: Body, style: Style) -> None:
        self._width, height = body
        self._style = style
        rules = "" if variant is None or variant.is_classic else caption(variant)
        self._key = set_lines(
            f"{rules} {KEY}", self._width, 0.8 * style.text_size, style.measure, GREY
        )
        self._height = height - self._key.height - 4

    def strip(self, variant: Variant, to_a_page: int = 3) -> Strip:
        """For so many panels to a page, or fewer if their boards would be too small."""
        frame, style = Frame.of(variant), self._style
        least = (_SMALLEST_CELL + 11 * frame.labelled) * variant.size
        sides = [(self._height - (n - 1) * _PANEL_GAP) // n for n in range(to_a_page, 1, -1)]
        if (widest := widest_beside_text(self._width, style.text_size)) >= least:
            sides = [min(side, widest) for side in sides]
        alone = min(0.8 * self._width, 0.65 * self._height)
        side = alone if style.large else next((side for side in sides if side >= least), alone)
        side = min(side, self._width)
        return Strip(self._width, side, style.text_size, style.measure, self._height, frame)

    def pages(self, blocks: Iterable[Block], gap: float = _PANEL_GAP) -> Iterator[list[Shape]]:
        key = Group(0, self._height + 4, self._key.shapes)
        return ([*sheet, key] for sheet in flowed(blocks, self._height, gap))


def walkthrough(entry: Entry, body: Body, style: Style) -> Iterator[list[Shape]]:
    variant = entry.puzzle.variant
    panels = Panels(variant, body, style)
    return panels.pages(panels.strip(variant).panels(entry.steps()))
