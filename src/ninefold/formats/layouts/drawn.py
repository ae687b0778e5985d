"""Writing a grid as rows of text, with bars and rules between its boxes."""

from ninefold.formats.layouts.cells import open_candidates, text_of_mask
from ninefold.formats.record import Record
from ninefold.grid import Grid
from ninefold.variant import CLASSIC, Variant


def figures(record: Record) -> str:
    """A classic puzzle's 81 cells, whatever symbols it came in."""
    return Grid._of(bytes(record)).digits


def in_rows(grid: Grid) -> str:
    """The cells in spaced rows, with bars and rules between boxes, and none of the other rules."""
    _, wide = grid.variant.box or (0, grid.variant.size)
    rule = "-+-".join(["-" * (2 * wide - 1)] * (grid.variant.size // wide))
    return _banded(list(grid.digits), grid.variant, " ", " | ", rule)


def simple_sudoku(record: Record) -> str:
    return _banded(list(figures(record)), CLASSIC, "", "|", "-" * 11)


def candidate_grid(record: Record) -> str:
    """The forums' grid. A last candidate is in braces, or it would be read as a given."""
    board = bytes(record.board)
    groups = map(text_of_mask, record.candidates or open_candidates(board))
    cells = [
        str(digit) if digit else group if len(group) > 1 else f"{{{group}}}"
        for digit, group in zip(board, groups, strict=True)
    ]
    widths = [max(len(cells[cell]) for cell in column.cells) for column in CLASSIC.columns]
    for column, width in zip(CLASSIC.columns, widths, strict=True):
        for cell in column.cells:
            cells[cell] = cells[cell].ljust(width)
    rule = "+".join(["", *("-" * (sum(widths[at : at + 3]) + 6) for at in (0, 3, 6)), ""])
    return "\n".join([rule, _banded(cells, CLASSIC, "  ", " | ", rule, edge="| "), rule])


def _banded(
    cells: list[str], variant: Variant, gap: str, bar: str, rule: str, edge: str = ""
) -> str:
    """``gap`` goes between cells, ``bar`` between boxes, and ``rule`` between bands."""
    high, wide = variant.box or (variant.size, variant.size)
    lines = []
    for row in variant.rows:
        texts = [cells[cell] for cell in row.cells]
        boxes = (gap.join(texts[at : at + wide]) for at in range(0, variant.size, wide))
        lines.append(edge + bar.join(boxes) + edge[::-1])
        if row.number % high == 0 and row.number < variant.size:
            lines.append(rule)
    return "\n".join(lines)
