"""The forums' short Killer: one cell of a cage holds its total, and the others point towards it."""

from collections import defaultdict
from collections.abc import Sequence
from math import isqrt
from string import ascii_lowercase, ascii_uppercase, digits

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.alphabet import plain_variant
from ninefold.formats.record import Record
from ninefold.geometry import Cell

_TOTALS = list(digits + ascii_uppercase + ascii_lowercase[:10])
_POINTERS = {
    "<": (0, -1),
    ">": (0, 1),
    "^": (-1, 0),
    "v": (1, 0),
    "`": (-1, -1),
    "'": (-1, 1),
    ",": (1, -1),
    ".": (1, 1),
}


def read_short_killer(cells: Sequence[str], lines: Sequence[int]) -> Record:
    side = isqrt(len(cells))
    plain = plain_variant(side)

    def fault(cell: Cell, text: str) -> UnreadableError:
        reason = f"in this Killer, {plain.cell_name(cell)} {text}"
        return UnreadableError(reason, lines[cell // side])

    def head_of(start: Cell) -> Cell:
        cell = start
        for _ in cells:
            if cells[cell] in _TOTALS:
                return cell
            if cells[cell] not in _POINTERS:
                raise fault(cell, f"holds {cells[cell]!r:.20}, neither a total nor a pointer")
            down, right = _POINTERS[cells[cell]]
            row, column = cell // side + down, cell % side + right
            if not (0 <= row < side and 0 <= column < side):
                raise fault(cell, "points off the grid")
            cell = row * side + column
        raise fault(start, "points into a loop, which has no total")

    cages = defaultdict(list)
    for cell in plain.cells:
        cages[head_of(cell)].append(cell)
    totalled = [(cage, _TOTALS.index(cells[head])) for head, cage in cages.items()]
    try:
        return Record(bytes(len(cells)), lines[0], variant=plain.replace(cages=totalled))
    except UnreadableError as error:
        raise UnreadableError(error.reason, lines[0]) from None
