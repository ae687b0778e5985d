"""Steps as a strip of panels: a board on the left, and its steps in words on the right."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from ninefold.render.board import LABEL_MARGIN
from ninefold.render.evidence import singles_board, step_board
from ninefold.render.frame import Frame
from ninefold.render.parts import parts_of
from ninefold.render.prose import Measure, wrapped
from ninefold.render.shapes import GREY, Block, Group, Shape, Text
from ninefold.techniques import Step
from ninefold.techniques.catalogue import SINGLES, TECHNIQUES
from ninefold.techniques.wording.words import capital

_GUTTER = 18
_LEADING = 1.32
_MAX_INDENT = 12


def widest_beside_text(width: float, text_size: float) -> float:
    """The side of the largest board that leaves room for a column of text beside it."""
    return width - _GUTTER - 18 * text_size


class Paragraph(NamedTuple):
    heading: str
    text: str


class Strip(NamedTuple):
    """The measurements of a column of panels."""

    width: float
    side: float
    """Of a board, with its labels."""
    text_size: float
    measure: Measure
    page_height: float = inf
    frame: Frame = Frame(9)

    def panels(self, steps: Sequence[Step]) -> Iterator[Block]:
        """A panel for each step, except that singles of a kind already shown share one."""
        paragraphs = []
        for number, step in enumerate(steps, 1):
            title = capital(TECHNIQUES[step.technique].title)
            paragraphs.append(Paragraph(f"{number}. {title}" if steps[1:] else title, step.text))
        kinds = [step.technique for step in steps]
        shares = [
            TECHNIQUES[kind] in SINGLES and kind in kinds[:at] for at, kind in enumerate(kinds)
        ]
        start = 0
        for end in range(1, len(steps) + 1):
            joins = end < len(steps) and shares[start] and shares[end]
            if not (joins and self._fits(paragraphs[start : end + 1])):
                run = steps[start:end]
                if run[1:]:
                    board = list(singles_board(run, start + 1))
                    yield from self.captioned(board, paragraphs[start:end])
                else:
                    yield from self.told(run[0], paragraphs[start].heading)
                start = end

    def told(self, step: Step, heading: str, after: Sequence[Paragraph] = ()) -> Iterator[Block]:
        """One step, on as many boards as its arrows need. The last also has the words ``after``."""
        parts = parts_of(step)
        for number, part in enumerate(parts, 1):
            count = f" ({number} of {len(parts)})" if heading and parts[1:] else ""
            words = [Paragraph(heading + count, part.text), *(after if part is parts[-1] else ())]
            yield from self.captioned(list(step_board(step, part)), words)

    def captioned(self, board: list[Shape], paragraphs: Sequence[Paragraph]) -> Iterator[Block]:
        """A board with its text. What overflows the page runs on in further panels."""
        size, scale = self.text_size, self.side / (self.frame.side + LABEL_MARGIN)
        inset = LABEL_MARGIN * scale
        shapes: list[Shape] = [Group(inset, inset, board, scale)]
        left = self.side + _GUTTER if self._beside else inset
        y = inset - size / 2 if self._beside else self.side + size / 2
        least = self.side
        for heading, text in paragraphs:
            lines = [Text(left, 0, heading, size, bold=True)] if heading else []
            for line in [*lines, *self._lines(text, left)]:
                if y + _LEADING * size > self.page_height:
                    yield Block(self.page_height, shapes)
                    shapes, least, y = [Text(left, size, "(continued)", size, GREY)], 0, size
                y += _LEADING * size
                shapes.append(line._replace(y=y))
            y += size / 2
        yield Block(max(least, y - size / 2), shapes)

    def _lines(self, text: str, left: float) -> Iterator[Text]:
        """Nested cases keep their indentation, for as long as that leaves room for the words."""
        size = self.text_size
        for part in text.splitlines():
            x = left + min(len(part) - len(part.lstrip()), _MAX_INDENT) * size / 2
            for line in wrapped(part, self.width - x, size, self.measure):
                yield Text(x, 0, line, size)

    @property
    def _beside(self) -> bool:
        """Whether there is room for the text beside the board; if not, it goes below."""
        return self.side <= widest_beside_text(self.width, self.text_size)

    def _fits(self, paragraphs: Sequence[Paragraph]) -> bool:
        first, *overflow = self.captioned([], paragraphs)
        return first.height <= self.side if self._beside else not overflow
