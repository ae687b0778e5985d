"""A census with its evidence, as JSON, and a check of it that never calls the solver."""

import json
from pathlib import Path
from typing import Any, TypeVar

from ninefold.census.classes import GridClass, class_of
from ninefold.census.result import MAX_ENTRIES, Census
from ninefold.census.total import clash_free_grids
from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import extends
from ninefold.grid import Grid, classic_only
from ninefold.proof import Conclusion, prove, verify
from ninefold.proof.checking.checker import is_solved
from ninefold.proof.files.reader import read_proof

FORMAT, VERSION = "ninefold-census", 1
MAX_BYTES = 32 << 20

_Value = TypeVar("_Value")


def certificate_of(census: Census) -> str:
    """For each class its size, and a completion or a LEGUP proof that there is none."""
    classes = [
        {"grid": str(grid), "size": size}
        | ({"proof": prove(grid).to_xml()} if filled is None else {"completion": str(filled)})
        for (grid, size), filled in census.completions.items()
    ]
    document = {"format": FORMAT, "version": VERSION, "entries": census.entries, "classes": classes}
    return json.dumps(document, indent=1) + "\n"


def audit(file: Path) -> tuple[Census, list[str]]:
    """The census that a certificate shows, and its faults. Without faults, it is proved."""
    document = _document(file)
    entries = _field(document, "entries", int)
    if not 0 <= entries <= MAX_ENTRIES:
        raise UnreadableError(f"a certificate is for up to {MAX_ENTRIES} entries, not {entries}")
    completions: dict[GridClass, Grid | None] = {}
    faults = []
    for number, claim in enumerate(_field(document, "classes", list), 1):
        try:
            grid = _grid(claim, "grid")
            completion = None if "proof" in claim else _grid(claim, "completion")
            if len(grid.filled) != entries or grid.clashes():
                fault = f"it is not a clash-free grid of {entries} entries"
            elif (found := class_of(grid)) in completions:
                fault = "a symmetry maps it to an earlier class"
            else:
                completions[found] = completion
                fault = _fault_of(claim, grid, found.size, completion)
        except UnreadableError as error:
            raise UnreadableError(f"class {number}: {error}") from None
        if fault:
            faults.append(f"class {number}: {fault}")
    census = Census(entries, completions, clash_free_grids(entries))
    if not census:
        faults.append(f"the classes hold {census.grids:,} of {census.independent_count:,} grids")
    return census, faults


def _grid(claim: Any, key: str) -> Grid:
    return classic_only(Grid(_field(claim, key, str)), "the census")


def _fault_of(claim: Any, grid: Grid, size: int, completion: Grid | None) -> str:
    if _field(claim, "size", int) != size:
        return f"its size is {size:,}, not {claim['size']:,}"
    if completion is not None:
        if not extends(bytes(completion), bytes(grid)):
            return "its completion does not keep its entries"
        return "" if is_solved(bytes(completion)) else "its completion is not a solved grid"
    proof = read_proof(_field(claim, "proof", str))
    if proof.givens != grid:
        return "its proof is about another grid"
    verdict = verify(proof)
    return "" if verdict.conclusion is Conclusion.NONE else f"its proof falls short ({verdict})"


def _document(file: Path) -> Any:
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UnreadableError(f"{file}: a certificate may be at most {MAX_BYTES >> 20} MB")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"{file} is not JSON: {error}") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise UnreadableError(f"{file} is not a census certificate")
    if (version := _field(document, "version", int)) != VERSION:
        raise UnreadableError(f"{file}: certificate version {version} needs a newer Ninefold")
    return document


def _field(record: Any, key: str, kind: type[_Value]) -> _Value:
    value = record.get(key) if isinstance(record, dict) else None
    if type(value) is not kind:
        expected = {int: "a whole number", str: "text", list: "a list"}[kind]
        raise UnreadableError(f"{key!r} is missing, or is not {expected}")
    return value
