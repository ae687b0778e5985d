"""One small puzzle as each program writes it."""

import json

from ninefold import Grid, Variant
from ninefold.formats.decoding.lz_string import pack

ROWS = [[1, 0, 0, 0], [0, 0, 3, 0], [0, 0, 0, 0], [0, 2, 0, 0]]
PLAIN = Grid(ROWS)
BOARD = PLAIN.with_digit(1, 3)
"""The player has put 3 in R1C2, and noted 2 and 4 in R1C3."""
PIECES = "aaababbbcccdcddd"
RULED = Grid(ROWS, Variant(4, "diagonal", pieces=PIECES, cages=[((1, 2), 7)]))
_PLACES = [[divmod(cell, 4) for cell in piece] for piece in RULED.variant.pieces]


def fpuzzles(**changes):
    grid = [[{"value": digit, "given": True} if digit else {} for digit in row] for row in ROWS]
    return {"size": 4, "grid": grid, **changes}


def scl(**changes):
    cells = [[{"value": digit} if digit else {} for digit in row] for row in ROWS]
    boxes = [[divmod(cell, 4) for cell in box.cells] for box in PLAIN.variant.boxes]
    return {"cellSize": 50, "cells": cells, "regions": boxes, **changes}


def ipuz(*kinds, **changes):
    kind = [f"http://ipuz.org/sudoku{name}#1" for name in ("", *kinds)]
    return {"version": "http://ipuz.org/v2", "kind": kind, "puzzle": ROWS, "boxes": True, **changes}


def ksudoku(graph, history=""):
    return (
        f"<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle>{graph}<values>b______c_d______</values>"
        f"</puzzle><history>{history}</history></game></ksudoku>"
    )


def _ruled_fpuzzles():
    data = fpuzzles(killercage=[{"cells": ["R1C2", "R1C3"], "value": "7"}])
    for cell, piece in enumerate(PIECES):
        data["grid"][cell // 4][cell % 4]["region"] = "abcd".index(piece)
    return json.dumps(data | {"diagonal+": True, "diagonal-": True})


def _played_fpuzzles():
    data = fpuzzles()
    data["grid"][0][1:3] = [{"value": 3}, {"centerPencilMarks": [2, 4]}]
    return json.dumps(data)


_CLIQUES = [[4 * column + row for row, column in piece] for piece in _PLACES]
_CLIQUES += [[0, 5, 10, 15], [3, 6, 9, 12]]
_SHORTHAND = (
    "{id:'it\\'s',ce:[[{v:1},,,],[,,{v:'3'},],[,,,],[,{v:2},,]],re:@,"
    "ca:[{v:'title: A \"b\"'},{ce:[[0,1],[0,2]],v:7,unique:t}],"
    "l:[{c:34BBE6,wp:[[0,0],[4,4]]},{c:#0,wp:[[4,0],[0,4]]}],u:[{c2:123456,ct:[0.5,0.5],r:f,w:1,h:1}]}"
).replace("@", json.dumps(_PLACES).replace(" ", ""))

WITH_RULES = {
    "our line": str(RULED),
    "f-puzzles": _ruled_fpuzzles(),
    "f-puzzles link": f"See https://www.f-puzzles.com/?load={pack(_ruled_fpuzzles())}.",
    "with spaces": f"https://f-puzzles.com/?load={pack(_ruled_fpuzzles()).replace('+', '%20')}",
    "sudokupad": f"https://sudokupad.app/fpuzzles{pack(_ruled_fpuzzles())}?setting-x=1",
    "scl": f"https://app.crackingthecryptic.com/sudoku/scl{pack(_SHORTHAND)}",
    "ipuz": "ipuz("
    + json.dumps(
        ipuz(
            "/diagonalsudoku",
            boxes=False,
            zones=[{"cells": [[c + 1, r + 1] for r, c in piece]} for piece in _PLACES],
            cages=[{"rect": [2, 1, 3, 1], "value": 7, "operator": "+"}],
        )
    )
    + ")",
    "ksudoku": ksudoku(
        '<graph order="4" type="custom" specific-type="KillerSudoku" sizeX="4" sizeY="4">'
        '<sudokugroups at="0" withblocks="0"/><cage value="7">4 8</cage>'
        + "".join(f"<clique>{' '.join(map(str, cells))}</clique>" for cells in _CLIQUES)
        + "</graph>"
    ),
}
BARE = {
    "solo": "2x2:1e3f2b",
    "solo link": "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#2x2db%3A1e3f2b",
    "puzz.link": "https://puzz.link/p?sudoku/4/4/1k3l2h",
    "scl": json.dumps(scl()),
    "ipuz": json.dumps(ipuz(), indent=1),
}
SAVES = {
    "f-puzzles": _played_fpuzzles(),
    "ipuz": json.dumps(ipuz(saved=[[0, 3, [2, 4], 0], *[[0] * 4] * 3])),
    "pzprv3": "pzprv3\nsudoku\n4\n1 . . .\n. . 3 .\n. . . .\n. 2 . .\n. 3 .[2,4,,] .\n"
    + ". . . .\n" * 3,
    "solo": "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\n"
    "CPARAMS :3:2x2\nDESC    :6:1e3f2b\nSTATEPOS:1:4\nMOVE    :6:R1,0,3\nMOVE    :6:P2,0,2\n"
    "MOVE    :6:P2,0,4\nMOVE    :6:R3,0,4\n",
    "ksudoku": ksudoku(
        '<graph order="4" type="sudoku"/>',
        '<simple-event index="4" value="3"/><simple-event index="8" markers="0101"/>',
    ),
    "libresudoku": json.dumps(
        {
            "appVersionName": "2.0",
            "backupSchemeVersion": 1,
            "boards": [{"uid": 5, "initialBoard": PLAIN.digits, "type": "Default4x4"}],
            "savedGames": [{"uid": 5, "currentBoard": BOARD.digits, "notes": "0,2,2;0,2,4;"}],
        }
    ),
}
