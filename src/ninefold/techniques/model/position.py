"""A moment in a solve: the digits on the board, and the candidates still standing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self, TypeVar

from ninefold.geometry import Unit
from ninefold.grid import Grid
from ninefold.techniques.bits import CandidateSet, CellSet, DigitSet, members, set_of, union
from ninefold.techniques.model.drawing import Arrow, Evidence, Role
from ninefold.techniques.model.step import Notation, Reason, Step
from ninefold.techniques.tables import Tables, tables_of
from ninefold.techniques.wording.words import Words

_T = TypeVar("_T")


@dataclass(unsafe_hash=True)
class Position:
    """A board with candidates, which is never changed. Make one with ``Position.of``.

    A walkthrough passes through most positions by a single, so their tables are made on demand.
    """

    grid: Grid
    alive: CandidateSet
    """The candidates of the empty cells."""
    givens: CellSet
    unique: bool
    """Whether the puzzle is known to have one solution, as the uniqueness techniques need."""
    placed: CandidateSet = field(compare=False, repr=False)
    """The digits on the board."""
    tables: Tables = field(compare=False, repr=False)
    empty: CellSet = field(init=False, compare=False, repr=False)
    """The cells that have a candidate."""
    _worked_out: dict[object, Any] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.empty, self._worked_out = self.tables.cells_of(self.alive), {}

    @classmethod
    def of(
        cls,
        board: Grid,
        candidates: Sequence[DigitSet] | None = None,
        *,
        givens: Grid | None = None,
        unique: bool = False,
    ) -> Self:
        """The position with every candidate that the digits allow, or only those listed."""
        tables = tables_of(board.variant)
        placed = set_of(tables.index_of(cell, board[cell]) for cell in board.filled)
        alive = tables.all_candidates & ~tables.cleared_by(placed)
        if candidates is not None:
            alive &= union(tables.digits_at(candidates[cell], 1 << cell) for cell in tables.cells)
        return cls(Grid(board), alive, set_of((givens or board).filled), unique, placed, tables)

    @cached_property
    def candidates(self) -> Sequence[DigitSet]:
        """``alive`` by cell; nothing in a filled cell."""
        return self.tables.by_cell(self.alive)

    @cached_property
    def places(self) -> Sequence[CellSet]:
        """``alive`` by digit; index 0 holds the same as ``empty``."""
        return (self.empty, *self.tables.by_digit(self.alive))

    @property
    def words(self) -> Words:
        return self.tables.words

    @property
    def solved(self) -> bool:
        return self.placed.bit_count() == self.tables.area

    def after(self, *steps: Step) -> "Position":
        """The position once these steps are taken."""
        fills = removes = 0
        for step in steps:
            fills |= step._fills
            removes |= step._clears
        return self.changed(fills=fills, removes=removes)

    def changed(self, *, fills: CandidateSet = 0, removes: CandidateSet = 0) -> "Position":
        """The position with these digits placed and these candidates struck out."""
        tables, grid = self.tables, self.grid
        if fills:
            digits = bytearray(grid._digits)
            for cell, digit in tables.listed(fills):
                digits[cell] = digit
            grid = Grid._of(bytes(digits), grid._variant)
            removes |= tables.cleared_by(fills)
        alive = self.alive ^ self.alive & removes
        return Position(grid, alive, self.givens, self.unique, self.placed | fills, tables)

    def digits_in(self, cells: CellSet) -> DigitSet:
        """Every digit that one of these cells could hold."""
        digits = 0
        for cell in members(cells):
            digits |= self.candidates[cell]
        return digits

    def shared(self, work_out: Callable[["Position"], _T]) -> _T:
        """``work_out(self)``, done once for all the techniques that want it."""
        if work_out in self._worked_out:
            result: _T = self._worked_out[work_out]
        else:
            result = self._worked_out[work_out] = work_out(self)
        return result

    def step(
        self,
        technique: str,
        reason: Reason,
        *,
        counts_on: CandidateSet,
        removes: CandidateSet = 0,
        fills: CandidateSet = 0,
        roles: Mapping[Role, CandidateSet],
        cells: CellSet | None = None,
        units: Iterable[Unit] = (),
        covers: Iterable[Unit] = (),
        links: Iterable[Arrow] = (),
        sets: Iterable[CellSet] = (),
        notation: Notation | None = None,
    ) -> Step:
        """Record a deduction made here. Candidates that are already gone are left out of it.

        An argument says that one of some candidates must be true, because the others are gone.
        ``counts_on`` holds all of those, gone or not. From it a hint learns which earlier steps
        this one needs.
        """
        evidence = Evidence(
            self.alive, roles, cells, tuple(units), tuple(covers), tuple(links), tuple(sets)
        )
        needs = counts_on ^ counts_on & self.alive
        clears = removes | self.tables.cleared_by(fills) if fills else removes
        scene = (self.grid, self.alive, self.givens)
        return Step(technique, reason, evidence, fills, needs, clears, scene, self.tables, notation)

    def restated(self, step: Step) -> Step:
        """A step found elsewhere in the solve, with what it removes here."""
        return step._placed_in((self.grid, self.alive, self.givens), step._earlier)
