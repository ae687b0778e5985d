"""What a proof sets out to show, and when its leaves show it."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum

from ninefold.errors import UnreadableError
from ninefold.geometry import Candidate
from ninefold.variant import CLASSIC


class Aim(StrEnum):
    """LEGUP's types of goal; each value is the name that a file uses."""

    ALL_SOLUTIONS = "DEFAULT"
    ANY_SOLUTION = "PROVE_ANY_SOLUTION"
    NO_SOLUTION = "PROVE_NO_SOLUTION"
    MUST_BE = "PROVE_CELL_MUST_BE"
    MIGHT_NOT_BE = "PROVE_CELL_MIGHT_NOT_BE"
    SINGLE_VALUE = "PROVE_SINGLE_CELL_VALUE"
    MULTIPLE_VALUES = "PROVE_MULTIPLE_CELL_VALUE"
    POSSIBLE = "PROVE_VALUES_ARE_POSSIBLE"
    IMPOSSIBLE = "PROVE_VALUES_ARE_IMPOSSIBLE"

    @property
    def is_about_digits(self) -> bool:
        """Whether the goal names a digit for each of its cells."""
        return self in (Aim.MUST_BE, Aim.MIGHT_NOT_BE, Aim.POSSIBLE, Aim.IMPOSSIBLE)

    @property
    def is_about_cells(self) -> bool:
        """Whether the goal names cells, with or without digits."""
        return self.is_about_digits or self in (Aim.SINGLE_VALUE, Aim.MULTIPLE_VALUES)

    @property
    def can_assume(self) -> bool:
        """Whether assuming that there is a solution changes what the goal asks for."""
        return self in (Aim.MUST_BE, Aim.SINGLE_VALUE, Aim.POSSIBLE)


@dataclass(frozen=True)
class Goal:
    """A claim about a puzzle. The default is to find every solution, however many there are.

    >>> print(Goal(Aim.IMPOSSIBLE, (Candidate(22, 4),)))
    R3C5 cannot be 4
    """

    aim: Aim = Aim.ALL_SOLUTIONS
    cells: tuple[Candidate, ...] = ()
    assume_solution: bool = False

    def __post_init__(self) -> None:
        if self.aim.is_about_cells and not self.cells:
            raise UnreadableError(f"the goal {self.aim} names no cell")
        if self.aim.is_about_digits and not all(digit for _, digit in self.cells):
            raise UnreadableError(f"the goal {self.aim} needs a digit for each of its cells")

    def agrees(self, board: bytes) -> bool:
        """Whether the board holds all the goal's digits."""
        return all(board[cell] == digit for cell, digit in self.cells)

    def differs(self, board: bytes) -> bool:
        """Whether the board holds another digit in one of the goal's cells."""
        return any(board[cell] not in (0, digit) for cell, digit in self.cells)

    def settled_by(self, board: bytes) -> bool:
        """Whether a leaf with this board needs no more work, for a goal about every leaf."""
        if self.aim is Aim.MUST_BE:
            return self.agrees(board)
        return self.aim is Aim.IMPOSSIBLE and self.differs(board)

    def met(self, leaves: Collection[bytes], solutions: Collection[bytes]) -> bool:
        """Whether a tree shows the claim, given its open leaves and the solved ones among them."""
        solvable = self.assume_solution or bool(solutions)
        match self.aim:
            case Aim.ALL_SOLUTIONS:
                return all(leaf in solutions for leaf in leaves)
            case Aim.ANY_SOLUTION:
                return bool(solutions)
            case Aim.NO_SOLUTION:
                return not leaves
            case Aim.MUST_BE:
                return solvable and all(map(self.agrees, leaves))
            case Aim.MIGHT_NOT_BE:
                return any(map(self.differs, solutions)) or all(map(self.differs, leaves))
            case Aim.SINGLE_VALUE:
                values = self._values_in(leaves)
                return solvable and len(values) <= 1 and all(map(all, values))
            case Aim.MULTIPLE_VALUES:
                return len(self._values_in(solutions)) > 1
            case Aim.POSSIBLE:
                forced = self.assume_solution and bool(leaves) and all(map(self.agrees, leaves))
                return forced or any(map(self.agrees, solutions))
            case Aim.IMPOSSIBLE:
                return all(map(self.differs, leaves))

    @property
    def how_to_meet(self) -> str:
        """What ``met`` asks for, as a sentence for a student."""
        solved = "" if self.assume_solution else ", and one must be solved"
        return {
            Aim.ALL_SOLUTIONS: "Every branch must end closed by a contradiction, or solved.",
            Aim.ANY_SOLUTION: "One branch must end solved. The others may stay open.",
            Aim.NO_SOLUTION: "Every branch must end closed by a contradiction.",
            Aim.MUST_BE: f"Each branch must be closed or hold the goal's digits{solved}.",
            Aim.MIGHT_NOT_BE: "One solved branch must have another digit in a marked cell.",
            Aim.SINGLE_VALUE: f"Unclosed branches must agree on the marked cells{solved}.",
            Aim.MULTIPLE_VALUES: "Two solved branches must differ in a marked cell.",
            Aim.POSSIBLE: "One solved branch must hold the goal's digits.",
            Aim.IMPOSSIBLE: "Each branch must be closed or have another digit in a marked cell.",
        }[self.aim]

    def _values_in(self, boards: Collection[bytes]) -> set[tuple[int, ...]]:
        return {tuple(board[cell] for cell, _ in self.cells) for board in boards}

    def __str__(self) -> str:
        def each(verb: str, joint: str) -> str:
            return joint.join(
                f"{CLASSIC.cell_name(cell)} {verb} {digit}" for cell, digit in self.cells
            )

        names = [CLASSIC.cell_name(cell) for cell, _ in self.cells]
        claim = {
            Aim.ALL_SOLUTIONS: "every solution is found",
            Aim.ANY_SOLUTION: "the puzzle has a solution",
            Aim.NO_SOLUTION: "the puzzle has no solution",
            Aim.MUST_BE: each("must be", " and "),
            Aim.MIGHT_NOT_BE: each("need not be", ", or "),
            Aim.SINGLE_VALUE: f"only one digit is possible in {' and in '.join(names)}",
            Aim.MULTIPLE_VALUES: f"two solutions differ in {' or '.join(names)}",
            Aim.POSSIBLE: each("can be", " while "),
            Aim.IMPOSSIBLE: each("cannot be", "")
            if len(names) == 1
            else f"no solution has {each('=', ' and ')}",
        }[self.aim]
        assumed = self.assume_solution and self.aim.can_assume
        return f"if there is a solution, {claim}" if assumed else claim
