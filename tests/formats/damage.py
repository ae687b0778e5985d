"""Fuzzing: documents of every family, and random damage to them."""

import gzip
import json

from ninefold import Grid, UnreadableError
from ninefold.formats import Record, scan
from ninefold.formats.layouts.runs import Run
from ninefold.formats.reader import pieces
from ninefold.formats.writers import WRITERS, write
from ninefold.render.terminal import draw
from tests.formats.programs.documents import BARE, SAVES, WITH_RULES
from tests.formats.samples import BLOCK, LISTS, OTHER, ZEROS, banded, numbers, sheet, sized, split
from tests.puzzles import CLASSIC, CLASSIC_SOLVED

_RECORDS = list(scan(f"Title\n{OTHER}\n:0100:1:53+4{CLASSIC[3:]}:214:::"))
_SAVED = "".join(f"{digit}|1,2,|1|" for digit in ZEROS)
_TEXTS = [
    *("".join(write(_RECORDS, name)) for name in WRITERS),
    f"{CLASSIC}\n{OTHER}\n" * 10,
    f"{CLASSIC_SOLVED}\r\n" * 10 + f"{CLASSIC}\r\n" * 10,
    "quizzes,solutions\n" + f"{ZEROS},{CLASSIC_SOLVED}\n" * 20,
    "id,board,puzzle\n" + f'12,{CLASSIC_SOLVED},"{ZEROS}"\n' * 20,
    f"00015097c6c3 {ZEROS}  2.5 #Easy\n" * 20,
    sheet(CLASSIC) + ",,,,,,,,\n" + sheet(OTHER),
    sheet(CLASSIC, " | ", "| ", " |"),
    banded(CLASSIC.replace(".", " "), "___|___|___"),
    draw(Grid(CLASSIC_SOLVED), Grid(CLASSIC)),
    f"[Puzzle]\n{BLOCK}[State]\n{BLOCK}[PencilMarks]\n" + "12,,,,,,,,\n" * 9,
    f"solve_sudoku( {LISTS} ).",
    json.dumps({"grids": [LISTS, {"value": LISTS}], "quizzes": {"0": ZEROS}}, indent=1),
    json.dumps(LISTS),
    f'{{"puzzle": "{CLASSIC}", "title": "\\ud800"}}\n' * 2,
    f"https://a.example/#puzzle={CLASSIC}&board={CLASSIC_SOLVED}\nwww.a.org/?bd=S9B{'0a' * 81}",
    "https://sudokuexchange.com/play/?s=5N7oo0",
    f'<opensudoku><game data="version: 1 {_SAVED}"/></opensudoku>',
    '<Legup><puzzle name="Sudoku"><board size="9"><cells><cell value="1" x="2" y="3"/></cells>'
    "</board></puzzle></Legup>",
    *(text for documents in (WITH_RULES, BARE, SAVES) for text in documents.values()),
    "\n".join(split(sized(16))) + f"\n\n{sized(6)}\n" + f"{sized(4)}\n" * 3,
    "A = [" + ";\n".join(" ".join(map(str, row)) for row in numbers(sized(12))) + "];",
    "<table>" + sheet(CLASSIC, "<td>", "<tr><td>") + "</table>",
    sheet(CLASSIC, " & ", after=" \\\\ \\hline"),
    ">>F<0<v>v\n9<A<B<C<D\n" + "9<A<B<C<^\n" * 6 + ">5>6>7>8j",
    "123456789" * 81,
    f"3x3:d:k:769:769:{'2:' * 79}\nSumoCueV1{'=0J1' * 81}\n2x2k:p,a{'_' * 23},3o",
    f"id,puzzle,variant,cages\n1,{CLASSIC},diagonal,[]\n",
    json.dumps({str(column): dict(enumerate(row)) for column, row in enumerate(LISTS)}),
    json.dumps({"cells": [{"position": [at, at], "value": 1, "fixed": True} for at in range(5)]}),
    json.dumps({"grid": LISTS, "regions": LISTS, "cages": [{"cells": ["r1c1"], "sum": 5}]}),
]
DOCUMENTS = [text.encode() for text in _TEXTS] + [gzip.compress(BLOCK.encode(), mtime=0)]

_SPLINTERS = [bytes([byte]) for byte in b"\n\n\r\t\0\xff ,;|.01599-+*xu#:/\"'[]{}()<>&=%eZ"]
_SPLINTERS += [text.encode() for text in ("\xb2", "\u0663", "null", "1e999", "-1", CLASSIC_SOLVED)]
_SPLINTERS += [b"[]", b"{}", b"true", b"99", b"NaN", b"<", b"^", b"\\"]


def damaged(document, rng):
    data = bytearray(document)
    for _ in range(rng.choice([1, 1, 2, 5, 20])):
        at, length = rng.randrange(len(data) + 1), rng.choice([0, 1, 1, 1, 3, 10, 90])
        elsewhere = rng.choice([document, rng.choice(DOCUMENTS)])
        start = rng.randrange(len(elsewhere))
        patches = [
            b"",
            rng.choice(_SPLINTERS),
            rng.choice(_SPLINTERS),
            elsewhere[start : start + 90],
        ]
        data[at : at + length] = rng.choice(patches)
    return bytes(data)


def flattened(data, runs):
    """Each puzzle or message with its line, whichever way it was read."""
    found = []
    for piece in pieces(data, runs=runs):
        if isinstance(piece, Run):
            found += zip(piece.lines, piece.texts(), strict=True)
        elif piece is not None:
            found.append((piece.line, str(piece)))
    return found


def check_survives(data):
    """Nothing is raised, every record is sound and can be written, and runs change nothing."""
    readings = list(scan(data))
    assert readings
    for reading in readings:
        if not isinstance(reading, UnreadableError):
            assert isinstance(reading, Record)
            assert len(reading) == len(reading.variant.cells)
            assert max(reading.board) <= reading.variant.size
            assert all(
                given in (0, digit) for given, digit in zip(reading, reading.board, strict=True)
            )
    for name in ("json", "csv", "fpuzzles"):
        "".join(write(readings, name)).encode()
    assert flattened(data, runs=True) == flattened(data, runs=False)
