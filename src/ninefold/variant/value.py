"""``Variant``: a puzzle's rules as one immutable value, with the tables that follow from them."""

from collections.abc import Hashable, Iterable
from functools import cached_property, partial
from typing import Any, Literal

from ninefold.errors import UnreadableError
from ninefold.geometry import Cell, Digit, Unit
from ninefold.variant import units
from ninefold.variant.arguments import (
    DIAGONALS,
    MOST_GROUPS,
    NEED_DATA,
    RULE_NAMES,
    Box,
    Groups,
    box_or_pieces,
    boxes_of,
    cell_names,
    checked_box,
    checked_group,
    checked_size,
    checked_symbols,
    checked_total,
    names_and_extra,
    rule_names,
    units_by_rule,
)
from ninefold.variant.cages import Cage
from ninefold.variant.moves import MOVES, Move
from ninefold.variant.units import Units


class Variant:
    """The rules of a puzzle. The same rules compare equal, however they were given.

    ``rules`` names those that need no data. ``box`` is a box's height and width, or None for no
    boxes. ``pieces`` labels each cell with its jigsaw piece. ``extra`` lists groups of cells whose
    digits differ, and ``cages`` pairs of cells and a total. ``symbols`` writes the digits.

    >>> print(Variant(6, "diagonal, anti-king"))
    6x6 diagonal, anti-king
    >>> Variant(4, pieces="aabbaabbccddccdd") == Variant(4)
    True
    """

    size: int
    rules: tuple[str, ...]
    box: Box | None
    pieces: Groups
    extra: Groups
    cages: tuple[Cage, ...]
    symbols: str
    is_classic: bool
    """Whether these are the rules of plain 9x9 Sudoku, in any symbols."""
    _key: tuple[object, ...]

    def __init__(
        self,
        size: int = 9,
        rules: str | Iterable[str] = (),
        *,
        box: Box | Literal["usual"] | None = "usual",
        pieces: Iterable[Hashable] | None = None,
        extra: Iterable[Iterable[Cell]] = (),
        cages: Iterable[tuple[Iterable[Cell], int | None]] = (),
        symbols: str | None = None,
    ) -> None:
        size = checked_size(size)
        names = rule_names(rules)
        box, shapes = (
            (checked_box(size, box), ()) if pieces is None else box_or_pieces(size, pieces)
        )
        groups = {checked_group(size, cells, "an extra unit") for cells in extra}
        # A group too small to hold every digit only makes peers, as a cage without a total does.
        small = {group for group in groups if len(group) < size}
        all_cages = {
            Cage(checked_group(size, cells, "a cage"), checked_total(total))
            for cells, total in cages
        }
        all_cages.update(Cage(group, None) for group in small if len(group) > 1)
        if max(len(all_cages), len(groups)) > MOST_GROUPS:
            raise UnreadableError(f"a puzzle may have {MOST_GROUPS} cages, and as many extra units")
        names, extra = names_and_extra(size, names, groups - small, boxes_of(box, shapes))
        for name, present in (("jigsaw", shapes), ("killer", all_cages)):
            if name in names and not present:
                raise UnreadableError(f"{name} needs {NEED_DATA[name]}, and this puzzle has none")
            if present:
                names.add(name)
        fields = {
            "size": size,
            "rules": tuple(name for name in (*DIAGONALS, *RULE_NAMES) if name in names),
            "box": box,
            "pieces": shapes,
            "extra": extra,
            "cages": tuple(sorted(all_cages, key=lambda cage: (cage.cells, cage.total or 0))),
            "symbols": checked_symbols(size, symbols),
        }
        is_classic = box == (3, 3) and not names and not extra
        vars(self).update(fields, is_classic=is_classic, _key=tuple(fields.values()))

    def replace(self, **changes: Any) -> "Variant":
        """A copy with some of the constructor's arguments changed."""
        return Variant(**self._arguments() | changes)

    def with_rules(self, names: str | Iterable[str]) -> "Variant":
        """These rules together with the named ones."""
        return self.replace(rules={*self.rules, *rule_names(names)})

    @property
    def cells(self) -> range:
        return range(self.size * self.size)

    @property
    def digits(self) -> range:
        return range(1, self.size + 1)

    @property
    def rows(self) -> Units:
        return units.rows(self.size)

    @property
    def columns(self) -> Units:
        return units.columns(self.size)

    @cached_property
    def boxes(self) -> Units:
        """The boxes, or a jigsaw's pieces. A Latin square has neither."""
        return boxes_of(self.box, self.pieces)

    @cached_property
    def units(self) -> Units:
        """Every unit that the rules state: rows, columns, boxes or pieces, and then the rest."""
        by_rule = units_by_rule(self.size, self.boxes, self.rules)
        further = [unit for group in by_rule.values() for unit in group]
        shaded = units.numbered("shaded area", self.extra)
        return (*self.rows, *self.columns, *self.boxes, *further, *shaded)

    @property
    def implied_units(self) -> Units:
        """Units that no rule states, but that every solution obeys."""
        return units.hidden_windows(self.size) if "windoku" in self.rules else ()

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for move in MOVES if move.rule in self.rules)

    @cached_property
    def units_of(self) -> tuple[Units, ...]:
        """Each cell's units, in the order of ``units``."""
        found: list[list[Unit]] = [[] for _ in self.cells]
        for unit in self.units:
            for cell in unit.cells:
                found[cell].append(unit)
        return tuple(map(tuple, found))

    @cached_property
    def peers(self) -> Groups:
        """For each cell, the cells that a rule bars from holding the same digit."""
        found: list[set[Cell]] = [set() for _ in self.cells]
        for _, cells in self.groups:
            for cell in cells:
                found[cell].update(cells)
        return tuple(tuple(sorted(seen - {cell})) for cell, seen in enumerate(found))

    @cached_property
    def groups(self) -> tuple[tuple[Unit | Cage | Move, tuple[Cell, ...]], ...]:
        """Every set of cells whose digits differ, with the rule that says so."""
        return (
            *((unit, unit.cells) for unit in self.units),
            *((cage, cage.cells) for cage in self.cages),
            *((move, pair) for move in self.moves for pair in move.pairs(self.size)),
        )

    def rule_between(self, first: Cell, second: Cell) -> Unit | Cage | Move | None:
        """The first rule that makes two cells peers."""
        return next((rule for rule, to in self.groups if first in to and second in to), None)

    def name_of(self, rule: Unit | Cage | Move) -> str:
        """A rule's part in a sentence: ``row 3``, ``the 12 cage at R1C1``, ``a king's move``."""
        if not isinstance(rule, Cage):
            return str(rule)
        total = "" if rule.total is None else f"{rule.total} "
        return f"the {total}cage at {self.cell_name(rule.cells[0])}"

    def symbol(self, digit: Digit) -> str:
        """The character that writes a digit."""
        return self.symbols[digit - 1]

    def cell_name(self, cell: Cell) -> str:
        """The name that people read, such as ``R3C5``."""
        return cell_names(self.size)[cell]

    def parse_cell(self, name: str) -> Cell:
        """The cell that ``R3C5`` or ``r3c5`` names."""
        try:
            return cell_names(self.size).index(name.strip().upper())
        except ValueError:
            raise UnreadableError(
                f"{name!r:.40} is not a cell; write row and column from 1 to {self.size}, as R3C5"
            ) from None

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Variant is immutable")

    def __eq__(self, other: object) -> bool:
        return self._key == other._key if isinstance(other, Variant) else NotImplemented

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Variant, **self._arguments()), ()

    def __str__(self) -> str:
        rules = [*self.rules, *(["extra units"] if self.extra else [])]
        if not self.pieces and self.box != units.usual_box(self.size):
            rules.append("{}x{} boxes".format(*self.box) if self.box else "no boxes")
        return f"{self.size}x{self.size} {', '.join(rules)}".rstrip()

    def __repr__(self) -> str:
        return f"<Variant {self}>"

    @cached_property
    def _hash(self) -> int:
        return hash(self._key)

    def _arguments(self) -> dict[str, Any]:
        labels = {cell: label for label, cells in enumerate(self.pieces) for cell in cells}
        return {
            "size": self.size,
            "rules": [name for name in self.rules if name not in NEED_DATA],
            "box": self.box,
            "pieces": [labels[cell] for cell in self.cells] if labels else None,
            "extra": self.extra,
            "cages": self.cages,
            "symbols": self.symbols,
        }


CLASSIC = Variant()
