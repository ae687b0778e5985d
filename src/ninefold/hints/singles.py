"""The singles in a position, in the order that people see them."""

from typing import NamedTuple

from ninefold.geometry import Cell, Unit
from ninefold.techniques import Position, Step
from ninefold.techniques.bits import CellSet, members, union
from ninefold.techniques.families.singles import hidden_single, naked_single
from ninefold.techniques.machinery.propagation import requirements_forcing, survey
from ninefold.techniques.tables import Requirement, Tables

_EFFORT_OF_HIDDEN = {"box": 1, "piece": 1, "row": 2, "column": 3}
_EFFORT_IN_OTHER_UNITS, _EFFORT_OF_NAKED = 4, 5


class Single(NamedTuple):
    """A single that is not yet in words: those depend on the steps that end up before it."""

    effort: tuple[int, int]
    candidate: int
    requirement: Requirement

    def worded(self, position: Position) -> Step:
        cell, digit = position.tables.candidate_at[self.candidate]
        unit = self.requirement.unit
        return hidden_single(position, unit, digit) if unit else naked_single(position, cell)


def easiest_single(position: Position, naked_only: bool) -> Step | None:
    """The first of ``every_single``, found without listing the others. Most hints end here."""
    tables, empty, places = position.tables, position.empty, position.places
    last_gaps = [gap for _, cells in tables.boxes_first if (gap := empty & cells).bit_count() == 1]
    if last_gaps:
        cells = members(union(last_gaps))
        return naked_single(position, min(cells, key=position.candidates.__getitem__))
    efforts_at = tables.shared(_efforts_at)
    ways: list[tuple[int, int, int, tuple[Unit, ...]]] = []
    for candidate in members(survey(tables, position.alive)[0]):
        cell, digit = tables.candidate_at[candidate]
        is_naked = position.candidates[cell].bit_count() == 1
        for effort, in_unit, unit in efforts_at[cell]:
            if is_naked:
                gaps = (empty & in_unit).bit_count()
                ways.append((0 if naked_only else _EFFORT_OF_NAKED, gaps, candidate, ()))
            if (places[digit] & in_unit).bit_count() == 1:
                ways.append((effort, (empty & in_unit).bit_count(), candidate, (unit,)))
    if not ways:
        return None
    _, _, candidate, units = min(ways)
    cell, digit = tables.candidate_at[candidate]
    return hidden_single(position, units[0], digit) if units else naked_single(position, cell)


def _efforts_at(tables: Tables) -> list[list[tuple[int, CellSet, Unit]]]:
    """Each cell's units, with their cells and the effort of seeing a hidden single there."""
    return [
        [
            (_EFFORT_OF_HIDDEN.get(unit.kind, _EFFORT_IN_OTHER_UNITS), tables.cells_in[unit], unit)
            for unit in units
        ]
        for units in tables.units_of
    ]


def every_single(position: Position) -> list[Single]:
    """Every way to see every single, easiest first."""
    tables = position.tables
    return sorted(
        Single(
            _effort(position, tables.candidate_at[candidate].cell, requirement),
            candidate,
            requirement,
        )
        for candidate in members(survey(tables, position.alive)[0])
        for requirement in requirements_forcing(tables, candidate, position.alive)
    )


def _effort(position: Position, cell: Cell, requirement: Requirement) -> tuple[int, int]:
    """People see a unit's last gap first, then hidden singles, boxes first, then naked ones."""
    tables = position.tables
    units = [requirement.unit] if requirement.unit else tables.units_of[cell]
    gaps = min((position.empty & tables.cells_in[unit]).bit_count() for unit in units)
    if requirement.unit:
        return _EFFORT_OF_HIDDEN.get(requirement.unit.kind, _EFFORT_IN_OTHER_UNITS), gaps
    return 0 if gaps == 1 else _EFFORT_OF_NAKED, gaps
