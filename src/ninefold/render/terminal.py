"""A grid drawn for a terminal."""

import os
from collections.abc import Collection

from ninefold.geometry import ROWS, Cell
from ninefold.grid import Grid

_GIVEN, _ENTRY, _HIGHLIGHT, _FAINT = "1", "36", "1;7;33", "2"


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
    """The grid in a frame, with no final newline. ``read`` takes it back.

    Where ``grid`` holds more than ``givens``, the givens are bold, or without colour in square
    brackets. Cells in ``highlight`` are reversed, or without colour in round brackets.
    """
    givens = givens or grid
    bracket_givens = not colour and givens != grid

    def paint(text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if colour else text

    def cell_text(cell: Cell) -> str:
        symbol = str(grid[cell] or ".")
        if cell in highlight:
            return paint(f" {symbol} ", _HIGHLIGHT) if colour else f"({symbol})"
        if givens[cell]:
            return f"[{symbol}]" if bracket_givens else paint(f" {symbol} ", _GIVEN)
        return paint(f" {symbol} ", _ENTRY if grid[cell] else _FAINT)

    def rule(left: str, middle: str, right: str) -> str:
        return paint(left + middle.join(["─" * 9] * 3) + right, _FAINT)

    bar = paint("│", _FAINT)
    lines = [rule("┌", "┬", "┐")]
    for row in ROWS:
        thirds = ("".join(map(cell_text, row.cells[at : at + 3])) for at in (0, 3, 6))
        lines.append(bar + bar.join(thirds) + bar)
        if row.number in (3, 6):
            lines.append(rule("├", "┼", "┤"))
    return "\n".join([*lines, rule("└", "┴", "┘")])
