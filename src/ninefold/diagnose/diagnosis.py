"""What `check` returns: a verdict, its evidence, and the ways to mend the puzzle."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ninefold.diagnose.repairs import Repair
from ninefold.diagnose.slips import Suggestion
from ninefold.errors import UnreadableError
from ninefold.geometry import Candidate, Cell
from ninefold.grid import Clash, Grid
from ninefold.search import Status

if TYPE_CHECKING:
    from ninefold.proof import Proof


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
    """With no solution: givens and cages that have none by themselves, with none to spare."""
    open_cells: tuple[Cell, ...] = ()
    """With several solutions: the cells in which they differ."""
    repairs: tuple[Repair, ...] = ()
    """What leaves exactly one solution, the likeliest first: with none, every change to one given;
    with several, every one given to add."""
    changes: tuple[Repair, ...] = ()
    """With several solutions: every change to one given that leaves exactly one."""
    suggestions: tuple[Suggestion, ...] = ()
    """The puzzles most likely to have been meant, whatever the slip."""
    within_candidates: bool = False
    """Whether the givens leave several solutions, so that the verdict is about the candidates."""
    lost: tuple[Candidate, ...] | None = None
    """If the input has candidates, the true digits that they lack. With no solution within them,
    each digit that they may have lost."""

    def proof(self) -> "Proof":
        """A proof of the verdict, made on request since it can take seconds."""
        from ninefold.proof import prove

        if self.within_candidates:
            raise UnreadableError(
                "this verdict rests on candidates, which a proof cannot start from"
            )
        return prove(self.puzzle)

    def to_json(self) -> dict[str, Any]:
        """The object that ``ninefold check --json`` prints.

        Every key is always there, but for the two that are about an input's candidates.
        """
        cell_name = self.puzzle.variant.cell_name
        lost = [{"cell": cell_name(cell), "digit": digit} for cell, digit in self.lost or ()]
        of_candidates = {"within_candidates": self.within_candidates, "lost": lost}
        return {
            "puzzle": str(self.puzzle),
            "status": self.status.value,
            "reason": self.reason,
            "count": self.count,
            "capped": self.capped,
            "solution": None if self.solution is None else self.solution.digits,
            "redundant": [cell_name(cell) for cell in self.redundant],
            "clashes": [[cell_name(c.first), cell_name(c.second)] for c in self.clashes],
            "core": None if self.core is None else str(self.core),
            "open_cells": [cell_name(cell) for cell in self.open_cells],
            "repairs": [repair.to_json() for repair in self.repairs],
            "changes": [change.to_json() for change in self.changes],
            "suggestions": [each.to_json() for each in self.suggestions],
            **({} if self.lost is None else of_candidates),
        }

    def __bool__(self) -> bool:
        return self.count == 1

    def __str__(self) -> str:
        verdict = ("no solution", "unique", "several solutions")[min(self.count, 2)]
        label = "Likeliest given to add" if self.count else "Likeliest repair"
        mends = self.repairs if self.count else self.suggestions
        mend = f" {label}: {mends[0]}." if mends else ""
        return f"{verdict}: {self.reason}{mend}"
