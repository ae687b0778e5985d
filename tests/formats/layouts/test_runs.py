import random

import pytest

from ninefold.formats.decoding import source
from ninefold.formats.layouts.runs import Run
from ninefold.formats.reader import pieces
from ninefold.kernel.lines import Shape, gather
from tests.formats.damage import flattened
from tests.formats.samples import OTHER, ZEROS
from tests.puzzles import CLASSIC, CLASSIC_SOLVED

SHAPES = {
    "plain": f"{CLASSIC}\n",
    "windows": f"{ZEROS}\r\n",
    "kaggle": f"{ZEROS},{CLASSIC_SOLVED}\n",
    "solution first": f'"{CLASSIC_SOLVED}";"{CLASSIC}"\n',
    "bank": f"00015097c6c3 {ZEROS}  2.5\n",
    "full grids": f"{CLASSIC_SOLVED}\n",
}


def in_runs(data):
    return sum(len(piece.lines) for piece in pieces(data, runs=True) if isinstance(piece, Run))


@pytest.mark.parametrize("shape", SHAPES)
def test_all_but_the_first_of_like_lines_are_taken_in_runs(shape, monkeypatch):
    monkeypatch.setattr(source, "BLOCK_BYTES", 5000)
    assert in_runs(SHAPES[shape] * 1000) == 999


def test_runs_start_again_after_an_odd_line():
    assert in_runs((f"{CLASSIC}\n" * 500 + "# a comment\n") * 4) > 1980


@pytest.mark.parametrize("shape", SHAPES)
def test_a_change_to_any_byte_of_a_line_is_read_as_without_runs(shape):
    line, rng = SHAPES[shape].encode(), random.Random(shape)
    for at in range(len(line)):
        for byte in rng.sample(b'\n\r ,#/:.05xZ"\xe9', 3):
            data = line * 7 + line[:at] + bytes([byte]) + line[at + 1 :] + line * 2
            assert flattened(data, runs=True) == flattened(data, runs=False)


def test_a_solution_just_after_a_run_is_still_left_out():
    data = f"{OTHER}\n" * 9 + f"{CLASSIC}\n{CLASSIC_SOLVED}\n{OTHER}\n"
    assert in_runs(data) >= 9
    assert [text for _, text in flattened(data, runs=True)] == [OTHER] * 9 + [CLASSIC, OTHER]


def test_the_kernel_is_never_sent_outside_its_buffers():
    with pytest.raises(ValueError, match="outside"):
        gather(bytes(200), 0, Shape(bytes(4 * 82), offset=2, needs_blank=True))
