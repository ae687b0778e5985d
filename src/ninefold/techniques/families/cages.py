"""What a cage says by itself: its last cell, its combinations, and its different digits."""

from collections.abc import Iterable, Iterator
from functools import partial

from ninefold.techniques.bits import set_of
from ninefold.techniques.machinery.arithmetic import digits_of, holding_any
from ninefold.techniques.machinery.groups import tight_groups
from ninefold.techniques.machinery.narrowing import partners, unable_to_make
from ninefold.techniques.machinery.sums import MOST_TRIED_OUT, Sum, cage_sums
from ninefold.techniques.model.conditions import Condition
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.step import Step
from ninefold.techniques.model.technique import Technique
from ninefold.techniques.tellers import cages as tell
from ninefold.techniques.tellers.sum_steps import sum_step
from ninefold.techniques.tellers.sums import total


def last_cells(position: Position) -> Iterator[Step]:
    for known in cage_sums(position):
        if step := last_cell(position, LAST_CELL.name, known):
            yield step


def last_cell(position: Position, technique: str, known: Sum) -> Step | None:
    """The step for a sum of one cell."""
    tables = position.tables
    if known.cells.bit_count() > 1 or known.total not in tables.digits:
        return None
    if not (single := tables.digit_at(known.total, known.cells) & position.alive):
        return None
    teller = partial(total, known)
    return sum_step(position, technique, teller, [known], tables.all_at(known.filled), fills=single)


def cage_combinations(position: Position) -> Iterator[Step]:
    tables, size = position.tables, position.tables.size
    for known in cage_sums(position):
        present = position.digits_in(known.cells)
        used, _ = digits_of(size, known.drawn_from(position))
        if known.cells.bit_count() > 1 and (lost := present & ~used):
            # It matters which digits are absent only where they could have joined a lost one.
            could_join, _ = digits_of(size, known.combinations(size) & holding_any(size, lost))
            absent = tables.digits_at(could_join & ~present, known.cells)
            counts_on, removes = (
                absent | tables.all_at(known.filled),
                tables.digits_at(lost, known.cells),
            )
            teller = partial(tell.combinations, known)
            yield sum_step(position, COMBINATIONS.name, teller, [known], counts_on, removes)


def cage_candidates(position: Position, name: str, sizes: range) -> Iterator[Step]:
    """What the candidates rule out cell by cell, in cages with so many empty cells."""
    sums = [known for known in cage_sums(position) if known.cells.bit_count() in sizes]
    return narrowings(position, name, sums)


def narrowings(position: Position, technique: str, sums: Iterable[Sum]) -> Iterator[Step]:
    """For each sum, the step that removes every candidate with which it cannot make its total."""
    for known in sums:
        if victims := unable_to_make(position, known):
            teller, counts_on = (
                partial(tell.narrowing, known),
                partners(position.tables, known, victims),
            )
            yield sum_step(position, technique, teller, [known], counts_on, victims)


def cage_subsets(position: Position) -> Iterator[Step]:
    tables = position.tables
    for cage in tables.variant.cages:
        options = [(1 << cell, position.candidates[cell]) for cell in cage.cells]
        for size in range(2, min(len(options), 4) + 1):
            for cells, digits in tight_groups(options, size):
                removes = tables.digits_at(digits, set_of(cage.cells) ^ cells)
                if removes & position.alive:
                    yield position.step(
                        CAGE_SUBSET.name,
                        partial(tell.subset, cage, cells, digits),
                        counts_on=tables.all_at(cells),
                        removes=removes,
                        roles={"pattern": tables.digits_at(digits, cells)},
                        sets=[set_of(cage.cells)],
                    )


LAST_CELL = Technique(
    "cage-last-cell",
    "cage's last cell",
    last_cells,
    "The digits in a cage add up to the total in its corner. When one cell is left, take the other "
    "digits from the total, and write in what remains. A cage of one cell is its own total.",
    needs=Condition.TOTALS,
)
COMBINATIONS = Technique(
    "cage-combinations",
    "cage combinations",
    cage_combinations,
    "A cage's digits differ, so few combinations make its total. Two cells make 3 only as 1+2, and "
    "17 only as 8+9; three make 7 only as 1+2+4. List the combinations, and remove each digit that "
    "is in none. Begin with small cages whose totals are very low or very high.",
    article="",
    needs=Condition.TOTALS,
)
PARTNERS = Technique(
    "cage-partners",
    "cage partners",
    partial(cage_candidates, name="cage-partners", sizes=range(2, 3)),
    "When a cage has two empty cells, each digit in one has a partner in the other, which makes up "
    "the total. If they make 10 and one cell cannot be 3, the other cannot be 7.",
    article="",
    needs=Condition.TOTALS,
)
CAGE_CANDIDATES = Technique(
    "cage-candidates",
    "cage candidates",
    partial(cage_candidates, name="cage-candidates", sizes=range(3, MOST_TRIED_OUT + 1)),
    "A combination counts only if the cage's cells can take it, a digit each. Try the combinations "
    "against the candidates, and remove those that none uses. A quick way in is to add up the "
    "least and the most that the other cells can make, which bounds the one that is left.",
    article="",
    needs=Condition.TOTALS,
)
LARGE_CAGE = Technique(
    "large-cage-candidates",
    "large cage's candidates",
    partial(cage_candidates, name="large-cage-candidates", sizes=range(MOST_TRIED_OUT + 1, 17)),
    "Trying combinations against the candidates works in a cage of six or more empty cells too. It "
    "helps to think of the few digits that each combination leaves out.",
    needs=Condition.TOTALS,
)
CAGE_SUBSET = Technique(
    "cage-subset",
    "naked subset in a cage",
    cage_subsets,
    "A cage's digits differ, with a total or without one. So two of its cells that have only two "
    "digits between them use those up for the cage, just as in a unit; likewise three or four. A "
    "cage need not hold every digit, so it has no hidden subsets.",
    needs=Condition.CAGES,
)
