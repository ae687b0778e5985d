import json

import pytest

from ninefold import Grid, Variant, read
from ninefold.render.terminal import draw
from tests.formats.samples import OTHER, numbers, only, seen, sized, split
from tests.puzzles import CLASSIC

SIX = sized(6)


def joined(rows, gap, template="{}"):
    return "".join(template.format(gap.join(map(str, row))) + "\n" for row in rows)


LAYOUTS = {
    "line": str,
    "line with zeros": lambda cells: cells.replace(".", "0"),
    "rows": lambda cells: "\n".join(split(cells)),
    "rows with dashes": lambda cells: "\n".join(split(cells)).replace(".", "-"),
    "spaced": lambda cells: "Puzzle 1\n" + joined(split(cells), " "),
    "numbers": lambda cells: joined(numbers(cells, "."), " "),
    "sheet": lambda cells: joined(numbers(cells, ""), ","),
    "sheet with a margin": lambda cells: joined(
        [[""] * len(split(cells)), *numbers(cells, "")], ";", ";{}"
    ),
    "indexed sheet": lambda cells: joined(
        [["", *range(len(split(cells)))], *([n, *row] for n, row in enumerate(numbers(cells)))], ","
    ),
    "markdown": lambda cells: joined(numbers(cells, " "), " | ", "| {} |"),
    "html": lambda cells: "<table>" + joined(numbers(cells, ""), "<td>", "<tr><td>{}") + "</table>",
    "latex": lambda cells: joined(numbers(cells, ""), " & ", "{} \\\\"),
    "json": lambda cells: json.dumps(numbers(cells)),
    "json rows": lambda cells: json.dumps({"grid": split(cells)}),
    "json line": lambda cells: json.dumps({"puzzle": cells}),
    "table": lambda cells: f"id,puzzle\n1,{cells}",
    "python": lambda cells: "grid = [\n" + joined(numbers(cells, None), ", ", "[{}],") + "]",
    "drawing": lambda cells: draw(Grid(numbers(cells))),
}


@pytest.mark.parametrize("side", range(4, 17))
def test_every_side_is_read_in_every_layout(side):
    cells = sized(side, keep=0.6)
    expected = str(Grid(numbers(cells)))
    found = {name: seen(layout(cells)) for name, layout in LAYOUTS.items()}
    if side == 8:  # With its margin it is also a classic grid that has no 9.
        del found["sheet with a margin"]
    assert {name: each for name, each in found.items() if each != [expected]} == {}


@pytest.mark.parametrize("layout", ["line", "rows", "rows with dashes", "spaced", "json line"])
@pytest.mark.parametrize(
    "symbols",
    ["0123456789ABCDEF", "0123456789abcdef", "ABCDEFGHIJKLMNOP", "ABCDEFGHI", "0123456789"],
)
def test_a_grid_keeps_its_own_symbols(symbols, layout):
    cells = sized(len(symbols), symbols=symbols)
    record = only(LAYOUTS[layout](cells))
    assert (record.digits, record.rows) == (cells, numbers(sized(len(symbols))))


def test_a_full_grid_from_zero_is_not_taken_for_one_with_blanks():
    cells = sized(16, keep=1, symbols="0123456789ABCDEF")
    assert len(only(cells).filled) == 256


@pytest.mark.parametrize(("side", "group", "mask"), [(6, "126", 0b100011), (12, "1AC", 0xA01)])
def test_a_candidate_grid_may_have_any_side(side, group, mask):
    cells = sized(side)
    record = only(joined([[cell.replace(".", group) for cell in row] for row in split(cells)], " "))
    assert (record.digits, record.candidates[cells.index(".")]) == (cells, mask)


def test_bars_show_that_boxes_are_tall():
    tall = Grid(numbers(SIX), Variant(6, box=(3, 2)))
    assert only(draw(tall)) == tall


@pytest.mark.parametrize("copies", [1, 15, 16, 17, 32, 2000])
def test_lines_of_sixteen_small_digits_are_small_puzzles(copies):
    assert [each.digits for each in read(f"{sized(4)}\n" * copies)] == [sized(4)] * copies


def test_sixteen_rows_that_could_be_one_grid_are_one_grid():
    rows = ["." * at + "1234"[at % 4] + "." * (15 - at) for at in range(16)]
    assert only("\n".join(rows)).variant.size == 16


@pytest.mark.parametrize("between", ["", "\n", "Next\n"])
@pytest.mark.parametrize("side", [4, 6, 12, 16])
def test_grids_of_one_size_follow_one_another(side, between):
    text = between.join([LAYOUTS["rows"](sized(side)) + "\n"] * 4)
    assert [each.digits for each in read(text)] == [sized(side)] * 4


@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_line_of_36_among_lines_of_81_is_a_bad_record(place):
    lines = [CLASSIC, OTHER]
    lines.insert(place, SIX)
    readings = seen("\n".join(lines))
    assert readings.pop(place).startswith(f"line {place + 1}: this has 36 cells")
    assert readings == [CLASSIC, OTHER]


def test_a_variants_line_may_stand_among_classic_ones():
    line = str(Grid(numbers(SIX), "diagonal"))
    assert seen(f"{CLASSIC}\n{line}\n{OTHER}") == [CLASSIC, line, OTHER]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLASSIC[:36], "this has 36 cells, and a puzzle has 81"),
        ("\n".join(split(SIX)[1:]), "this grid has 5 rows, not 6"),
        ("\n".join(split("9" + SIX[1:])), "R1C1 holds '9', not a digit of a 6x6 grid"),
        ("\n".join(split(sized(16)))[:-1], "row 16 has 15 cells"),
        ("1.AY." * 125, "this is a 25x25 grid, and sides run from 4 to 16"),
        (("1.AY." * 5 + "\n") * 25, "this is a 25x25 grid"),
        (draw(Grid(CLASSIC, "diagonal")), "a variant's drawing cannot be read"),
    ],
)
def test_what_fits_no_size_is_refused(text, message):
    (refusal,) = seen(text)
    assert message in refusal


def test_a_map_of_pieces_beside_a_puzzle_is_not_taken_for_its_solution():
    pieces = "1112122233343444"
    boxes = "".join(str(row // 3 * 3 + column // 3 + 1) for row in range(9) for column in range(9))
    bent = "111122333" + "111222333" + "112222333" + boxes[27:]
    assert only(f"{CLASSIC} {bent}").variant == Variant(9, pieces=bent)
    assert only(json.dumps({"puzzle": sized(4), "regions": pieces})).variant.pieces


@pytest.mark.parametrize("between", ["", "\n"])
def test_a_short_killer_is_read_by_following_its_pointers(between):
    rows = [">>F<0<v>v", "9<A<B<C<D", *["9<A<B<C<^"] * 6, ">5>6>7>8j"]
    cages = only(between.join(rows)).variant.cages
    assert cages[0] == ((0, 1, 2, 3), 15)
    assert cages[1] == ((4, 5), None)
    assert sum(len(cage.cells) for cage in cages) == 81


def test_a_short_killers_loop_is_refused():
    assert "R1C1 points into a loop" in seen("><" + "9<A<B<C" + "^^^^^^^^^" * 8)[0]
