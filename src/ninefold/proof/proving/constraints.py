"""The prover's view of the rules: 324 constraints, each met by exactly one of nine options.

An option is a digit in a cell. A constraint says that a cell holds some digit, or that a unit
holds a given digit somewhere. With one option left it is a single; with none, a contradiction;
with several, a split. The kernel's look-ahead numbers them in the same way.
"""

from itertools import product
from typing import NamedTuple, TypeAlias

from ninefold.geometry import CELLS, DIGITS, UNITS, Candidate, Unit
from ninefold.proof.model.rules import Rule

Option: TypeAlias = int
"""An index into ``CANDIDATES``."""

CANDIDATES = tuple(Candidate(cell, digit) for cell, digit in product(CELLS, DIGITS))
OPTION_OF = {candidate: option for option, candidate in enumerate(CANDIDATES)}


class Constraint(NamedTuple):
    """Nine options, and the rules to cite when one, none or several are left."""

    options: tuple[Option, ...]
    unit: Unit | None
    single: Rule
    contradiction: Rule
    split: Rule


_OF_CELL = (Rule.LAST_NUMBER, Rule.NO_NUMBER, Rule.CASES_CELL)
_OF_UNIT = {
    "row": (Rule.LAST_CELL, Rule.NO_CELL_ROW, Rule.CASES_ROW),
    "column": (Rule.LAST_CELL, Rule.NO_CELL_COLUMN, Rule.CASES_COLUMN),
    "box": (Rule.LAST_CELL, Rule.NO_CELL_BOX, Rule.CASES_BOX),
}

CONSTRAINTS = tuple(
    Constraint(tuple(OPTION_OF[Candidate(cell, digit)] for digit in DIGITS), None, *_OF_CELL)
    for cell in CELLS
) + tuple(
    Constraint(
        tuple(OPTION_OF[Candidate(cell, digit)] for cell in unit.cells), unit, *_OF_UNIT[unit.kind]
    )
    for unit, digit in product(UNITS, DIGITS)
)


def _constraints_of_each_option() -> list[list[int]]:
    found: list[list[int]] = [[] for _ in CANDIDATES]
    for index, constraint in enumerate(CONSTRAINTS):
        for option in constraint.options:
            found[option].append(index)
    return found


CONSTRAINTS_OF = _constraints_of_each_option()
"""The four constraints that each option meets, as indexes into ``CONSTRAINTS``."""
