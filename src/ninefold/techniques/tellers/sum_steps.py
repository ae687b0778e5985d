"""The step that an argument about sums makes."""

from collections.abc import Iterable, Sequence
from functools import partial

from ninefold.geometry import Unit
from ninefold.techniques.bits import CandidateSet, CellSet, union
from ninefold.techniques.machinery.sums import Sum
from ninefold.techniques.model.position import Position
from ninefold.techniques.model.shorthand import Shorthand
from ninefold.techniques.model.step import Reason, Step


def sum_step(
    position: Position,
    technique: str,
    reason: Reason,
    sums: Sequence[Sum],
    counts_on: CandidateSet,
    removes: CandidateSet = 0,
    *,
    fills: CandidateSet = 0,
    cells: CellSet = 0,
    units: Iterable[Unit] = (),
) -> Step:
    """The step for an argument about some sums, and perhaps a few other cells and units."""
    tables, (first, *others) = position.tables, sums
    beside = cells | union(known.cells for known in others)
    blocks = [unit for known in sums if known.balance for unit in known.balance.units]
    return position.step(
        technique,
        reason,
        counts_on=counts_on,
        removes=removes,
        fills=fills,
        roles={
            "pattern": fills or tables.all_at(first.cells) & ~removes,
            "second": tables.all_at(beside & ~first.cells) & ~removes,
        },
        cells=first.cells | beside,
        units=dict.fromkeys([*blocks, *units]),
        sets=[known.outline for known in sums],
        notation=partial(_written, sums),
    )


def _written(sums: Sequence[Sum], short: Shorthand) -> str:
    """The Killer forums write 15 in two cells as ``15(2)``."""
    return ", ".join(f"{it.total}({it.cells.bit_count()}) {short.cells(it.cells)}" for it in sums)
