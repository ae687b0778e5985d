"""The forums' short forms for cells, units, patterns and results."""

from collections.abc import Sequence

from ninefold.geometry import Unit
from ninefold.techniques.bits import CandidateSet, CellSet, members, union
from ninefold.techniques.model.drawing import Evidence
from ninefold.techniques.tables import Tables

_LETTERS = {"row": "r", "column": "c", "box": "b", "piece": "p", "diagonal": "d", "window": "w"}
_LARGEST_RUN_TOGETHER = 9
"""Beyond this side a number can have two figures, so numbers cannot be run together."""


class Shorthand:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self._runs_together = tables.size <= _LARGEST_RUN_TOGETHER

    def cells(self, cells: CellSet) -> str:
        """Rows that have the same columns share them: ``r1c78,r45c2``."""
        if not self._runs_together:
            return ",".join(self.tables.words.cell(cell).lower() for cell in members(cells))
        columns_in: dict[int, str] = {}
        for cell in members(cells):
            row, column = divmod(cell, self.tables.size)
            columns_in[row] = f"{columns_in.get(row, '')}{column + 1}"
        rows_with: dict[str, str] = {}
        for row, columns in columns_in.items():
            rows_with[columns] = f"{rows_with.get(columns, '')}{row + 1}"
        return ",".join(f"r{rows}c{columns}" for columns, rows in rows_with.items())

    def units(self, units: Sequence[Unit]) -> str:
        """Such as ``r27b5``."""
        words = []
        for kind in dict.fromkeys(unit.kind for unit in units):
            numbers = [str(unit.number) for unit in sorted(units) if unit.kind == kind]
            letter = _LETTERS.get(kind, f"{kind.replace(' ', '-')}-")
            words.append(letter + ("" if self._runs_together else letter).join(numbers))
        return "".join(words)

    def digits(self, candidates: CandidateSet) -> str:
        return ",".join(self._by_digit(candidates))

    def places(self, candidates: CandidateSet) -> str:
        return self.cells(self.tables.cells_of(candidates))

    def node(self, node: CandidateSet) -> str:
        """Such as ``(7)r8c56``."""
        return f"({self.digits(node)}){self.places(node)}"

    def result(self, fills: CandidateSet, removes: CandidateSet) -> str:
        """Such as ``r3c1=4``, or ``r1c78<>3, r2c3<>4``."""
        sign, by_digit = "=" if fills else "<>", self._by_digit(fills or removes)
        return ", ".join(f"{self.cells(cells)}{sign}{digit}" for digit, cells in by_digit.items())

    def pattern(self, evidence: Evidence) -> str:
        """What a step that is no chain rests on: ``5 r27 c39``, or ``4,8 in r89c3``."""
        marked = {role: marks for role, marks in evidence.marked().items() if role != "placed"}
        body, second = marked.get("pattern", 0), marked.get("second", 0)
        digits = self.digits(union(marked.values()))
        if not digits:
            return self.cells(evidence.looked_at(self.tables) | union(evidence.sets))
        if "," not in digits and evidence.units[1:] and evidence.covers:
            fins = f" f{self.places(marked['fin'])}" if marked.get("fin") else ""
            return f"{digits} {self.units(evidence.units)} {self.units(evidence.covers)}{fins}"
        if "," not in digits and second:
            return f"{digits} ({self.places(body)}) / ({self.places(second)})"
        if "," not in digits and evidence.units:
            return f"{digits} in {self.units(evidence.units)}"
        return f"{digits} in {self.places(union(marked.values()))}"

    def _by_digit(self, candidates: CandidateSet) -> dict[str, CellSet]:
        tables = self.tables
        places = {tables.words.digit(d): tables.places_of(d, candidates) for d in tables.digits}
        return {digit: cells for digit, cells in places.items() if cells}
