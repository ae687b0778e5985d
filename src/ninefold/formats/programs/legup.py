"""The givens of a LEGUP file, whether or not it also holds a proof."""

from collections.abc import Iterator

from ninefold.errors import UnreadableError
from ninefold.formats.decoding.safe_xml import Element
from ninefold.formats.record import Record
from ninefold.geometry import Candidate
from ninefold.variant import CLASSIC

_USUAL_CELLS: dict[tuple[str | None, ...], Candidate] = {
    (str(cell % 9), str(cell // 9), str(digit)): Candidate(cell, digit)
    for cell in CLASSIC.cells
    for digit in range(10)
}
"""A proof has hundreds of cells, and looking one up is much quicker than checking its numbers."""


def read_givens(elements: Iterator[tuple[int, Element]]) -> Record:
    """The puzzle among the elements below the root. Goals and steps have cells too, not givens."""
    path: list[str] = []
    givens, title, board_line = bytearray(81), "", 0
    for depth, element in elements:
        path[depth - 1 :] = [element.tag]
        if path == ["puzzle"]:
            name, title = element.attributes.get("name", ""), element.attributes.get("tag", "")
            if name.lower() != "sudoku":
                raise UnreadableError(f"this puzzle is {name!r:.40}, not Sudoku", element.line)
        elif path == ["puzzle", "board"]:
            if board_line:
                raise UnreadableError("a LEGUP file has only one board", element.line)
            board_line = element.line
            size = _number(element, "size", 999)
            if size != 9:
                reason = f"this is a {size}x{size} grid, and LEGUP's rules are for 9x9"
                raise UnreadableError(reason, element.line)
        elif path == ["puzzle", "board", "cells", "cell"]:
            cell, digit = cell_of(element)
            givens[cell] = digit
    if not board_line:
        raise UnreadableError("this LEGUP file has no board")
    return Record(bytes(givens), board_line, title)


def cell_of(element: Element) -> Candidate:
    """What a ``cell`` element says: ``x`` is the column and ``y`` the row, both from 0."""
    field = element.attributes.get
    if usual := _USUAL_CELLS.get((field("x"), field("y"), field("value"))):
        return usual
    cell = CLASSIC.rows[_number(element, "y", 8)].cells[_number(element, "x", 8)]
    return Candidate(cell, _number(element, "value", 9))


def _number(element: Element, name: str, most: int) -> int:
    text = element.attributes.get(name, "").strip()
    if not (text.isdecimal() and len(text) <= 3 and int(text) <= most):
        found = f"{name}={text!r:.20}" if text else f"no {name}"
        reason = f"this {element.tag} has {found}; it needs a number from 0 to {most}"
        raise UnreadableError(reason, element.line)
    return int(text)
