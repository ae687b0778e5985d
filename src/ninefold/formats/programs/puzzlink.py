"""puzz.link: its links, and its saves, which start with ``pzprv3``."""

import re
from collections.abc import Iterator

from ninefold.errors import UnreadableError
from ninefold.formats.layouts.cells import mask_of
from ninefold.formats.layouts.positions import record_of
from ninefold.formats.programs.building import board_of_side, reading, whole
from ninefold.formats.programs.rule_names import refuse_rules
from ninefold.formats.record import Record
from ninefold.variant import Variant


def read_link(query: str, line: int) -> Record:
    """The puzzle of a query such as ``sudoku/9/9/82g6``."""
    kind, *parts = query.split("/")
    with reading("puzz.link link", line):
        if parts and parts[0].startswith("v:"):
            refuse_rules(["a variant that the link does not describe"])
        plain = _board(re.sub("^type=[a-z]+&|_(edit|play)$", "", kind), parts[:2])
        digits: list[int] = []
        for item in re.findall(r"-[0-9a-f]{2}|.", parts[2]):
            if "g" <= item <= "z":  # A run of blanks: g is one, h two, and so on.
                digits += [0] * (ord(item) - ord("f"))
            else:  # A dot is a question mark, which only says that some digit goes there.
                digits.append(0 if item == "." else int(item.lstrip("-"), 16))
        return record_of(plain, digits, line)


def read_saves(text: str) -> Iterator[Record]:
    """Each save: its kind and its side, then the givens, then the player's digits and notes."""
    for save in re.finditer(r"(?s)pzprv3[.\d]*(.*?)(?=pzprv3|history:|info:|\Z)", text):
        line = text.count("\n", 0, save.start()) + 1
        with reading("puzz.link save", line):
            kind, *items = save[1].replace("/", " ").split()
            sides = 2 if len(items) % 2 == 0 else 1
            plain = _board(kind, items[:sides])
            count = len(plain.cells)
            clues, work = items[sides : sides + count], items[sides + count :]
            yield record_of(
                plain,
                [0 if clue in (".", "-") else whole(clue) for clue in clues],
                line,
                entries=[whole(re.sub(r"\D.*", "", item)) for item in work] or None,
                notes=[_notes(item, plain) for item in work] or None,
            )


def _board(kind: str, sides: list[str]) -> Variant:
    if kind != "sudoku":
        raise UnreadableError(f"this puzz.link puzzle is {kind!r:.40}, not Sudoku")
    if len(set(sides)) > 1:
        raise UnreadableError("this puzz.link grid is not square")
    return board_of_side(int(sides[0]))


def _notes(item: str, plain: Variant) -> int:
    noted = re.findall(r"\d+", item.partition("[")[2])
    return mask_of(digit for digit in plain.digits if str(digit) in noted)
