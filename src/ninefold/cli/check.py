"""``ninefold check``: diagnose puzzles."""

from functools import partial
from pathlib import Path
from textwrap import fill

import click

from ninefold.cli.plumbing.answers import NO, YES, Answer
from ninefold.cli.plumbing.batch import Batch
from ninefold.cli.plumbing.documents import save
from ninefold.cli.plumbing.inputs import one_puzzle
from ninefold.cli.plumbing.options import batch_options, examples, puzzles_argument
from ninefold.diagnose import Diagnosis, check
from ninefold.formats import Record
from ninefold.geometry import Cell
from ninefold.render.terminal import draw

_BLANK: dict[str, object] = {
    "clashes": [],
    "core": None,
    "open_cells": [],
    "repairs": [],
    "changes": [],
    "suggestions": [],
}
_REPAIRS_SHOWN = 5


@click.command(
    epilog=examples(
        "ninefold check typed-in.txt",
        "ninefold check collection.sdm --json --jobs 0",
        "ninefold check typed-in.txt --proof why.xml",
    )
)
@puzzles_argument
@click.option(
    "--proof",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    metavar="FILE",
    help="Also write a LEGUP proof of one puzzle's verdict to FILE.",
)
@batch_options
def command(puzzles: tuple[str, ...], proof: Path | None, batch: Batch) -> None:
    """Say whether each puzzle has exactly one solution and, if not, why, and how to repair it.

    PUZZLES is a file, a puzzle or link typed in place, or standard input. The exit status is 1 if
    any puzzle has no solution or several. --json lists every repair.
    """
    if proof is None:
        batch.answer_puzzles(puzzles, _answer, blank=_BLANK)
    else:
        puzzle = one_puzzle(puzzles)
        save(proof, check(puzzle).proof().to_xml())
        batch.answer_items([puzzle], _answer, blank=_BLANK)


def _answer(record: Record) -> Answer:
    diagnosis = check(record)
    status = YES if diagnosis else NO
    return Answer(str(diagnosis), diagnosis.to_json(), status, partial(_drawn, diagnosis))


def _drawn(diagnosis: Diagnosis, colour: bool) -> str:
    meaning, cells = _marked(diagnosis)
    lines = [draw(diagnosis.puzzle, highlight=cells, colour=colour)]
    if cells:
        lines.append(f"Marked: {meaning}.")
    lines.append(fill(("" if diagnosis.count else "No solution. ") + diagnosis.reason, 79))
    if suggestions := diagnosis.suggestions:
        lines.append("Repairs that leave exactly one solution, the likeliest first:")
        lines += [f"  {each}" for each in suggestions[:_REPAIRS_SHOWN]]
        if suggestions[_REPAIRS_SHOWN:]:
            lines.append("  and more, which --json lists")
    elif not diagnosis.count and not diagnosis.within_candidates:
        lines.append("No single change leaves exactly one solution.")
    return "\n".join(lines)


def _marked(diagnosis: Diagnosis) -> tuple[str, tuple[Cell, ...]]:
    if clashes := diagnosis.clashes:
        return "the givens that clash", tuple(c for at in clashes for c in (at.first, at.second))
    if diagnosis.lost:
        return "cells whose candidates lack a digit", tuple(cell for cell, _ in diagnosis.lost)
    if diagnosis.core is not None:
        caged = tuple(cell for cage in diagnosis.core.variant.cages for cell in cage.cells)
        clues = "cages and givens" if caged else "givens"
        return f"{clues} that have no solution by themselves", diagnosis.core.filled + caged
    if diagnosis.open_cells:
        return "the cells in which the solutions differ", diagnosis.open_cells
    return "the redundant givens", diagnosis.redundant
