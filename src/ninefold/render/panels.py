"""Steps as a strip of panels: a board on the left, and its steps in words on the right."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ninefold.render.board import LABEL_MARGIN, SIDE
from ninefold.render.evidence import is_single, singles_board, step_board
from ninefold.render.prose import Measure, wrapped
from ninefold.render.shapes import GREY, Group, Shape, Text
from ninefold.techniques import Step
from ninefold.techniques.catalogue import TECHNIQUES
from ninefold.techniques.words import capital

_RUN = 5
_GUTTER = 18


class Column(NamedTuple):
    """The measurements of a strip, and of the largest panel that it can take."""

    width: float
    board: float
    """The side of a board, with its labels."""
    size: float
    """The size of the text."""
    measure: Measure
    height: float = float("inf")


class Panel(NamedTuple):
    height: float
    shapes: list[Shape]


def panels(steps: Sequence[Step], column: Column) -> Iterator[Panel]:
    """A panel for each step, except that singles of a kind already shown share one."""
    for first, run in _runs(steps):
        board = singles_board(run, first) if run[1:] else step_board(run[0])
        paragraphs = []
        for number, step in enumerate(run, first):
            title = capital(TECHNIQUES[step.technique].title)
            paragraphs.append((f"{number}. {title}" if steps[1:] else title, step.text))
        yield from captioned(list(board), paragraphs, column)


def captioned(
    board: list[Shape], paragraphs: Sequence[tuple[str, str]], column: Column
) -> Iterator[Panel]:
    """A board beside headed paragraphs. Text that overflows the height runs on without it."""
    width, side, size, measure, height = column
    scale = side / (SIDE + LABEL_MARGIN)
    inset = LABEL_MARGIN * scale
    shapes: list[Shape] = [Group(inset, inset, board, scale)]
    # Too narrow a column of text goes under the board instead.
    beside = width - side - _GUTTER > 18 * size
    left, y = (side + _GUTTER, inset - size / 2) if beside else (inset, side + size / 2)
    for heading, text in paragraphs:
        lines = [Text(left, 0, heading, size, bold=True)] if heading else []
        lines += [Text(left, 0, line, size) for line in wrapped(text, width - left, size, measure)]
        for line in lines:
            if y + 2 * size > height:
                yield Panel(height, shapes)
                shapes, side, y = [Text(left, size, "(continued)", size, GREY)], 0, size
            y += 1.32 * size
            shapes.append(line._replace(y=y))
        y += size / 2
    yield Panel(max(side, y), shapes)


def _runs(steps: Sequence[Step]) -> Iterator[tuple[int, list[Step]]]:
    """The steps of each panel, after the number of its first."""
    shown: set[str] = set()
    run: list[Step] = []
    for number, step in enumerate(steps, 1):
        shares = is_single(step) and step.technique in shown
        shown.add(step.technique)
        if run and (not shares or len(run) == _RUN):
            yield number - len(run), run
            run = []
        if shares:
            run.append(step)
        else:
            yield number, [step]
    if run:
        yield len(steps) + 1 - len(run), run
