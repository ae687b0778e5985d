"""Grids, steps and hints as SVG, which is also how Jupyter shows them."""

from collections.abc import Iterable, Sequence

from ninefold.grid import Grid
from ninefold.hints import Hint
from ninefold.render.board import LABEL_MARGIN, board, caption
from ninefold.render.evidence import LOOKED_AT, scene, variant_of
from ninefold.render.frame import Frame
from ninefold.render.panels import Paragraph, Strip
from ninefold.render.prose import estimate, set_lines
from ninefold.render.rules.units import tint
from ninefold.render.shapes import GREY, Block, Group, Picture, Shape
from ninefold.render.svg import to_svg
from ninefold.techniques import Step
from ninefold.variant import Variant

_PADDING = 6
_GAP = 22
_TEXT_WIDTH = 382
_LEAST_WIDTH = 240


def grid_svg(givens: Grid, digits: Grid | None = None, notes: Sequence[int] = ()) -> str:
    """A board, with any further digits and pencil marks; under a variant's, its rules."""
    side = Frame.of(givens.variant).side
    width = max(side, _LEAST_WIDTH)
    shapes: list[Shape] = [Group(0, 0, list(board(givens, digits, notes)), width / side)]
    title = f"Sudoku grid {digits or givens}"
    return _stacked([Block(width, shapes)], givens.variant, width, title)


def steps_svg(steps: Sequence[Step]) -> str | None:
    """Each step drawn beside its text; None if there are no steps."""
    if not steps:
        return None
    title = steps[0].text if len(steps) == 1 else f"{len(steps)} steps"
    variant = variant_of(steps[0])
    strip = _strip(variant)
    return _stacked(strip.panels(steps), variant, strip.width, title)


def hint_svg(hint: Hint) -> str | None:
    """A hint, giving away no more than its stage does."""
    if hint.stage == 3 or not hint.steps:
        return steps_svg(hint.steps)
    variant = variant_of(hint.steps[0])
    strip = _strip(variant)
    tints = [tint(strip.frame, [cell], LOOKED_AT) for cell in hint.cells if hint.stage == 2]
    panels = strip.captioned(list(scene(hint.steps[0], tints)), [Paragraph("", hint.text)])
    return _stacked(panels, variant, strip.width, hint.text)


def _strip(variant: Variant) -> Strip:
    frame = Frame.of(variant)
    side = max(frame.side, _LEAST_WIDTH) + LABEL_MARGIN
    return Strip(side + _TEXT_WIDTH, side, text_size=14, measure=estimate, frame=frame)


def _stacked(panels: Iterable[Block], variant: Variant, width: float, title: str) -> str:
    shapes: list[Shape] = []
    y: float = _PADDING
    for panel in panels:
        shapes.append(Group(_PADDING, y, panel.shapes))
        y += panel.height + _GAP
    y -= _GAP
    if not variant.is_classic:
        height, lines = set_lines(caption(variant), width, 12, estimate, GREY)
        shapes.append(Group(_PADDING, y + _PADDING, lines))
        y += _PADDING + height
    return to_svg(Picture(width + 2 * _PADDING, y + _PADDING, shapes, title))
