"""Simon Tatham's Solo: a game's id, ``PARAMS:GIVENS[,REGIONS][,CAGES,TOTALS]``, and its saves."""

import re
from collections.abc import Iterator

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import counted
from ninefold.formats.layouts.positions import record_of
from ninefold.formats.programs.building import (
    board_of_side,
    cell_at,
    joined_groups,
    reading,
    variant_of,
)
from ninefold.formats.record import Record
from ninefold.geometry import Cell
from ninefold.variant import Variant

_ID = re.compile(
    r"(?:(?P<high>\d\d?)x(?P<wide>\d\d?)|(?P<side>\d\d?)(?=j))"
    r"(?P<letters>(?:[jxka]|[rm]d?\d|d[tbiaeu])*)(?::(?P<parts>[a-z0-9_,]{2,})|(?P<seed>#\w+))"
)
_LARGEST_SIDE = 31
_LONGEST_RUN = 25


def read_id(text: str, line: int) -> Record | None:
    """The puzzle that a game's id describes, or None if the text is no id."""
    if not (found := _ID.fullmatch(text)):
        return None
    side = int(found["side"] or int(found["high"]) * int(found["wide"]))
    if side > _LARGEST_SIDE:  # A label, such as 9x9:easy.
        return None
    with reading("Solo id", line):
        if found["seed"]:
            raise UnreadableError("this is a random seed, which needs Solo; copy the game's id")
        board_of_side(side)
        letters = found["letters"]
        givens, *parts = found["parts"].split(",")
        if len(parts) != ("j" in letters) + 2 * ("k" in letters):
            raise UnreadableError("this Solo id does not have the parts that its letters call for")
        if "j" in letters:
            regions = _groups(parts.pop(0), side)
        else:
            box = (int(found["high"]), int(found["wide"]))
            regions = [
                list(unit.cells) for unit in Variant(side, box=box if min(box) > 1 else None).boxes
            ]
        cages = []
        if parts:
            totals = _numbers(parts[1], side)
            cages = [(cage, sum(totals[cell] for cell in cage)) for cage in _groups(parts[0], side)]
        variant = variant_of(side, ["diagonal"] * ("x" in letters), regions, cages=cages)
        return record_of(variant, _numbers(givens, side), line)


def read_save(text: str) -> Iterator[Record]:
    """A saved game, with the moves up to the one where the player stopped."""
    fields = re.findall(r"(?m)^(\w+) *:\d+:(.*?)\r?$", text)
    named = dict(fields)
    with reading("Solo save", 1):
        if named["GAME"] != "Solo":
            raise UnreadableError(f"this is a save of {named['GAME']!r:.40}, not of Solo")
        puzzle = read_id(f"{named['CPARAMS']}:{named['DESC']}", 1)
        if puzzle is None:
            raise UnreadableError("this Solo save does not describe its puzzle")
        side = puzzle.variant.size
        board, notes = list(puzzle), [0] * len(puzzle)
        moves = [field for field in fields if field[0] in ("MOVE", "SOLVE", "RESTART")]
        for kind, move in moves[: int(named["STATEPOS"]) - 1]:
            if kind == "RESTART":
                board, notes = list(puzzle), [0] * len(puzzle)
            elif move.startswith("S"):
                board = [int(digit) for digit in move[1:].split(",")]
            elif move.startswith(("R", "P")):
                column, row, digit = map(int, move[1:].split(","))
                cell = cell_at(row, column, side)
                if move.startswith("P") and 0 < digit <= side:
                    notes[cell] ^= 1 << digit - 1
                else:
                    board[cell], notes[cell] = digit, 0
            elif move == "M":
                notes = [2**side - 1] * len(puzzle)
        yield record_of(puzzle.variant, puzzle, 1, entries=board, notes=notes)


def _numbers(text: str, side: int) -> list[int]:
    """A number for each cell. The letters from ``a`` stand for one blank and more."""
    numbers: list[int] = []
    for item in re.findall(r"\d+|[a-z]", text):
        numbers += [int(item)] if item.isdecimal() else [0] * (ord(item) - ord("a") + 1)
    if len(numbers) != side * side:
        raise UnreadableError(
            f"this Solo id has {counted(len(numbers), 'cell')}, not {side * side}"
        )
    return numbers


def _groups(text: str, side: int) -> list[list[Cell]]:
    """Regions or cages, from a walk over the edges within the rows and then within the columns."""
    places = [(line, step) for line in range(side) for step in range(side - 1)]
    edges = [(row * side + column, row * side + column + 1) for row, column in places]
    edges += [(row * side + column, (row + 1) * side + column) for column, row in places]
    are_open: list[bool] = []
    for letter in text:
        run = 0 if letter == "_" else ord(letter) - ord("a") + 1
        are_open += [True] * _LONGEST_RUN if letter == "z" else [True] * run + [False]
    if len(are_open) != len(edges) + 1 or not re.fullmatch("[a-z_]+", text):
        raise UnreadableError("the walls in this Solo id do not fit its grid")
    opened = [edge for edge, is_open in zip(edges, are_open, strict=False) if is_open]
    return joined_groups(side * side, opened)
