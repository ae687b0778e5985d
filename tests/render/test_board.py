from itertools import pairwise
from math import dist
from random import Random
from xml.etree import ElementTree

import pytest

from ninefold import Grid, Variant
from ninefold.render.board import board, caption
from ninefold.render.frame import CELL, Frame
from ninefold.render.rules import cages, units
from ninefold.render.shapes import Path, Text


def empty(variant):
    return Grid([0] * len(variant.cells), variant)


def texts_in(shapes):
    return [shape for shape in shapes if isinstance(shape, Text)]


def encloses(loops, point):
    """By counting the upright sides to the left of the point."""
    x, y = point
    sides = [side for loop in loops for side in pairwise([*loop, loop[0]])]
    return sum(a[0] < x and (a[1] < y) != (b[1] < y) for a, b in sides) % 2 == 1


@pytest.mark.parametrize("inset", [0, 3])
def test_an_outline_encloses_just_its_cells(inset):
    frame, rng = Frame(6), Random(1)
    for _ in range(100):
        cells = rng.sample(range(36), rng.randint(1, 30))
        loops = frame.outlines(cells, inset)
        assert {cell for cell in range(36) if encloses(loops, frame.centre(cell))} == set(cells)


@pytest.mark.parametrize("size", range(4, 17))
@pytest.mark.parametrize("caged", [False, True])
def test_pencil_marks_keep_to_their_cell_and_clear_of_each_other_and_the_total(size, caged):
    variant = Variant(size, cages=[([0, 1], 7)] * caged)
    texts = texts_in(board(empty(variant), notes=[2**size - 1] + [0] * (size * size - 1)))
    notes = [text for text in texts if not text.bold]
    assert "".join(note.text for note in notes) == variant.symbols
    top = max((text.y for text in texts if text.bold), default=0)
    for note in notes:
        assert top < note.y - 0.7 * note.size < note.y < CELL - 3
        assert 3 < note.x - 0.3 * note.size < note.x + 0.3 * note.size < CELL - 3
        assert all(dist(note[:2], other[:2]) >= note.size for other in notes if other != note)


def test_boxes_may_be_tall():
    upright = [run[0][0] for run in units.box_lines(Variant(6, box=(3, 2))) if run[0][1] == 0]
    assert upright == [2 * CELL, 4 * CELL]


def test_the_rising_diagonal_starts_at_the_bottom_left():
    (line,) = units.markings(Variant(4, "rising-diagonal"))
    assert set(line.runs[0]) == {(0, 4 * CELL), (4 * CELL, 0)}


def test_a_picture_has_the_inputs_symbols_and_states_the_rules():
    grid = Grid([1, 16] + [0] * 254, Variant(16, "diagonal", symbols="0123456789ABCDEF"))
    first, second, *rules = (
        text.text for text in ElementTree.fromstring(grid._repr_svg_()).iterfind(".//{*}text")
    )
    assert (first, second, " ".join(rules)) == ("0", "F", caption(grid.variant))


def test_overlapping_scattered_and_bare_cages_can_be_told_apart():
    variant = Variant(9, cages=[([0, 1], 12), ([0, 9], 7), ([4, 5], None), ([30, 40], 15)])
    shapes = list(cages.shapes(variant, 1, 9))
    labels = {text.text: text for text in texts_in(shapes)}
    assert set(labels) == {"12", "7", "15a", "a"}
    assert labels["7"].x > labels["12"].x + labels["12"].size
    outlines = [shape for shape in shapes if isinstance(shape, Path)]
    assert len(outlines) == 4
    assert all(outline.dash for outline in outlines)
    assert len({(outline.stroke, outline.dash) for outline in outlines}) == 2
    assert "same small letter" in caption(variant)
