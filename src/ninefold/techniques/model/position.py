"""A moment in a solve: the digits on the board, and the candidates still standing."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self, TypeVar

from ninefold.geometry import CELLS, DIGITS, Unit
from ninefold.grid import Grid
from ninefold.techniques.bits import (
    ALL_CELLS,
    CANDIDATES,
    DIGITS_IN,
    RIVALS,
    CandidateSet,
    CellSet,
    DigitSet,
    all_at,
    cells_of,
    index_of,
    listed,
    members,
    places_of,
    set_of,
    union,
)
from ninefold.techniques.model.step import Drawing, Link, Mark, Role, Step

_T = TypeVar("_T")


@dataclass(frozen=True)
class Position:
    """An immutable board with candidates. Make one with ``Position.of``."""

    grid: Grid
    alive: CandidateSet
    """The candidates of the empty cells."""
    givens: CellSet
    unique: bool
    """Whether the puzzle is known to have one solution, as the uniqueness techniques need."""
    candidates: Sequence[DigitSet] = field(compare=False, repr=False)
    """``alive`` by cell; nothing in a filled cell."""
    places: Sequence[CellSet] = field(init=False, compare=False, repr=False)
    """``alive`` by digit; index 0 holds the empty cells."""
    _worked_out: dict[object, Any] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        places = [places_of(digit, self.alive) for digit in DIGITS]
        object.__setattr__(self, "places", (union(places), *places))
        object.__setattr__(self, "_worked_out", {})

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
        alive = all_at(ALL_CELLS) & ~union(
            _cleared_by(index_of(cell, board[cell])) for cell in board.filled
        )
        if candidates is not None:
            alive &= set_of(
                index_of(cell, digit) for cell in CELLS for digit in DIGITS_IN[candidates[cell]]
            )
        by_cell = _toggled([0] * len(CELLS), alive)
        return cls(Grid(board), alive, set_of((givens or board).filled), unique, by_cell)

    @property
    def solved(self) -> bool:
        return 0 not in bytes(self.grid)

    def after(self, *steps: Step) -> "Position":
        """The position once these steps are taken."""
        return self.changed(
            fills=set_of(index_of(*placed) for step in steps for placed in step.placements),
            removes=union(step._clears for step in steps),
        )

    def changed(self, *, fills: CandidateSet = 0, removes: CandidateSet = 0) -> "Position":
        """The position with these digits placed and these candidates struck out."""
        digits = bytearray(bytes(self.grid))
        for index in members(fills):
            cell, digits[cell] = CANDIDATES[index]
            removes |= _cleared_by(index)
        by_cell = _toggled(self.candidates, self.alive & removes)
        grid = Grid._of(bytes(digits))
        return Position(grid, self.alive & ~removes, self.givens, self.unique, by_cell)

    def digits_in(self, cells: CellSet) -> DigitSet:
        """Every digit that one of these cells could hold."""
        return union(self.candidates[cell] for cell in members(cells))

    def shared(self, work_out: Callable[["Position"], _T]) -> _T:
        """``work_out(self)``, done once for all the techniques that want it."""
        if work_out not in self._worked_out:
            self._worked_out[work_out] = work_out(self)
        result: _T = self._worked_out[work_out]
        return result

    def step(
        self,
        technique: str,
        reason: str,
        *,
        counts_on: CandidateSet,
        removes: CandidateSet = 0,
        fills: CandidateSet = 0,
        roles: Mapping[Role, CandidateSet],
        cells: CellSet | None = None,
        units: Iterable[Unit] = (),
        covers: Iterable[Unit] = (),
        links: Iterable[tuple[CandidateSet, CandidateSet, bool]] = (),
        sets: Iterable[CellSet] = (),
    ) -> Step:
        """Record a deduction made here. Candidates that are already gone are left out of it.

        ``counts_on`` is every candidate, standing or not, of each "one of these must be true" in
        the argument. From it a hint learns which earlier steps this one needs.
        """
        marks = tuple(
            Mark(cell, digit, role)
            for role, marked in roles.items()
            for cell, digit in listed(marked if role == "placed" else marked & self.alive)
        )
        drawing = Drawing(
            tuple(units),
            tuple(covers),
            marks,
            tuple(Link(listed(source), listed(target), strong) for source, target, strong in links),
            tuple(tuple(members(cells)) for cells in sets),
        )
        if cells is None:
            cells = cells_of(union(roles.values()) & self.alive | roles.get("placed", 0))
        return Step(
            technique,
            listed(fills),
            listed(removes & self.alive),
            tuple(members(cells)),
            drawing,
            reason,
            counts_on & ~self.alive,
            removes | union(map(_cleared_by, members(fills))),
            (self.grid, self.alive, self.givens),
        )

    def restated(self, step: Step) -> Step:
        """A step found elsewhere in the solve, with what it removes here."""
        step = replace(step, _scene=(self.grid, self.alive, self.givens))
        if step.placements:
            return step
        return replace(step, eliminations=listed(step._clears & self.alive))


def _cleared_by(placed: int) -> CandidateSet:
    return RIVALS[placed] | 1 << placed


def _toggled(by_cell: Sequence[DigitSet], candidates: CandidateSet) -> tuple[DigitSet, ...]:
    toggled = list(by_cell)
    for index in members(candidates):
        cell, digit = CANDIDATES[index]
        toggled[cell] ^= 1 << digit - 1
    return tuple(toggled)
