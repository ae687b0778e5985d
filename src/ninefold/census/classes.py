"""The grids of a few entries, up to Sudoku's symmetries, and how many grids each one stands for.

Put a grid's entries in some order, and rename its rows, columns and digits by first appearance
(bands first, then the rows within each band). Two lists of entries get the same *form* exactly when
a symmetry other than transposition maps one to the other. So a grid's class is the set of forms
that its entries take in every order, transposed or not: at most 240 of them for five entries.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, permutations, product
from math import factorial, perm, prod
from typing import NamedTuple, TypeAlias

from ninefold.geometry import Cell
from ninefold.grid import Grid
from ninefold.variant import CLASSIC

Labels: TypeAlias = bytes
"""The row, the column or the digit of each entry, counted from 0."""

Form: TypeAlias = tuple[Labels, Labels, Labels]
"""Rows, columns and digits, each renamed by first appearance."""

# Lines can be swapped only within a group of three, or a whole group at a time; digits freely.
_LINES, _DIGITS = 3, 9


class GridClass(NamedTuple):
    """The ``size`` grids that symmetries map to ``grid``, which is the same for all of them."""

    grid: Grid
    size: int


def classes(entries: int) -> list[GridClass]:
    """Every class of clash-free grids with this many entries, each once.

    >>> [found.size for found in classes(1)]
    [729]
    """
    found = []
    for rows, columns in _patterns(entries):
        peers = [
            (first, second)
            for (first, cell), (second, other) in combinations(enumerate(_cells(rows, columns)), 2)
            if other in CLASSIC.peers[cell]
        ]
        forms = (
            (rows, columns, digits)
            for digits in _labellings(entries, _DIGITS)
            if all(digits[first] != digits[second] for first, second in peers)
        )
        found += [_class_of_orbit(orbit) for orbit in _orbits(forms)]
    return found


def class_of(grid: Grid) -> GridClass:
    """The class of a grid. The work grows with the factorial of its number of entries."""
    rows = bytes(cell // CLASSIC.size for cell in grid.filled)
    columns = bytes(cell % CLASSIC.size for cell in grid.filled)
    digits = bytes(grid[cell] - 1 for cell in grid.filled)
    return _class_of_orbit(_orbit((rows, columns, digits)))


def _patterns(entries: int) -> Iterator[tuple[Labels, Labels]]:
    """The rows and columns of one set of cells from each class of such sets."""
    alike = bytes(entries)
    forms = (
        (rows, columns, alike)
        for rows, columns in product(_labellings(entries, _LINES), repeat=2)
        if len(set(zip(rows, columns, strict=True))) == entries
    )
    return (min(orbit)[:2] for orbit in _orbits(forms))


def _orbits(forms: Iterable[Form]) -> Iterator[set[Form]]:
    seen: set[Form] = set()
    for form in forms:
        if form not in seen:
            orbit = _orbit(form)
            seen |= orbit
            yield orbit


def _orbit(form: Form) -> set[Form]:
    rows, columns, digits = map(_in_every_order, form, (_LINES, _LINES, _DIGITS))
    return {*zip(rows, columns, digits, strict=True), *zip(columns, rows, digits, strict=True)}


def _class_of_orbit(orbit: set[Form]) -> GridClass:
    rows, columns, digits = min(orbit)
    held = dict(zip(_cells(rows, columns), digits, strict=True))
    grid = Grid._of(bytes(held[cell] + 1 if cell in held else 0 for cell in CLASSIC.cells))
    # Every form of an orbit stands for equally many lists, and each grid is listed in every order.
    lists = _namings(rows, _LINES) * _namings(columns, _LINES) * _namings(digits, _DIGITS)
    return GridClass(grid, len(orbit) * lists // factorial(len(digits)))


def _cells(rows: Labels, columns: Labels) -> list[Cell]:
    return [CLASSIC.rows[row].cells[column] for row, column in zip(rows, columns, strict=True)]


@cache
def _labellings(entries: int, width: int) -> list[Labels]:
    """Every list of this many labels that is already named by first appearance."""
    if not entries:
        return [b""]
    longer = (
        start + bytes([label]) for start in _labellings(entries - 1, width) for label in range(9)
    )
    return [labels for labels in longer if _renamed(labels, width) == labels]


@cache
def _in_every_order(labels: Labels, width: int) -> list[Labels]:
    return [_renamed(order, width) for order in permutations(labels)]


def _renamed(labels: Sequence[int], width: int) -> Labels:
    names = {
        label: width * group + place
        for group, members in enumerate(_groups(labels, width))
        for place, label in enumerate(members)
    }
    return bytes(names[label] for label in labels)


def _namings(labels: Labels, width: int) -> int:
    """How many lists of labels `_renamed` turns into this one."""
    groups = _groups(labels, width)
    return perm(9 // width, len(groups)) * prod(perm(width, len(members)) for members in groups)


def _groups(labels: Iterable[int], width: int) -> list[list[int]]:
    """The different labels, group by group, both in order of first appearance."""
    groups: dict[int, list[int]] = {}
    for label in dict.fromkeys(labels):
        groups.setdefault(label // width, []).append(label)
    return list(groups.values())
