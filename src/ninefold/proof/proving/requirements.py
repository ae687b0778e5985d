"""The prover's view of the rules: 324 requirements, each met by exactly one of nine options.

An option is a digit in a cell. A requirement says that a cell holds some digit, or that a unit
holds a given digit somewhere. With one option left it is a single; with none, a contradiction;
with several, a split.

The techniques have a table of requirements too. This one stays apart because it holds LEGUP's rule
for each requirement, and because the kernel's look-ahead must number them in just this way.
"""

from itertools import product
from typing import NamedTuple, TypeAlias

from ninefold.geometry import Candidate, Unit
from ninefold.proof.model.rules import Rule
from ninefold.variant import CLASSIC

Option: TypeAlias = int
"""A digit in a cell, as a number from 0 to 728. ``CANDIDATE_OF`` gives the cell and the digit."""

CANDIDATE_OF = tuple(
    Candidate(cell, digit) for cell, digit in product(CLASSIC.cells, CLASSIC.digits)
)
OPTION_OF = {candidate: option for option, candidate in enumerate(CANDIDATE_OF)}


class Requirement(NamedTuple):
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

REQUIREMENTS = tuple(
    Requirement(
        tuple(OPTION_OF[Candidate(cell, digit)] for digit in CLASSIC.digits), None, *_OF_CELL
    )
    for cell in CLASSIC.cells
) + tuple(
    Requirement(
        tuple(OPTION_OF[Candidate(cell, digit)] for cell in unit.cells), unit, *_OF_UNIT[unit.kind]
    )
    for unit, digit in product(CLASSIC.units, CLASSIC.digits)
)


def _requirements_of_each_option() -> list[list[int]]:
    found: list[list[int]] = [[] for _ in CANDIDATE_OF]
    for index, requirement in enumerate(REQUIREMENTS):
        for option in requirement.options:
            found[option].append(index)
    return found


REQUIREMENTS_OF = _requirements_of_each_option()
"""The four requirements that each option meets, as indexes into ``REQUIREMENTS``."""
