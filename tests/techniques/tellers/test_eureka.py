import re
from itertools import islice, pairwise, product

import pytest

from ninefold import Grid, Variant
from ninefold.practice.stock import scenes_for
from ninefold.techniques.catalogue import TECHNIQUES
from ninefold.techniques.model.shorthand import Shorthand
from ninefold.techniques.tables import tables_of
from ninefold.variant import CLASSIC
from tests.techniques.boards import drawn, steps_of


def cells_in(text):
    blocks = re.findall(r"r(\d+)c(\d+)", text)
    return {9 * int(r) + int(c) - 10 for rows, columns in blocks for r, c in product(rows, columns)}


def strong_link(text, position):
    """Read one strong link, check it against the candidates, and give its two nodes."""

    def node(digit, cells):
        return {(c, int(digit)) for c in cells if position.candidates[c] >> int(digit) - 1 & 1}

    if within := re.fullmatch(r"\((\d)=(\d)\)(\S+)", text):
        cells = cells_in(within[3])
        assert position.digits_in(sum(1 << c for c in cells)).bit_count() == len(cells) + 1
        return node(within[1], cells), node(within[2], cells)
    digit, one, other = re.fullmatch(r"\((\d)\)(\S+) = \(\1\)(\S+)", text).groups()
    ends = node(digit, cells_in(one)), node(digit, cells_in(other))
    assert any(node(digit, unit.cells) == ends[0] | ends[1] for unit in CLASSIC.units)
    return ends


def clash(these, those):
    return all(
        (cell == other) if digit != value else other in CLASSIC.peers[cell]
        for (cell, digit), (other, value) in product(these, those)
    )


@pytest.mark.parametrize(
    "name", ["skyscraper", "w-wing", "x-chain", "xy-chain", "aic", "grouped-aic", "als-aic"]
)
def test_a_written_chain_can_be_read_back_and_proves_what_it_says(name):
    for scene in scenes_for(name):
        position = scene.position()
        for step in islice(TECHNIQUES[name].find(position), 5):
            chain, result = step.eureka.split(" => ")
            links = [strong_link(text, position) for text in chain.split(" - ")]
            assert all(clash(one[1], other[0]) for one, other in pairwise(links))
            removed = {
                (cell, int(digit))
                for cells, digit in re.findall(r"(\S+)<>(\d)", result)
                for cell in cells_in(cells)
            }
            assert removed == set(step.eliminations)
            assert clash(removed, links[0][0] | links[-1][1])


def test_an_xy_chain_is_written_as_the_forums_do():
    position = drawn(R8C5="37", R9C4="39", R9C1="79")
    assert steps_of("xy-chain", position)[0].eureka in (
        "(7=3)r8c5 - (3=9)r9c4 - (9=7)r9c1 => r8c123,r9c56<>7",
        "(7=9)r9c1 - (9=3)r9c4 - (3=7)r8c5 => r8c123,r9c56<>7",
    )


@pytest.mark.parametrize(
    ("name", "position", "written"),
    [
        ("naked-single", drawn(R2C3="4"), "r2c3=4"),
        ("hidden-single", drawn((4, "row 2", "R2C3")), "4 in r2 => r2c3=4"),
        ("pointing", drawn((4, "box 1", "R1C1 R1C2")), "4 in b1 => r1c456789<>4"),
        (
            "x-wing",
            drawn((5, "row 2", "R2C3 R2C9"), (5, "row 7", "R7C3 R7C9")),
            "5 r27 c39 => r1345689c39<>5",
        ),
        ("xy-wing", drawn(R1C1="12", R1C5="13", R5C1="23"), "1,2,3 in r1c15,r5c1 => r5c5<>3"),
    ],
)
def test_a_pattern_has_its_usual_short_form(name, position, written):
    assert steps_of(name, position)[0].eureka == written


def test_on_a_large_grid_numbers_are_not_run_together():
    short = Shorthand(tables_of(Grid([[0] * 12] * 12).variant))
    assert short.cells(1 << 0 | 1 << 11) == "r1c1,r1c12"
    assert short.units([Variant(12).rows[0], Variant(12).rows[11]]) == "r1r12"
