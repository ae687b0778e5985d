import textwrap

import pytest

from tests.formats.samples import BLOCK, LISTS, OTHER, ROWS, ZEROS, numbers, only, seen, sized
from tests.puzzles import CLASSIC, CLASSIC_SOLVED


def rows(template, between=",\n", gap=", ", blank="0", digit="{}", puzzle=CLASSIC):
    texts = (
        gap.join(digit.format(cell) if cell else blank for cell in row) for row in numbers(puzzle)
    )
    return between.join(template.replace("@", text) for text in texts)


def givens(template, first=1):
    return "".join(
        template.format(cell // 9 + first, cell % 9 + first, digit)
        for cell, digit in enumerate(CLASSIC)
        if digit != "."
    )


FLAT = ", ".join(ZEROS)
PROGRAM = f'''"""Solve a 9x9 grid in under 0.5 s."""
import sys

DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9]
WHITE = (255, 255, 255, 0)
BOX = [0, 0, 0, 3, 3, 3, 6, 6, 6]

def solve(grid, row=0, col=0):
    if col == 9:
        row, col = row + 1, 0
    x = 0
    for n in range(1, 10):
        grid[row][col] = n
        print("- - - - - - - - - - - -")
    return [0] * 9

grid = [  # 30 givens
{rows("    [@],  # a row", chr(10))}
]
i = 0
solve(grid, 0, 0)
'''

LITERALS = {
    "a whole program": PROGRAM,
    "matlab": f"A = [{rows('@', ';' + chr(10), ' ')}];",
    "matlab on one line": f"A = [{rows('@', '; ', ' ', 'NaN')}];",
    "matlab with continuations": f"A = [ ...\n{rows('@', '; ...' + chr(10), ',')}];",
    "julia": f"start = [\n{rows('  @', chr(10), ' ', 'missing')}\n]\nn = 9",
    "minizinc": f"n = 9;\nstart = [|\n{rows('@', '|' + chr(10), blank='_')} |];",
    "minizinc with bars first": f"start = [| {rows('@', chr(10) + '| ', blank='<>')} |];",
    "minizinc array2d": f"x = array2d(1..9, 1..9, [\n{rows('@', blank='_')}\n]);",
    "essence": f"letting clues be [\n{rows('[@]')}]",
    "r": f"m <- matrix(c(\n{rows('@', blank='NA', digit='{}L')}), nrow = 9, byrow = TRUE)",
    "fortran": f"integer :: g(9,9) = reshape((/ &\n{rows('@', ', &' + chr(10))} /), (/9, 9/))",
    "rust": f"let b: [[Option<u8>; 9]; 9] = [\n{rows('[@]', blank='None', digit='Some({})')}];",
    "rust with suffixes": f"vec![{rows('vec![@]', ', ', blank='0u8', digit='{}u8')}]",
    "haskell": f"b = [ {rows('[@]', chr(10) + '    , ', blank='Nothing', digit='Just {}')}\n    ]",
    "ocaml": f"let b = [|\n{rows('[|@|]', ';' + chr(10), '; ')}\n|]",
    "lisp": f"(defparameter *b*\n  #2A({rows('(@)', chr(10), ' ', 'nil')}))",
    "clojure": f"(def b\n  [{rows('@', chr(10), ' ', '_')}])",
    "java": f"char[][] b = {{\n{rows('{@}', blank=repr('.'), digit=repr('{}'))}\n}};",
    "kotlin": f"val b = arrayOf(\n{rows('intArrayOf(@)')}\n)",
    "go": f"var b = [9][9]int{{\n{rows('{@}, // row', chr(10))}\n}}",
    "c with comments": f"int b[81] = {{\n{rows('/* row */ @')}\n}};",
    "vba": f"b = Array({rows('Array(@)', ', _' + chr(10))})",
    "prolog": f"problem(1, [{rows('[@]', gap=',', blank='_')}]).",
    "prolog variables": f"p([{rows('[@]', blank='_G12')}]).",
    "a constant for blanks": f"b = [\n{rows('[@]', blank='B')}]",
    "a word for blanks": f"b = [\n{rows('[@]', blank='VACANT')}]",
    "a number for blanks": f"b = [\n{rows('[@]', blank='-9')}]",
    "minus one": f"b = (\n{rows('(@)', blank='-1')})",
    "quoted spaces": f"b = [\n{rows('[@]', blank=repr(' '), digit=repr('{}'))}]",
    "numpy with nan": f"array([{rows('[@]', blank='np.nan', digit='{}.')}])",
    "numpy printed": f"[{rows('[@]', chr(10) + ' ', ' ', '0.', '{}.')}]",
    "floats": f"float b[9][9] = {{{rows('{@}', blank='0.0f', digit='{}.0f')}}};",
    "savetxt": rows("@", "\n", " ", f"{0:.18e}", "{:.18e}"),
    "savetxt with nan": rows("@", "\n", ",", "nan", "{:.1f}"),
    "flat": f"cells = [{FLAT}]",
    "flat and wrapped": "const cells = [\n" + textwrap.fill(FLAT, 70) + ",\n];",
    "a cell to a line": "cells = [\n" + FLAT.replace(" ", "\n") + "\n]",
    "rows wrapped": "b = [\n" + ",\n".join(textwrap.fill(str(row), 16) for row in LISTS) + "]",
    "strings": "b = [\n" + "".join(f"    '{row}',\n" for row in ROWS) + "]",
    "strings on one line": f"b = {ROWS}",
    "strings joined": "String b = " + " +\n".join(f'"{row}"' for row in ROWS) + ";",
    "strings with spaces": "b = [\n"
    + "".join(f"'{row.replace('.', ' ')}',\n" for row in ROWS)
    + "]",
    "triple quotes": f'b = """{BLOCK}"""\nsolve(b)',
    "triple quotes in a call": f'solve("""\n{BLOCK}""")',
    "one string": f'x = 0\n\npuzzle = "{CLASSIC}"\nsolve(puzzle)\nprint(x)',
    "in a comment of C": "/*\n" + "".join(f" * {' '.join(row)}\n" for row in ROWS) + " */",
    "yaml in blocks": "grid:\n" + rows("- - @", "\n", "\n  - "),
    "yaml strings": "rows:\n" + "".join(f"  - {row}\n" for row in ROWS),
    "named rows": "".join(f"row{n}={row}\n" for n, row in enumerate(ROWS, 1)),
    "r printed": "".join(f" [{n},] {' '.join(row)}\n" for n, row in enumerate(ROWS, 1)),
    "a masked array printed": f"[{rows('[@]', chr(10), ' ', '--')}]",
    "a column of numbers": "\n".join(f"{int(digit):.3e}" for digit in ZEROS),
    "a string of rows": f'grid = "{rows("@", ";", ",")}"',
    "bare spaces": BLOCK.replace(".", " "),
    "yaml": f"size: 9\ngrid:\n{rows('  - [@]', chr(10))}",
    "a python dict": str({"id": 3, "puzzle": LISTS, "solution": numbers(CLASSIC_SOLVED)}),
    "ampl": "param given: 1 2 3 4 5 6 7 8 9 :=\n"
    + "\n".join(f"{n} {' '.join(row)}" for n, row in enumerate(ROWS, 1))
    + " ;",
    "facts": givens("initial({},{},{}).\n"),
    "a dict of places": "clues = {" + givens("({}, {}): {}, ", first=0) + "}",
    "assignments": givens("grid[{}][{}] = {};\n", first=0),
    "triples": givens("{} {} {}\n"),
    "tabular": "\\begin{tabular}{|c|c|c||c|c|c||c|c|c|}\n\\hline\n"
    + rows("@ \\\\ \\hline", "\n", " & ", "", "\\textbf{{{}}}")
    + "\n\\end{tabular}",
    "tabular with rules apart": rows("@ \\\\\n\\hline\\hline", "\n", "&", "~"),
    "matrix on one line": "$\\begin{pmatrix}"
    + rows("@", " \\\\ ", " & ", "\\cdot")
    + "\\end{pmatrix}$",
    "sudoku package": "\\begin{sudoku-block}\n"
    + rows("|@|.", "\n", "|", " ")
    + "\n\\end{sudoku-block}",
    "a macro for each row": rows("\\setrow @", "\n", "", "{ }", "{{{}}}"),
}


@pytest.mark.parametrize("language", LITERALS)
def test_a_literal_is_read_in_any_language(language):
    assert seen(LITERALS[language]) == [CLASSIC]


def test_literals_follow_one_another_with_their_lines():
    text = f"easy = [\n{rows('[@]')}]\nhard = [\n{rows('@', puzzle=OTHER)}]\n"
    assert seen(text) == [CLASSIC, OTHER]


def test_a_list_of_strings_may_hold_a_puzzle_in_each():
    assert seen("p = [\n" + f"  '{CLASSIC}',\n" * 3 + "]\nrun(p)") == [CLASSIC] * 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LITERALS["matlab"].replace("8 0 0 0 6", "8 0 0 6"), "row 4 has 8 cells"),
        (LITERALS["kotlin"].replace("8, 0, 0, 0, 6", "8, 0, 0, 6"), "row 4 has 8 cells"),
        (LITERALS["flat"].replace("5, 3, ", "5, "), "this has 80 cells"),
        (LITERALS["floats"].replace("3.0f", "3.5f", 1), "R1C2 holds '3.5f'"),
    ],
)
def test_a_damaged_literal_is_refused(text, message):
    (refusal,) = seen(text)
    assert message in refusal


def test_digits_from_zero_are_kept_as_symbols_where_minus_one_is_the_blank():
    record = only(str([[digit - 1 for digit in row] for row in LISTS]) + ";")
    assert (record.rows, record.variant.symbols) == (LISTS, "012345678")


def test_cages_beside_a_literal_are_not_dropped_in_silence():
    assert "cages" in seen(f"grid = {LISTS}\ncages = [\n((0, 1), 8)]")[-1]


@pytest.mark.parametrize("side", [4, 6, 12, 16])
def test_a_literal_may_have_any_side(side):
    assert only(f"b = [{rows('@', ';', ' ', puzzle=sized(side))}]").digits == sized(side)
