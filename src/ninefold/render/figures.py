"""Grids, steps and hints as SVG, which is also how Jupyter shows them."""

from collections.abc import Iterable, Sequence

from ninefold.grid import Grid
from ninefold.hints import Hint
from ninefold.render.board import LABEL_MARGIN, SIDE, board, tint
from ninefold.render.evidence import LOOKED_AT, scene
from ninefold.render.panels import Panel, Paragraph, Strip
from ninefold.render.prose import estimate
from ninefold.render.shapes import Group, Picture, Shape
from ninefold.render.svg import to_svg
from ninefold.techniques import Step

_PADDING = 6
_GAP = 22
_STRIP = Strip(width=760, side=SIDE + LABEL_MARGIN, text_size=14, measure=estimate)


def grid_svg(givens: Grid, digits: Grid | None = None, notes: Sequence[int] = ()) -> str:
    """A board, with any further digits and pencil marks."""
    shapes = [Group(_PADDING, _PADDING, list(board(givens, digits, notes)))]
    side = SIDE + 2 * _PADDING
    return to_svg(Picture(side, side, shapes, f"Sudoku grid {digits or givens}"))


def steps_svg(steps: Sequence[Step]) -> str | None:
    """Each step drawn beside its text; None if there are no steps."""
    title = steps[0].text if len(steps) == 1 else f"{len(steps)} steps"
    return _stacked(_STRIP.panels(steps), title) if steps else None


def hint_svg(hint: Hint) -> str | None:
    """A hint, giving away no more than its stage does."""
    if hint.stage == 3 or not hint.steps:
        return steps_svg(hint.steps)
    tints = [tint([cell], LOOKED_AT) for cell in hint.cells if hint.stage == 2]
    shapes = [*tints, *scene(hint.steps[0])]
    return _stacked(_STRIP.captioned(shapes, [Paragraph("", hint.text)]), hint.text)


def _stacked(panels: Iterable[Panel], title: str) -> str:
    shapes: list[Shape] = []
    y: float = _PADDING
    for panel in panels:
        shapes.append(Group(_PADDING, y, panel.shapes))
        y += panel.height + _GAP
    return to_svg(Picture(_STRIP.width + 2 * _PADDING, y - _GAP + _PADDING, shapes, title))
