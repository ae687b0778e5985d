import io
import sys
import zipfile

import numpy as np
import pandas as pd
import pytest

from ninefold import Grid
from tests.formats.samples import LISTS, OTHER, ZEROS, numbers, only, seen, sized
from tests.puzzles import CLASSIC, CLASSIC_SOLVED

BOTH = np.array([LISTS, numbers(OTHER)])
FRAMES = {
    "grid": (pd.DataFrame(numbers(CLASSIC, None)).rename(columns=str), [CLASSIC]),
    "cells": (pd.DataFrame(BOTH.reshape(2, 81)).rename(columns=str), [CLASSIC, OTHER]),
    "lines": (pd.DataFrame({"quizzes": [ZEROS, OTHER]}), [CLASSIC, OTHER]),
    "fields": (pd.DataFrame({"solution": [CLASSIC_SOLVED], "puzzle": [ZEROS]}), [CLASSIC]),
    "lists": (pd.DataFrame({"id": [1], "puzzle": [LISTS]}), [CLASSIC]),
}


def saved(write):
    file = io.BytesIO()
    write(file)
    return file.getvalue()


@pytest.mark.parametrize("kind", FRAMES)
@pytest.mark.parametrize("method", ["to_excel", "to_parquet"])
def test_a_saved_frame_is_read(kind, method):
    frame, expected = FRAMES[kind]
    assert seen(saved(getattr(frame, method))) == expected


def test_every_sheet_of_a_workbook_is_read_wherever_its_grid_stands():
    def write(file):
        with pd.ExcelWriter(file) as book:
            for name, puzzle in (("One", CLASSIC), ("Two", OTHER)):
                frame = pd.DataFrame(numbers(puzzle, None))
                frame.to_excel(
                    book, sheet_name=name, startrow=2, startcol=1, index=False, header=False
                )

    assert seen(saved(write)) == [CLASSIC, OTHER]


def test_a_puzzle_that_a_workbook_holds_as_a_number_is_refused():
    frame = pd.DataFrame({"puzzle": [float(ZEROS)], "solution": [CLASSIC_SOLVED]})
    assert "rounded" in seen(saved(frame.to_excel))[0]


@pytest.mark.parametrize(
    "array",
    [
        BOTH,
        BOTH.reshape(2, 81).astype("u1"),
        np.where(BOTH, BOTH, np.nan),
        np.array([CLASSIC, OTHER]),
    ],
    ids=range(4),
)
def test_an_array_of_puzzles_is_read(array):
    assert seen(saved(lambda file: np.save(file, array))) == [CLASSIC, OTHER]
    assert seen(saved(lambda file: np.savez(file, array))) == [CLASSIC, OTHER]


@pytest.mark.parametrize("cells", [CLASSIC, sized(16)])
def test_an_array_may_be_one_grid(cells):
    assert only(saved(lambda file: np.save(file, np.array(numbers(cells))))).digits == cells


def test_a_pickle_in_an_array_is_never_loaded():
    assert "cannot be read" in seen(saved(lambda file: np.save(file, np.array([{}]))))[0]


@pytest.mark.parametrize(
    ("method", "module", "extra"),
    [("to_excel", "openpyxl", "xlsx"), ("to_parquet", "pyarrow.parquet", "parquet")],
)
def test_a_missing_library_names_its_extra(method, module, extra, monkeypatch):
    data = saved(getattr(FRAMES["lines"][0], method))
    monkeypatch.setitem(sys.modules, module, None)
    assert f"pip install 'ninefold[{extra}]'" in seen(data)[0]


def test_a_workbook_that_inflates_too_much_is_refused():
    def write(file):
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("xl/workbook.xml", bytes(40 << 20))

    assert "inflates more than" in seen(saved(write))[0]


def test_masks_and_missing_values_are_blanks():
    masked = np.ma.masked_array(numbers(CLASSIC_SOLVED), mask=np.array(LISTS) == 0)
    frame = pd.DataFrame(numbers(CLASSIC, None), dtype="Int64")
    singles = [[np.float32(digit or "nan") for digit in row] for row in LISTS]
    for puzzle in (masked, list(masked), frame, frame.to_numpy().tolist(), singles):
        assert str(Grid(puzzle)) == CLASSIC
