"""A grid drawn for a terminal."""

import os
import textwrap
from collections.abc import Callable, Collection, Iterator, Sequence

from ninefold.geometry import Cell
from ninefold.grid import Grid
from ninefold.variant import Variant

_GIVEN, _ENTRY, _HIGHLIGHT, _FAINT, _SHADED = "1", "36", "1;7;33", "2", "100"
_SHADED_KINDS = ("diagonal", "window", "shaded area")
_TEXT_WIDTH = 76


def colour_wanted() -> bool:
    """Whether the user's settings allow colour on a terminal."""
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def draw(
    grid: Grid,
    givens: Grid | None = None,
    *,
    highlight: Collection[Cell] = (),
    colour: bool = False,
) -> str:
    """The grid in a frame, with no final newline; under a variant's, its rules.

    Where ``grid`` holds more than ``givens``, the givens are bold, or without colour in square
    brackets. Cells in ``highlight`` are reversed, or without colour in round brackets. The cells
    of diagonals, windows and extra units are shaded. ``read`` takes a classic drawing back.
    """
    givens, variant = givens or grid, grid.variant
    bracket_givens = not colour and givens != grid
    shaded = {cell for unit in variant.units if unit.kind in _SHADED_KINDS for cell in unit.cells}

    def paint(text: str, style: str = _FAINT) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if colour else text

    def cell_text(cell: Cell) -> str:
        symbol = variant.symbol(grid[cell]) if grid[cell] else "."
        if cell in highlight:
            return paint(f" {symbol} ", _HIGHLIGHT) if colour else f"({symbol})"
        if givens[cell] and bracket_givens:
            return f"[{symbol}]"
        style = _GIVEN if givens[cell] else _ENTRY if grid[cell] else _FAINT
        if cell in shaded:
            return paint(f" {symbol} ", f"{style};{_SHADED}") if colour else f"░{symbol}░"
        return paint(f" {symbol} ", style)

    texts = [cell_text(cell) for cell in variant.cells]
    if variant.pieces or variant.cages:
        from ninefold.render.walls import Walls

        lines = Walls(variant).around(texts, paint)
    else:
        lines = _in_boxes(variant, texts, paint)
    return "\n".join([*lines, *([] if variant.is_classic else _rules(variant))])


def _in_boxes(variant: Variant, texts: Sequence[str], paint: Callable[[str], str]) -> Iterator[str]:
    size = variant.size
    high, wide = variant.box or (size, size)

    def rule(left: str, middle: str, right: str) -> str:
        return paint(left + middle.join(["───" * wide] * (size // wide)) + right)

    bar = paint("│")
    for row in range(size):
        if row % high == 0:
            yield rule("├", "┼", "┤") if row else rule("┌", "┬", "┐")
        starts = range(row * size, (row + 1) * size, wide)
        yield bar + bar.join("".join(texts[at : at + wide]) for at in starts) + bar
    yield rule("└", "┴", "┘")


def _rules(variant: Variant) -> Iterator[str]:
    """The rules in words, and the cells of whatever the drawing could not show."""
    from ninefold.render.rules import cages, units
    from ninefold.variant.sentences import rules_line

    paragraphs = ["Rules: " + rules_line(variant)]
    for area in units.of_kind(variant, "shaded area"):
        paragraphs.append(
            f"Shaded area {area.number}: {' '.join(map(variant.cell_name, area.cells))}"
        )
    for paragraph in (*paragraphs, *cages.listed(variant)):
        yield from textwrap.wrap(paragraph, _TEXT_WIDTH, subsequent_indent="  ")
