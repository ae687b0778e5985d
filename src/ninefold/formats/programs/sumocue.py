"""The lines of JSudoku and SumoCue."""

import re

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import counted
from ninefold.formats.layouts.positions import record_of
from ninefold.formats.programs.building import groups_by_label, reading, variant_of
from ninefold.formats.programs.rule_names import refuse_rules
from ninefold.formats.record import Record
from ninefold.variant import CLASSIC

_JSUDOKU = re.compile(r"(\d)x(\d):(\w*):([a-z]*):([\d:]*)")
_CAGE_IDS = 256


def read_jsudoku(text: str, line: int) -> Record | None:
    """A Killer in which each cell has its cage's total and id; None if the text is not that."""
    if not (found := _JSUDOKU.fullmatch(text)):
        return None
    high, wide, options, kind, items = found.groups()
    with reading("JSudoku line", line):
        refuse_rules(f"the option {letter!r}" for letter in options + kind if letter not in "dk")
        if (high, wide, kind) != ("3", "3", "k"):
            raise UnreadableError("of JSudoku's lines, only those of 9x9 Killers can be read")
        numbers = [int(item) for item in items.split(":") if item]
        if len(numbers) != 81:
            raise UnreadableError(f"this JSudoku line has {counted(len(numbers), 'cell')}, not 81")
        groups = groups_by_label(number if number >= _CAGE_IDS else None for number in numbers)
        cages = [(cells, numbers[cells[0]] // _CAGE_IDS) for cells in groups]
        variant = variant_of(9, ["diagonal"] * ("d" in options), cages=cages)
        return record_of(variant, bytes(81), line)


def read_sumocue(text: str, line: int) -> Record:
    """A jigsaw in which each cell has its given and its piece."""
    with reading("SumoCue line", line):
        if not text.startswith("SumoCueV1"):
            raise UnreadableError("of SumoCue's lines, only version 1 can be read")
        if "+" in text or "J" not in text:
            refuse_rules(["cages in SumoCue's own notation"])
        if not re.fullmatch(r"SumoCueV1(=\dJ\d){81}", text):
            raise UnreadableError("a SumoCue line has 81 items such as =5J2, and nothing else")
        givens, pieces = zip(*re.findall(r"=(\d)J(\d)", text), strict=True)
        return record_of(CLASSIC.replace(pieces=pieces), map(int, givens), line)
