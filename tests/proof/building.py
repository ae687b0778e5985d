"""Boards and proofs written by hand."""

from ninefold import Grid
from ninefold.geometry import Candidate
from ninefold.proof.checking.checker import cases
from ninefold.proof.model.goals import Aim, Goal
from ninefold.proof.model.rules import Rule
from ninefold.proof.model.tree import Proof, ProofStep, boards_of
from ninefold.variant import CLASSIC
from tests.puzzles import CLASSIC_SOLVED

BOARD, CELLS = CLASSIC, CLASSIC.cells
"""The classic rules, under a name that the puzzle called CLASSIC does not hide."""

# Published by Arto Inkala in 2012; singles alone place nothing.
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
NEEDS_CASES = "...3.7.65.........2.7...49.....3.......9..653.4.15.9..4..2......8.4..1......1..2."
# Column 5 has two cells for the digits 1, 5 and 6. From Peter Norvig's essay.
DEEPLY_IMPOSSIBLE = (
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
)
# R4C6, R4C9, R5C6 and R5C9 hold 1 and 3, either way round.
TWO_SOLUTIONS = "".join(
    "." if cell in (32, 35, 41, 44) else digit for cell, digit in enumerate(CLASSIC_SOLVED)
)


def in_group(group):
    return [rule for rule in Rule if rule.group is group]


def placed(text):
    """The candidates of "R1C1=5 R2C2=3"."""
    return tuple(Candidate(CLASSIC.parse_cell(word[:4]), int(word[5])) for word in text.split())


def drawn(*rows):
    """A grid from its top rows, with the rest empty."""
    return Grid("".join(row.replace(" ", "").ljust(9, ".") for row in rows).ljust(81, "."))


def is_true(goal, found):
    """The goal's claim, as a fact about the puzzle's solutions."""
    values = {tuple(solution[cell] for cell, _ in goal.cells) for solution in found}
    wanted = tuple(digit for _, digit in goal.cells)
    solvable = goal.assume_solution or bool(found)
    return {
        Aim.ALL_SOLUTIONS: True,
        Aim.ANY_SOLUTION: bool(found),
        Aim.NO_SOLUTION: not found,
        Aim.MUST_BE: solvable and values <= {wanted},
        Aim.MIGHT_NOT_BE: values != {wanted},
        Aim.SINGLE_VALUE: solvable and len(values) < 2,
        Aim.MULTIPLE_VALUES: len(values) > 1,
        Aim.POSSIBLE: wanted in values or (goal.assume_solution and not found),
        Aim.IMPOSSIBLE: wanted not in values,
    }[goal.aim]


class Draft:
    """A proof in the making. Each method returns the node or nodes that it adds."""

    def __init__(self, givens, goal=None):
        self.givens, self.goal, self.steps = Grid(givens), goal or Goal(), []

    @property
    def proof(self):
        return Proof(self.givens, tuple(self.steps), self.goal)

    def add(self, parent, rule, changes="", finished=True):
        changes = placed(changes) if isinstance(changes, str) else changes
        self.steps.append(ProofStep((parent,), rule, changes, finished))
        return len(self.steps)

    def split(self, parent, rule, about):
        branches = cases(boards_of(self.proof)[parent], rule, *placed(about)[0])
        return [self.add(parent, rule, (branch,)) for branch in branches]

    def merge(self, *parents):
        self.steps.append(ProofStep(parents, Rule.MERGE))
        return len(self.steps)
