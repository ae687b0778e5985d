"""The singles in a position, in the order that people see them."""

from typing import NamedTuple

from ninefold.geometry import Cell, Unit
from ninefold.techniques import Position, Step
from ninefold.techniques.bits import CellSet, lowest, members, union
from ninefold.techniques.families.singles import hidden_single, naked_single
from ninefold.techniques.machinery.propagation import (
    Shape,
    requirements_forcing,
    shapes_of,
    survey,
    survey_of,
)
from ninefold.techniques.tables import Requirement, Tables

_EFFORTS = {"box": 1, "piece": 1, "row": 2, "column": 3, "cell": 5}
_EFFORT_IN_OTHER_UNITS = 4


class Single(NamedTuple):
    """A single that is not yet in words: those depend on the steps that end up before it."""

    effort: tuple[int, int]
    candidate: int
    requirement: Requirement

    def worded(self, position: Position) -> Step:
        cell, digit = position.tables.candidate_at[self.candidate]
        unit = self.requirement.unit
        return hidden_single(position, unit, digit) if unit else naked_single(position, cell)


class _Sighting(NamedTuple):
    """The singles that take the same effort to see."""

    shapes: list[Shape]
    around: list[list[tuple[CellSet, Unit | None]]]
    """Where each cell's single would be seen, and the unit if it would be a hidden one."""


def easiest_single(position: Position, naked_only: bool) -> Step | None:
    """The first of ``every_single``, found without listing the others. Most hints end here."""
    tables, empty, alive = position.tables, position.empty, position.alive
    last_gaps = [empty & cells for cells in tables.unit_cells if (empty & cells).bit_count() == 1]
    if last_gaps:
        return naked_single(position, lowest(alive & tables.all_at(union(last_gaps))) % tables.area)
    sightings = tables.shared(_sightings)
    for shapes, around in [sightings[-1], *sightings] if naked_only else sightings:
        ways = []
        for candidate in members(survey_of(shapes, alive)[0]):
            cell = candidate % tables.area
            for cells, unit in around[cell]:
                if not unit or (alive >> candidate - cell & cells).bit_count() == 1:
                    ways.append(((empty & cells).bit_count(), candidate, unit))
        if ways:
            _, candidate, unit = min(ways)
            cell, digit = tables.candidate_at[candidate]
            return hidden_single(position, unit, digit) if unit else naked_single(position, cell)
    return None


def _sightings(tables: Tables) -> list[_Sighting]:
    """The easiest first, so naked singles last."""
    by_effort: dict[int, _Sighting] = {}
    for shape in tables.shared(shapes_of):
        sighting = _Sighting([], [[] for _ in tables.cells])
        by_effort.setdefault(_effort_of(shape.kind), sighting).shapes.append(shape)
    for unit, cells in tables.cells_in.items():
        for cell in unit.cells:
            by_effort[_effort_of(unit.kind)].around[cell].append((cells, unit))
            by_effort[_effort_of("cell")].around[cell].append((cells, None))
    return [by_effort[effort] for effort in sorted(by_effort)]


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
        return _effort_of(requirement.unit.kind), gaps
    return 0 if gaps == 1 else _effort_of("cell"), gaps


def _effort_of(kind: str) -> int:
    return _EFFORTS.get(kind, _EFFORT_IN_OTHER_UNITS)
