"""What `check` returns: a verdict, its evidence, and the ways to mend the puzzle."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from ninefold.geometry import Cell, Digit, cell_name
from ninefold.grid import Clash, Grid
from ninefold.search import Status

if TYPE_CHECKING:
    from ninefold.proof import Proof


class Repair(NamedTuple):
    """One change that leaves a puzzle with exactly one solution.

    ``cell`` gets ``digit``, or is erased if that is 0. A given that was typed one cell off moves
    there from ``source``.
    """

    cell: Cell
    digit: Digit
    source: Cell | None = None

    def apply(self, puzzle: Grid) -> Grid:
        """The puzzle with this change made."""
        if self.source is not None:
            puzzle = puzzle.with_digit(self.source, 0)
        return puzzle.with_digit(self.cell, self.digit)

    def to_json(self) -> dict[str, Any]:
        """The keys ``cell`` and ``digit``, and ``from`` when a given moves."""
        moved = {} if self.source is None else {"from": cell_name(self.source)}
        return {"cell": cell_name(self.cell), "digit": self.digit, **moved}

    def __str__(self) -> str:
        cell = cell_name(self.cell)
        if self.source is not None:
            return f"move the {self.digit} from {cell_name(self.source)} to {cell}"
        return f"put {self.digit} in {cell}" if self.digit else f"erase {cell}"


@dataclass(frozen=True, kw_only=True)
class Diagnosis:
    """Whether a puzzle has exactly one solution and, if not, why not. True when it has."""

    puzzle: Grid
    status: Status
    reason: str
    """The verdict's cause, in sentences."""
    count: int = 0
    """The number of solutions, or a lower bound on it if ``capped``."""
    capped: bool = False
    solution: Grid | None = None
    """The solution, if there is exactly one."""
    redundant: tuple[Cell, ...] = ()
    """With one solution: the givens of which any one could go."""
    clashes: tuple[Clash, ...] = ()
    core: Grid | None = None
    """With no solution: givens that have none by themselves, and of which none can be dropped."""
    open_cells: tuple[Cell, ...] = ()
    """With several solutions: the cells in which they differ."""
    repairs: tuple[Repair, ...] = ()
    """What leaves exactly one solution, the likeliest first: with none, every change to one given;
    with several, every one given to add."""

    def proof(self) -> "Proof":
        """A proof of the verdict, made on request since it can take seconds."""
        from ninefold.proof import prove

        return prove(self.puzzle)

    def to_json(self) -> dict[str, Any]:
        """The object that ``ninefold check --json`` prints. Every key is always there."""
        return {
            "puzzle": str(self.puzzle),
            "status": self.status.value,
            "reason": self.reason,
            "count": self.count,
            "capped": self.capped,
            "solution": None if self.solution is None else str(self.solution),
            "redundant": [cell_name(cell) for cell in self.redundant],
            "clashes": [[cell_name(c.first), cell_name(c.second)] for c in self.clashes],
            "core": None if self.core is None else str(self.core),
            "open_cells": [cell_name(cell) for cell in self.open_cells],
            "repairs": [repair.to_json() for repair in self.repairs],
        }

    def __bool__(self) -> bool:
        return self.count == 1

    def __str__(self) -> str:
        verdict = ("no solution", "unique", "several solutions")[min(self.count, 2)]
        label = "Likeliest given to add" if self.count else "Likeliest repair"
        mend = f" {label}: {self.repairs[0]}." if self.repairs else ""
        return f"{verdict}: {self.reason}{mend}"
