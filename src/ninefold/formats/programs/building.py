"""What the readers of programs' formats share: making rules from groups, and saying what failed."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.alphabet import plain_variant
from ninefold.formats.layouts.cells import other_size
from ninefold.geometry import Cell
from ninefold.variant import CLASSIC, SIZES, Variant

Group = Sequence[Cell]


@contextmanager
def reading(what: str, line: int) -> Iterator[None]:
    """Give errors their line. A missing value, or one of a wrong type, is damage to ``what``."""
    try:
        yield
    except UnreadableError as error:
        raise UnreadableError(error.reason, error.line or line) from None
    except KeyError as error:
        raise UnreadableError(f"this {what} is damaged: it lacks {error!s:.40}", line) from None
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, RecursionError):
        reason = f"this {what} is damaged: a value is missing or of the wrong kind"
        raise UnreadableError(reason, line) from None


def board_of_side(side: int) -> Variant:
    """The plain variant of a side that the input states."""
    if side not in SIZES:
        raise UnreadableError(other_size(side))
    return plain_variant(side)


def cell_at(row: Any, column: Any, side: int) -> Cell:
    """The cell in a row and a column, both counted from 0."""
    down, across = whole(row), whole(column)
    if not (0 <= down < side and 0 <= across < side):
        raise UnreadableError(f"R{down + 1}C{across + 1} is not on a {side}x{side} grid")
    return down * side + across


def whole(value: Any) -> int:
    """A whole number, from a number or its text. Nothing is 0."""
    if isinstance(value, bool) or (isinstance(value, float) and not value.is_integer()):
        raise UnreadableError(f"{value!r:.20} is not a whole number")
    try:
        return int((value.removesuffix(".0") if isinstance(value, str) else value) or 0)
    except ValueError:
        raise UnreadableError(f"{value!r:.20} is not a whole number") from None


def text(value: Any) -> str:
    """A title or the like, as text that can be written anywhere."""
    return value.encode(errors="replace").decode().strip() if isinstance(value, str) else ""


def prose(value: Any) -> str:
    """Rules told in words, unless they only say that there are no others."""
    says_nothing = r"(?i)\W*(normal|standard|classic|regular) sudoku rules( apply)?\W*"
    return "" if re.fullmatch(says_nothing, text(value)) else text(value)


def groups_by_label(labels: Iterable[Hashable]) -> list[list[Cell]]:
    """The cells that share each label. Those labelled None are in no group."""
    groups: dict[Hashable, list[Cell]] = {}
    for cell, label in enumerate(labels):
        if label is not None:
            groups.setdefault(label, []).append(cell)
    return list(groups.values())


def joined_groups(cells: int, pairs: Iterable[tuple[Cell, Cell]]) -> list[list[Cell]]:
    """The groups that cells fall into when each of these pairs is joined."""
    labels = list(range(cells))
    for first, second in pairs:
        old, new = labels[first], labels[second]
        labels = [new if label == old else label for label in labels]
    return groups_by_label(labels)


def variant_of(
    side: int,
    rules: Iterable[str] = (),
    regions: Iterable[Group] | None = None,
    extra: Iterable[Group] = (),
    cages: Iterable[tuple[Group, int | None]] = (),
) -> Variant:
    """The rules, from groups as programs list them. Without ``regions`` there are usual boxes.

    Regions that tile the grid are its boxes or pieces, and any others are extra units. So is a
    cage that has no total and a cell for every digit.
    """
    plain = board_of_side(side)
    lines = {unit.cells for unit in (*plain.rows, *plain.columns)}
    listed = (box.cells for box in plain.boxes) if regions is None else regions
    groups = [tuple(sorted(group)) for group in listed if group]
    pieces = _tiling(groups, plain)
    if not pieces or lines.issuperset(pieces):
        pieces = _tiling([group for group in groups if group not in lines], plain)
    if not pieces and groups and lines.issuperset(groups):
        # If the regions are rows, their disjoint groups are the columns, which add no rule.
        rules = set(rules) - {"disjoint"}
    labels = {cell: label for label, piece in enumerate(pieces) for cell in piece}
    cages = list(cages)
    units = [cells for cells, total in cages if not total and len(cells) == side]
    variant = Variant(
        side,
        rules,
        box=None,
        pieces=[labels[cell] for cell in plain.cells] if pieces else None,
        extra=[*extra, *units, *(group for group in groups if group not in {*pieces, *lines})],
        cages=[(cells, total) for cells, total in cages if total or 1 < len(cells) != side],
    )
    return CLASSIC if variant == CLASSIC else variant


def _tiling(groups: list[tuple[Cell, ...]], plain: Variant) -> list[tuple[Cell, ...]]:
    """The earliest groups that cover each cell once, or none."""
    chosen: list[tuple[Cell, ...]] = []
    covered: set[Cell] = set()
    for group in groups:
        if covered.isdisjoint(group):
            chosen.append(group)
            covered.update(group)
    return chosen if covered == set(plain.cells) and len(chosen) == plain.size else []
